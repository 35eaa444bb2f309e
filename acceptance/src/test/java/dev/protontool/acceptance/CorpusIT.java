package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mail.servers.DovecotServer;
import dev.protontool.mail.servers.TestAccount;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Public test mail, read from Dovecot through the built server. It runs with -Dcorpus=FOLDER. */
@Tag("corpus")
class CorpusIT {
  private static final Path CORPUS = BuiltJar.CHECKOUT.resolve(System.getProperty("corpus"));
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  /** Each place where the product and Mime4j differ, or a document cannot be read, and why. */
  private static final List<String> EXPECTED =
      List.of(
          // The message has two subjects, and Dovecot reports the last.
          "subject raw_email_with_binary_encoded",
          "subject raw_email_with_multipart_mixed_quoted_boundary",
          // UTF-8 under a Western label or none, which Mime4j garbles.
          "text attachment_pdf_non_ascii",
          "text attachment_pdf_non_ascii_lf",
          "text raw_email5",
          "text raw_email6",
          // Mime4j's text holds a cut-off boundary line.
          "text raw_email4",
          // Mime4j misses a name in RFC 2231 form in Content-Type.
          "names attachment_with_encoded_name",
          "names raw_email8",
          // Dovecot cuts an unquoted name at its first space.
          "names attachment_with_unquoted_name",
          // Mime4j does not look for files in an attached message.
          "names attachment_message_rfc822",
          // An archive and sound files.
          "unreadable attachment_only_email",
          "unreadable attachment_with_encoded_name",
          "unreadable raw_email8",
          // A PDF cut off after its first kilobyte.
          "unreadable attachment_message_rfc822",
          "unreadable attachment_pdf",
          "unreadable attachment_pdf_lf",
          "unreadable attachment_pdf_non_ascii",
          "unreadable attachment_pdf_non_ascii_lf",
          "unreadable raw_email_with_multipart_mixed_quoted_boundary",
          // Filler bytes that are named as a picture or a PDF.
          "unreadable attachment_content_location",
          "unreadable attachment_with_base64_encoded_name",
          "unreadable email_with_similar_boundaries",
          "unreadable raw_email12",
          "unreadable raw_email7",
          "unreadable raw_email_with_binary_encoded");

  private record Sample(String name, long uid, SecondOpinion opinion) {}

  private final List<String> findings = new ArrayList<>();

  @Test
  void everyMessageReadsAsAnotherParserReadsIt(@TempDir Path server, @TempDir Path home)
      throws IOException, InterruptedException {
    assertThat(CORPUS).isDirectory();
    try (DovecotServer dovecot = DovecotServer.start(server);
        TestAccount account = dovecot.newAccount()) {
      List<Sample> samples = load(account);
      Map<String, String> environment = new HashMap<>(account.environment());
      environment.put("PROTON_TOOL_HOME", home.toString());
      try (McpSession session = new McpSession(BuiltJar.MCP_MAIL, environment, "-Xmx256m")) {
        assertThat(search(session, Map.of()))
            .isNotEmpty()
            .containsExactlyInAnyOrderElementsOf(samples.stream().map(Sample::uid).toList());
        assertThat(search(session, Map.of("text", "a phrase that none of them holds"))).isEmpty();
        samples.forEach(sample -> read(session, sample));
        assertThat(session.stderr()).isEmpty();
      }
    }
    assertThat(findings).containsExactlyInAnyOrderElementsOf(EXPECTED);
  }

  private void read(McpSession session, Sample sample) {
    Map<String, ?> ref = Map.of("uid", sample.uid());
    SecondOpinion opinion = sample.opinion();
    JsonNode message = session.call("read_message", ref);
    session.call("get_headers", ref);
    check(
        "subject",
        sample,
        spaced(message.path("subject").asText()).equals(spaced(opinion.subject())));
    List<String> body = words(message.path("body").asText());
    check("text", sample, opinion.texts().stream().allMatch(text -> inOrder(words(text), body)));

    List<String> names = new ArrayList<>();
    Map<String, ?> all = Map.of("uid", sample.uid(), "include_inline", true);
    for (JsonNode file : session.call("list_attachments", all).get("attachments")) {
      String name = file.get("filename").asText();
      String part = file.get("part").asText();
      if (!name.startsWith("attachment-" + part)) {
        names.add(name);
      }
      if (!file.path("inline").asBoolean()) {
        CallToolResult result =
            session.attempt("read_attachment", Map.of("uid", sample.uid(), "part", part));
        check("unreadable", sample, !result.isError());
      }
    }
    check("names", sample, names.equals(opinion.fileNames()));
  }

  private void check(String aspect, Sample sample, boolean holds) {
    if (!holds) {
      findings.add(aspect + " " + sample.name());
    }
  }

  private static List<Long> search(McpSession session, Map<String, String> criteria) {
    Map<String, String> arguments = new HashMap<>(criteria);
    List<Long> uids = new ArrayList<>();
    do {
      JsonNode page = session.call("search_mail", arguments);
      assertThat(page.has("skipped")).as("skipped in %s", page).isFalse();
      page.get("messages").forEach(row -> uids.add(row.get("uid").asLong()));
      arguments.put("cursor", page.path("next_cursor").asText());
    } while (!arguments.get("cursor").isEmpty());
    return uids;
  }

  private static List<Sample> load(TestAccount account) throws IOException {
    List<Sample> samples = new ArrayList<>();
    try (Stream<Path> files = Files.walk(CORPUS.toRealPath())) {
      for (Path file : files.filter(path -> path.toString().endsWith(".eml")).sorted().toList()) {
        // As it would arrive: without an mbox separator, and with CRLF.
        byte[] raw =
            Files.readString(file, ISO_8859_1)
                .replaceFirst("\\AFrom [^ :].*\r?\n", "")
                .replaceAll("\r?\n", "\r\n")
                .getBytes(ISO_8859_1);
        samples.add(
            new Sample(
                file.getFileName().toString().replace(".eml", ""),
                account.deliver("INBOX", Instant.now(), raw).uid(),
                SecondOpinion.of(raw)));
      }
    }
    return samples;
  }

  /** The product adds words of its own, such as the targets of links. */
  private static boolean inOrder(List<String> wanted, List<String> body) {
    int next = 0;
    for (String word : body) {
      if (next < wanted.size() && word.equals(wanted.get(next))) {
        next++;
      }
    }
    return next == wanted.size();
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  private static String spaced(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }
}
