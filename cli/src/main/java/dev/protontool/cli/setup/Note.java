package dev.protontool.cli.setup;

import dev.protontool.mail.SetupResult;
import dev.protontool.mail.SetupResult.Login;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that setup tells the owner, in the same words on the page and at the terminal.
 *
 * @param kind the page's class for it
 */
record Note(String kind, String title, String text) {
  static Note good(String text) {
    return new Note("good", "", text);
  }

  static Note plain(String text) {
    return new Note("info", "", text);
  }

  static Note bad(String text) {
    return new Note("bad", "", text);
  }

  static Note warning(String text) {
    return new Note("warn", "", text);
  }

  /** How each server took the login, if it was tried. */
  static List<Note> verdicts(SetupResult result) {
    return result.imap() == Login.UNTRIED
        ? List.of()
        : List.of(verdict("IMAP", result.imapProblem()), verdict("SMTP", result.smtpProblem()));
  }

  String line() {
    return (title + " " + text).strip();
  }

  private static Note verdict(String server, @Nullable String problem) {
    return problem == null
        ? new Note("good", server + " works.", "The login was accepted.")
        : new Note("bad", server + " failed.", problem);
  }
}
