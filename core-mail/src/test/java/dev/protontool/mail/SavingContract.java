package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.PREVIEW;
import static dev.protontool.safety.Intent.UNCONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

interface SavingContract extends MailFixture {
  @Test
  default void documentsAreSavedByteForByteWhereThePreviewSaid() {
    byte[] binary = {0, -1, 13, 10, 10};
    Placed placed =
        deliver(
            "INBOX",
            0,
            about("two").file("../../x.bin", "application/octet-stream", binary).file("CON", "1"));
    Job job = Job.of(Job.Kind.SAVE_ATTACHMENT, "july");

    List<String> planned = mail().bulk().save(job, refs(ref(placed)), PREVIEW).preview().paths();
    assertThat(home().resolve("attachments")).doesNotExist();
    PlanResult saved = mail().bulk().save(job, refs(ref(placed)), UNCONFIRMED).result();

    assertThat(saved.saved()).isEqualTo(planned).hasSize(2);
    assertThat(home().resolve("attachments/july/x.bin")).hasBinaryContent(binary);
    assertThat(home().resolve("attachments/july/_CON")).hasContent("1");
    assertThat(Json.of(saved)).startsWith("{\"untrusted\":").contains("\"expires\":");
    assertThat(account().hasFlag(placed, "\\Seen")).isFalse();
  }

  @Test
  default void aPurgeNeedsNoServerAndLeavesWhatPersists() {
    MessageRef ref = inInbox(about("one").file("a.csv", "1"));
    List<String> passing = saved(mail(), ref, false);
    List<String> kept = saved(mail(), ref, true);
    Mail offline = restarted(Map.of("PROTON_USER", ""));

    assertThat(offline.purgeAttachments(PREVIEW).preview().paths()).isEqualTo(passing);
    assertThat(offline.purgeAttachments(UNCONFIRMED).result().removed()).isEqualTo(passing);
    assertThat(Path.of(passing.get(0))).doesNotExist();
    assertThat(Path.of(kept.get(0))).exists();
  }

  @Test
  default void nothingIsSavedInReadonlyModeOrPastTheSizeLimit() {
    MessageRef ref = inInbox(about("one").file("a.csv", "1".repeat(5000)));

    failure(
        ErrorCode.NOT_PERMITTED,
        () -> saved(restarted(Map.of("PROTON_MODE", "readonly")), ref, false));
    failure(
        ErrorCode.TOO_LARGE,
        () -> saved(restarted(Map.of("PROTON_MAX_ATTACH_MB", "0.001")), ref, false));
    assertThat(home().resolve("attachments")).doesNotExist();
  }

  private List<String> saved(Mail mail, MessageRef ref, boolean persist) {
    return mail.bulk()
        .save(
            Job.builder(Job.Kind.SAVE_ATTACHMENT, "").persist(persist).build(),
            refs(ref),
            UNCONFIRMED)
        .result()
        .saved();
  }
}
