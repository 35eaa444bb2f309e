package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.DovecotServer;
import dev.protontool.mail.servers.ImapAccount;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Dovecot, set up to behave as hosts are reported to. */
class OtherHostsTest {
  @TempDir Path server;
  @TempDir Path home;

  @Test
  void onGmailArchivingTakesMailOutOfTheInboxAndUndoPutsItBack() throws Exception {
    try (DovecotServer gmail =
            DovecotServer.start(
                server,
                "login_greeting = Gimap ready",
                "namespace inbox {",
                "mailbox Everything {",
                "special_use = \\All",
                "}",
                "}");
        ImapAccount account = (ImapAccount) gmail.newAccount();
        Mail mail = open(account.environment())) {
      account.deleteFolder("Archive");
      account.label(account.deliver("INBOX", MailFixture.START, about("a").bytes()), "Everything");
      MessageRef ref = mail.search(Search.builder().build()).messages().get(0).ref();

      Changed archived =
          mail.move(
                  new MessageRefs("INBOX", List.of(ref.uid()), ref.uidvalidity()),
                  "Archive",
                  CONFIRMED)
              .result();

      assertThat(archived.done().get(0).now().folder()).isEqualTo("Everything");
      assertThat(account.holding("a")).containsExactly("Everything");
      mail.undo(archived.undoId(), CONFIRMED);
      assertThat(account.holding("a")).containsExactly("Everything", "INBOX");
    }
  }

  @Test
  void localisedFoldersServeAndNoSecondSentIsMade() throws Exception {
    try (DovecotServer small = DovecotServer.start(server);
        ImapAccount account = (ImapAccount) small.newAccount();
        Mail mail = open(account.environment())) {
      List.of("Sent", "Drafts", "Trash").forEach(account::deleteFolder);
      List.of("INBOX/Gesendet", "INBOX/Entwürfe", "INBOX/Papierkorb").forEach(account::folder);

      MessageRef draft =
          mail.createDraft(
                  Letter.builder().to(List.of("sam@other.example")).subject("a").build(), CONFIRMED)
              .result()
              .draft();
      mail.sendDraft(draft, CONFIRMED);

      assertThat(draft.folder()).isEqualTo("INBOX/Entwürfe");
      assertThat(account.holding("a")).containsExactly("INBOX/Gesendet", "INBOX/Papierkorb");
    }
  }

  @Test
  void theServerIsToldTheProgramsNameAfterTheLogin() throws Exception {
    try (DovecotServer logging = DovecotServer.start(server, "imap_id_log = *");
        Mail mail = open(logging.imapSettings("me@proton.example"))) {
      mail.listFolders();
    }

    assertThat(server.resolve("log"))
        .content()
        .containsPattern("imap\\(me@.*ID sent: name=proton-tool");
  }

  @Test
  void aFolderThatShowsOnlyItsNewestTenThousandIsNeverSearchedCompletely() throws Exception {
    try (DovecotServer yahoo = DovecotServer.start(server, "imap_capability = +UIDONLY");
        Mail mail = open(yahoo.imapSettings("me@proton.example"))) {
      mail.folderStatus("INBOX");
      for (int n = 0; n < 10_000; n++) {
        Files.writeString(server.resolve("homes/me/mail/cur/" + n + ".x:2,"), "Subject: a\r\n\r\n");
      }

      SearchResult none = mail.search(Search.builder().subject("older").build());

      assertThat(none.complete()).isFalse();
      assertThat(none.total()).isNull();
      assertThat(none.skippedFolders()).containsExactly("INBOX");
      assertThat(mail.overview(OverviewRequest.of("INBOX")).complete()).isFalse();
      assertThat(
              mail.search(Search.builder().subject("older").sinceDay("2999-01-01").build())
                  .complete())
          .isTrue();
    }
  }

  private Mail open(Map<String, String> account) {
    Map<String, String> environment = new HashMap<>(account);
    environment.putAll(Map.of("PROTON_TOOL_HOME", home.toString(), "PROTON_APPROVAL", "off"));
    return Mail.open(environment);
  }
}
