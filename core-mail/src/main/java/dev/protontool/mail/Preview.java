package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.protontool.mail.internal.arguments.Fitting;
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
    List<Row> messages,
    int moreMessages,
    @NotContent List<Failure> failed,
    @NotContent @Nullable Written mail,
    @NotContent List<Written> mails,
    List<String> paths,
    @NotContent List<String> warnings,
    @NotContent List<UndoList.Entry> undoable) {

  record Abridged(
      String action,
      @Sparse List<Row> messages,
      @Sparse int moreMessages,
      @Sparse List<Failure> failed,
      @JsonUnwrapped Written.@Nullable Shortened mail,
      @Sparse List<Written.Shortened> mails,
      @Sparse List<String> paths,
      @Sparse List<String> warnings,
      @Sparse List<UndoList.Entry> undoable) {}

  @JsonValue
  Abridged abridged() {
    return new Abridged(
        action,
        messages,
        moreMessages,
        failed,
        mail == null ? null : mail.abridged(1),
        mails.stream().map(one -> one.abridged(mails.size())).toList(),
        paths,
        warnings,
        undoable);
  }

  /** A message that would be sent or saved as a draft. As JSON, long parts are cut and counted. */
  public record Written(
      Address from,
      List<Address> to,
      @Sparse List<Address> cc,
      @Sparse List<Address> bcc,
      @Sparse List<Address> replyTo,
      String subject,
      @NotContent @Nullable String inReplyTo,
      String body,
      List<String> files) {
    record Shortened(
        Address from,
        List<Address> to,
        @Sparse List<Address> cc,
        @Sparse List<Address> bcc,
        @Sparse List<Address> replyTo,
        String subject,
        @Nullable String inReplyTo,
        String body,
        @Sparse int moreBody,
        @Sparse List<String> files,
        @Sparse int moreFiles) {}

    Shortened abridged(int sharing) {
      String start = Fitting.start(4000 / sharing, body);
      List<String> some = Fitting.within(2000, files, name -> name);
      return new Shortened(
          from,
          to,
          cc,
          bcc,
          replyTo,
          subject,
          inReplyTo,
          start,
          body.length() - start.length(),
          some,
          files.size() - some.size());
    }
  }
}
