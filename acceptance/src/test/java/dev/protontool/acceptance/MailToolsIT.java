package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.safety.Untrusted;
import io.modelcontextprotocol.spec.McpSchema.Content;
import io.modelcontextprotocol.spec.McpSchema.ImageContent;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every reading tool of one built server, which also has to outlive each bad input. */
class MailToolsIT {
  private static TestAccount account;
  private static McpSession server;

  @BeforeAll
  static void start(@TempDir Path home) {
    account = TestAccount.start(home);
    server = new McpSession(BuiltJar.MCP_MAIL, account.environment());
  }

  @AfterEach
  void theServerGoesOnQuietly() {
    assertThat(server.call("list_folders", Map.of()).findValuesAsText("name")).contains("INBOX");
    assertThat(server.stderr()).isEmpty();
  }

  @AfterAll
  static void stop() {
    server.close();
    account.close();
  }

  @Test
  void theToolsAreListedWithTitlesHintsAndFlatSchemas() throws IOException {
    List<Tool> tools = server.client().listTools().tools();

    assertThat(tools)
        .filteredOn(tool -> tool.annotations().readOnlyHint())
        .extracting(Tool::name)
        .containsExactly(
            "list_folders",
            "search_mail",
            "read_message",
            "get_headers",
            "list_attachments",
            "read_attachment",
            "find_thread",
            "find_contacts",
            "poll_folder",
            "mailbox_overview",
            "list_events",
            "list_pending");
    assertThat(tools).noneMatch(tool -> tool.title().isBlank());
    assertThat(Finished.JSON.writeValueAsString(tools))
        .doesNotContain("anyOf", "$ref", "outputSchema")
        .hasSizeLessThan(28_000);
    assertThat(server.client().getServerInfo().version()).matches("\\d+\\.\\d+\\.\\d+.*");
    assertThat(server.client().getServerInstructions()).contains("uidvalidity");
  }

  @Test
  void oneFolderIsCounted() {
    account.deliver("Folders/Counted", "One", "Text");
    JsonNode status = server.call("list_folders", Map.of("folder", "counted"));

    assertThat(status.path("folder").asText()).isEqualTo("Folders/Counted");
    assertThat(status.path("unread").asInt()).isEqualTo(1);
  }

  @Test
  void japaneseIsFoundAndReadWithNoLocale() {
    account.deliver("Folders/会議", "議事録の件", "本文です 😀");
    JsonNode found =
        server.call(
            "search_mail",
            Map.of("subject", "議事録の", "all_folders", "true", "limit", "5", "since", ""));
    JsonNode row = found.at("/messages/0");
    JsonNode message =
        server.call(
            "read_message",
            Map.of(
                "folder",
                row.get("folder"),
                "uid",
                row.get("uid"),
                "uidvalidity",
                row.get("uidvalidity")));

    assertThat(found.toString()).startsWith("{\"untrusted\":\"" + Untrusted.NOTICE);
    assertThat(row.path("folder").asText()).isEqualTo("Folders/会議");
    assertThat(message.path("body").asText().strip()).isEqualTo("本文です 😀");
  }

  @Test
  void aSearchGoesOnFromItsCursor() {
    JsonNode both = server.call("search_mail", Map.of("limit", 2));
    JsonNode first = server.call("search_mail", Map.of("limit", 1));
    JsonNode second =
        server.call("search_mail", Map.of("limit", 1, "cursor", first.get("next_cursor")));

    assertThat(both.path("messages"))
        .containsExactly(first.at("/messages/0"), second.at("/messages/0"));
  }

  @Test
  void aLongBodyGoesOnFromItsOffset() {
    long uid = account.deliver("INBOX", "Long", "word ".repeat(5000) + "end");
    JsonNode first = server.call("read_message", Map.of("uid", uid));
    JsonNode rest =
        server.call("read_message", Map.of("uid", uid, "offset", first.get("next_offset")));

    assertThat(first.path("body").asText()).doesNotContain("end");
    assertThat(rest.path("body").asText()).contains("end");
  }

  @Test
  void severalMessagesAreReadInOneCall() {
    String uids =
        account.deliver("INBOX", "First", "1") + "," + account.deliver("INBOX", "Second", "2");

    assertThat(
            server
                .call("read_message", Map.of("uids", uids, "offset", 0))
                .findValuesAsText("subject"))
        .containsExactly("First", "Second");
  }

  @Test
  void headersGiveVerdictsAndOnRequestEveryHeader() {
    long uid = account.deliver("INBOX", "Headers", "Text");

    assertThat(server.call("get_headers", Map.of("uid", uid)).has("verdicts")).isTrue();
    assertThat(server.call("get_headers", Map.of("uid", uid, "raw", true)).toString())
        .containsIgnoringCase("Content-Type");
  }

  @Test
  void aFileIsListedAndRead() {
    long uid = account.deliverFile("INBOX", "costs.csv", "text/csv", "tea,3".getBytes(UTF_8));
    JsonNode file = server.call("list_attachments", Map.of("uid", uid)).at("/attachments/0");

    assertThat(file.path("filename").asText()).isEqualTo("costs.csv");
    assertThat(
            server
                .call("read_attachment", Map.of("uid", uid, "part", file.get("part")))
                .path("text")
                .asText())
        .contains("tea,3");
  }

  @Test
  void picturesComeAsImageContentAndInABatchSayWhoseTheyAre() throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(300, 200, BufferedImage.TYPE_INT_RGB), "png", png);
    long first = account.deliverFile("INBOX", "a.png", "image/png", png.toByteArray());
    long second = account.deliverFile("INBOX", "b.png", "image/png", png.toByteArray());

    ImageContent image =
        (ImageContent) server.attempt("read_attachment", Map.of("uid", first)).content().get(1);
    assertThat(
            ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(image.data())))
                .getWidth())
        .isEqualTo(300);

    List<Content> batch =
        server.attempt("read_attachment", Map.of("uids", List.of(first, second))).content();
    assertThat(batch)
        .extracting(Content::type)
        .containsExactly("text", "text", "image", "text", "image");
    assertThat(((TextContent) batch.get(3)).text()).startsWith("uid " + second);
  }

  @Test
  void aThreadIsFoundByMessageOrBySubject() {
    long uid = account.deliver("INBOX", "Picnic plans", "Saturday?");
    account.deliver("Archive", "Re: Picnic plans", "Yes.");

    assertThat(List.of(Map.of("uid", uid), Map.of("subject", "Picnic plans")))
        .allSatisfy(
            arguments ->
                assertThat(server.call("find_thread", arguments).findValuesAsText("folder"))
                    .containsExactlyInAnyOrder("INBOX", "Archive"));
  }

  @Test
  void aPolledBatchComesBackUntilItIsCommitted() {
    Map<String, ?> peek = Map.of("watcher", "triage", "advance", "false");
    assertThat(server.call("poll_folder", Map.of("watcher", "triage")).get("messages")).isEmpty();
    account.deliver("INBOX", "Just in", "Text");
    JsonNode batch = server.call("poll_folder", peek);

    assertThat(batch.findValuesAsText("subject")).containsExactly("Just in");
    assertThat(server.call("poll_folder", peek)).isEqualTo(batch);
    assertThat(
            server
                .call("poll_folder", Map.of("watcher", "triage", "commit", batch.get("checkpoint")))
                .get("messages"))
        .isEmpty();
  }

  @Test
  void contradictoryAndUnknownArgumentsAreRefused() {
    assertThat(server.refusal("bad_argument", "read_message", Map.of("uid", 1, "uids", "2,3")))
        .contains("not both");
    assertThat(server.refusal("bad_argument", "read_message", Map.of("uids", "2,3", "offset", 9)))
        .contains("offset");
    assertThat(server.refusal("bad_argument", "read_attachment", Map.of("uids", "2,3", "page", 2)))
        .contains("page");
    assertThat(server.refusal("bad_argument", "find_thread", Map.of("uid", 1, "subject", "x")))
        .contains("not both");
    assertThat(server.refusal("bad_argument", "search_mail", Map.of("words", "x")))
        .contains("words", "text, from");
  }

  @Test
  void anUnknownFolderIsAnsweredWithThoseThatExist() {
    server.refusal("not_found", "search_mail", Map.of("folder", "Nowhere"));
    assertThat(
            server
                .attempt("search_mail", Map.of("folder", "Nowhere"))
                .structuredContent()
                .toString())
        .contains("INBOX", "Archive");
  }

  @Test
  void aStaleUidIsRefusedWithTheAdviceToSearchAgain() {
    long stale = account.bridge().uidValidity("INBOX") + 1;
    assertThat(server.refusal("stale_uid", "read_message", Map.of("uid", 1, "uidvalidity", stale)))
        .containsIgnoringCase("search again");
  }

  @Test
  void anAmbiguousDateIsRefusedWithBothReadings() {
    assertThat(server.refusal("ambiguous", "search_mail", Map.of("since", "03/04/2026")))
        .contains("2026-04-03", "2026-03-04");
  }

  @Test
  void aDamagedPdfSaysSo() {
    long uid =
        account.deliverFile(
            "INBOX", "torn.pdf", "application/pdf", "%PDF-1.4 torn".getBytes(UTF_8));
    assertThat(server.refusal("unsupported", "read_attachment", Map.of("uid", uid)))
        .contains("damaged");
  }

  @Test
  void anEncryptedPdfSaysSo() throws IOException {
    ByteArrayOutputStream pdf = new ByteArrayOutputStream();
    try (PDDocument document = new PDDocument()) {
      document.addPage(new PDPage());
      document.protect(new StandardProtectionPolicy("owner", "user", new AccessPermission()));
      document.save(pdf);
    }
    long uid = account.deliverFile("INBOX", "locked.pdf", "application/pdf", pdf.toByteArray());

    assertThat(server.refusal("unsupported", "read_attachment", Map.of("uid", uid)))
        .contains("encrypted");
  }

  @Test
  void aStoppedBridgeIsNamedWithItsPort() {
    account.bridge().faults().stopListening();
    try {
      assertThat(server.refusal("unreachable", "search_mail", Map.of()))
          .contains("Bridge", String.valueOf(account.bridge().imapPort()), "PROTON_IMAP_PORT");
    } finally {
      account.bridge().faults().resumeListening();
    }
  }
}
