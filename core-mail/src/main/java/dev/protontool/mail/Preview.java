package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an action would do.
 *
 * @param action in a few words, such as {@code move to Folders/Admin}
 * @param messages the mail that it would change
 * @param moreMessages how many more than are listed
 * @param failed the mail that it would not
 * @param mail the exact message that it would send or save
 * @param mails the same, where there are several
 * @param paths the files on disk that it would write or remove
 * @param undoable for an undo, the latest changes that can be undone
 */
public record Preview(
    @NotContent String action,
    @Sparse List<Row> messages,
    @Sparse int moreMessages,
    @NotContent @Sparse List<Failure> failed,
    @NotContent @JsonUnwrapped @Nullable Written mail,
    @NotContent @Sparse List<Written> mails,
    @Sparse List<String> paths,
    @NotContent @Sparse List<String> warnings,
    @NotContent @Sparse List<UndoList.Entry> undoable) {

  /** A message that would be sent or saved as a draft. */
  public record Written(
      Address from,
      List<Address> to,
      @Sparse List<Address> cc,
      @Sparse List<Address> bcc,
      @Sparse List<Address> replyTo,
      String subject,
      @NotContent @Nullable String inReplyTo,
      String body,
      @Sparse List<String> files) {}
}
