package dev.protontool.mail.internal.view;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The folders and labels that the owner keeps from the assistant, each with all below it. */
public record HiddenNames(List<String> folded) {
  public static HiddenNames of(List<String> typed) {
    return new HiddenNames(
        typed.stream().map(name -> Folding.of(name).replaceAll("^/|/$", "")).toList());
  }

  public boolean isEmpty() {
    return folded.isEmpty();
  }

  public boolean covers(Mailbox mailbox) {
    return folded.stream().anyMatch(name -> fits(name, mailbox));
  }

  /** For a name with no server at hand to tell its delimiter. */
  public boolean covers(String fullName) {
    return folded.stream()
        .anyMatch(name -> isWithin(name, fullName, "/") || isWithin(name, fullName, "."));
  }

  /** The position, from 1, of the first name that fits no mailbox. */
  public OptionalInt firstUnmatched(List<Mailbox> all) {
    return IntStream.rangeClosed(1, folded.size())
        .filter(entry -> all.stream().noneMatch(mailbox -> fits(folded.get(entry - 1), mailbox)))
        .findFirst();
  }

  /** All Mail shows every message, so hiding it would leave none. */
  public boolean coverEverything(List<Mailbox> all) {
    return all.stream().anyMatch(mailbox -> mailbox.role() == Role.ALL && covers(mailbox));
  }

  private static boolean fits(String name, Mailbox mailbox) {
    return isWithin(name, mailbox.name(), mailbox.delimiter().isEmpty() ? "/" : mailbox.delimiter())
        || (mailbox.role() != null && mailbox.role().toString().equals(name));
  }

  /** A name may leave out its parents, and then hides every mailbox that it could mean. */
  private static boolean isWithin(String name, String fullName, String delimiter) {
    return ("/" + Folding.of(fullName).replace(delimiter, "/") + "/")
        .contains("/" + name.replace(delimiter, "/") + "/");
  }
}
