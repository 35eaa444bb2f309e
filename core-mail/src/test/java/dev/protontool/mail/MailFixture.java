package dev.protontool.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.protontool.mail.servers.TestAccount;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.intake.SeenAddresses;
import dev.protontool.safety.shared.intake.Sighting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/** What a test of {@link Mail} needs, whichever server is behind it. */
interface MailFixture {
  Instant START = Instant.parse("2026-07-01T08:00:00Z");

  TestAccount account();

  Mail mail();

  /** Another Mail on the same account and private folder, as after a restart. */
  Mail restarted(Map<String, String> settings);

  Mail restarted(Map<String, String> settings, Clock clock);

  Path home();

  default Placed deliver(String folder, int minute, TestLetter letter) {
    return account().deliver(folder, START.plusSeconds(60L * minute), letter.bytes());
  }

  default MessageRef inInbox(TestLetter letter) {
    return ref(deliver("INBOX", 0, letter));
  }

  default MessageRef ref(Placed placed) {
    return new MessageRef(placed.folder(), placed.uid(), null);
  }

  /** With its UIDVALIDITY, as a change needs it. */
  default MessageRef exact(Placed placed) {
    return new MessageRef(
        placed.folder(), placed.uid(), mail().folderStatus(placed.folder()).uidvalidity());
  }

  default MessageRefs refs(Placed... all) {
    return new MessageRefs(
        all[0].folder(), Stream.of(all).map(Placed::uid).toList(), exact(all[0]).uidvalidity());
  }

  default MessageRefs refs(MessageRef ref) {
    return new MessageRefs(ref.folder(), List.of(ref.uid()), ref.uidvalidity());
  }

  default Placed placed(MessageRef ref) {
    return new Placed(ref.folder(), ref.uid());
  }

  default Sighting.Standing standing(String address) {
    Settings settings = Settings.load(Map.of("PROTON_TOOL_HOME", home().toString()));
    return new SeenAddresses(settings, Clock.systemUTC()).of(address).standing();
  }

  default String owner() {
    return account().environment().get("PROTON_USER");
  }

  default List<String> recipients() {
    return account().received().stream().map(TestAccount.Received::recipient).toList();
  }

  /** A file in the attachments folder, which outgoing mail may carry. */
  default String attachable(String name, String content) throws IOException {
    return Files.writeString(
            Files.createDirectories(home().resolve("attachments")).resolve(name), content)
        .toString();
  }

  default List<String> found(Search.Builder search) {
    SearchResult result = mail().search(search.build());
    assertThat(result.complete()).isTrue();
    assertThat(result.skipped()).isEmpty();
    return subjects(result.messages());
  }

  default List<String> subjects(List<Row> rows) {
    return rows.stream().map(Row::subject).toList();
  }

  default ToolException failure(ErrorCode code, Executable call) {
    ToolException error = assertThrows(ToolException.class, call);
    assertThat(error.code()).as(error.getMessage()).isEqualTo(code);
    return error;
  }
}
