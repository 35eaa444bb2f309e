package dev.protontool.mail.internal.model;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.FolderList;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Folding;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The mailboxes that existed when a call began. */
public final class Folders {
  private static final int MOST_NAMED_IN_AN_ERROR = 200;
  private static final Comparator<Mailbox> AS_SHOWN =
      Comparator.comparing(Mailbox::kind)
          .thenComparing(Mailbox::role, Comparator.nullsLast(Comparator.naturalOrder()))
          .thenComparing(Mailbox::name, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Mailbox::name);

  private final List<Mailbox> all;

  public Folders(List<Mailbox> mailboxes) {
    all = mailboxes.stream().sorted(AS_SHOWN).toList();
  }

  public List<Mailbox> all() {
    return all;
  }

  public FolderList list() {
    return new FolderList(all.stream().filter(Mailbox::listed).map(Mailbox::toFolder).toList());
  }

  /** Every mailbox that can add a message or a location; Starred only repeats a flag. */
  public List<Mailbox> everywhere() {
    return all.stream().filter(mailbox -> mailbox.role() != Role.STARRED).toList();
  }

  public Optional<Mailbox> exactly(String name) {
    return all.stream().filter(mailbox -> mailbox.name().equals(name)).findFirst();
  }

  public Mailbox existing(String name) {
    return exactly(name).orElseThrow(() -> gone(name));
  }

  public static ToolException gone(String name) {
    return new ToolException(
        ErrorCode.NOT_FOUND, name + " no longer exists. Create it again, then repeat the call.");
  }

  /** Whether a mailbox of that name is, or would be, Trash or Spam or under either. */
  public boolean isDiscarded(String name) {
    return all.stream().anyMatch(mailbox -> mailbox.isDiscard() && mailbox.encloses(name));
  }

  public Mailbox required(Role role) {
    return withRole(role)
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_FOUND,
                    "This account has no "
                        + role
                        + " folder. Create one called "
                        + role
                        + " first."));
  }

  /** A label, or where labels are folders one of those. */
  public Mailbox findLabel(String typed, Folder.Kind kind) {
    Require.folderName("label", typed);
    Mailbox label = find(typed, mailbox -> mailbox.kind() == kind);
    Require.that(
        label.kind() == kind,
        label.name()
            + " is not a label. Name a label; to file mail, use move_to_folder, and to star it, mark.");
    return label;
  }

  public Optional<Mailbox> withRole(Role role) {
    return all.stream().filter(mailbox -> mailbox.role() == role).findFirst();
  }

  public Mailbox find(String typed) {
    return find(typed, mailbox -> true);
  }

  /**
   * The one mailbox that a name means, trying the strictest reading first. Among several, one that
   * is {@code suited} to the purpose wins.
   */
  public Mailbox find(String typed, Predicate<Mailbox> suited) {
    String folded = Folding.of(typed);
    List<Predicate<Mailbox>> readings =
        List.of(
            mailbox -> mailbox.name().equals(typed),
            mailbox -> hasRole(mailbox, folded),
            mailbox -> path(mailbox).equals(folded) || Folding.of(mailbox.name()).equals(folded),
            mailbox -> path(mailbox).endsWith("/" + folded));
    for (Predicate<Mailbox> reading : readings) {
      List<Mailbox> fitting = all.stream().filter(reading).toList();
      List<Mailbox> matches =
          fitting.stream().anyMatch(suited) ? fitting.stream().filter(suited).toList() : fitting;
      if (matches.size() == 1) {
        return matches.get(0);
      }
      if (matches.size() > 1) {
        throw new ToolException(
            ErrorCode.AMBIGUOUS,
            "\"" + typed + "\" could be any of: " + names(matches) + ". Give the full name.");
      }
    }
    throw new ToolException(
        ErrorCode.NOT_FOUND,
        "There is no folder or label \"" + typed + "\". Use one of: " + names(all) + ".");
  }

  private static boolean hasRole(Mailbox mailbox, String folded) {
    return mailbox.role() != null && mailbox.role().toString().equals(folded);
  }

  private static String path(Mailbox mailbox) {
    String name = mailbox.name();
    return Folding.of(
        mailbox.delimiter().isEmpty() ? name : name.replace(mailbox.delimiter(), "/"));
  }

  private static String names(List<Mailbox> mailboxes) {
    String named =
        mailboxes.stream()
            .filter(Mailbox::listed)
            .limit(MOST_NAMED_IN_AN_ERROR)
            .map(Mailbox::name)
            .collect(Collectors.joining(", "));
    return mailboxes.size() > MOST_NAMED_IN_AN_ERROR ? named + " and more" : named;
  }
}
