package dev.protontool.cli.setup;

import dev.protontool.mail.SetupResult;
import dev.protontool.mail.SetupResult.Login;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one submission: an ending, or else what is to be corrected.
 *
 * @param field the question to go back to
 * @param ofTheLogin whether any answer about the login may be the cause
 * @param saved whether the answers were written, as they are when only the stored password is wrong
 */
record Attempt(
    @Nullable Question field,
    boolean ofTheLogin,
    List<Note> notes,
    boolean saved,
    @Nullable Ending ending) {

  static Attempt ended(Ending ending) {
    return new Attempt(null, false, List.of(), true, ending);
  }

  /** A problem whose message starts with the name of a setting is that question's. */
  static Attempt refused(String message) {
    for (Question question : Question.values()) {
      if (message.startsWith(question.key() + " ")) {
        Note note = Note.bad(question.label + message.substring(question.key().length()));
        return new Attempt(question, false, List.of(note), false, null);
      }
    }
    return new Attempt(null, true, List.of(Note.bad(message)), false, null);
  }

  static Attempt failed(SetupResult result) {
    List<Note> notes = new ArrayList<>(Note.verdicts(result));
    if (result.imap() == Login.UNTRIED) {
      notes.add(
          Note.bad(
              "The credential store no longer has a password for this account. Type it again."));
    }
    if (result.cacheProblem() != null) {
      notes.add(Note.warning(result.cacheProblem()));
    }
    return new Attempt(faultyIn(result), true, notes, result.saved(), null);
  }

  String outcome() {
    return saved ? "Your other changes were saved." : "Nothing was saved.";
  }

  private static Question faultyIn(SetupResult result) {
    return switch (result.imap()) {
      case REFUSED, UNTRIED -> Question.PASSWORD;
      case AWAY -> Question.IMAP_PORT;
      case ACCEPTED -> result.smtp() == Login.REFUSED ? Question.SMTP_PASSWORD : Question.SMTP_PORT;
    };
  }
}
