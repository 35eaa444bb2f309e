package dev.protontool.mail.internal.store.dialect;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.imap.Listed;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds out what a mailbox is for. */
public final class Roles {
  private static final Map<String, Role> BY_ATTRIBUTE =
      Map.of(
          "\\sent", Role.SENT,
          "\\drafts", Role.DRAFTS,
          "\\archive", Role.ARCHIVE,
          "\\junk", Role.SPAM,
          "\\trash", Role.TRASH,
          "\\flagged", Role.STARRED,
          "\\all", Role.ALL);

  private static final Map<Role, List<String>> CUSTOMARY_NAMES =
      Map.of(
          Role.SENT, List.of("sent", "sent items", "sent messages", "sent mail"),
          Role.DRAFTS, List.of("drafts", "draft"),
          Role.ARCHIVE, List.of("archive", "archives"),
          Role.SPAM, List.of("spam", "junk", "junk email", "junk e-mail", "bulk mail"),
          Role.TRASH, List.of("trash", "deleted items", "deleted messages", "bin"));

  private Roles() {}

  static @Nullable Role declared(Listed listed) {
    return listed.name().equalsIgnoreCase("INBOX")
        ? Role.INBOX
        : listed.attributes().stream()
            .sorted()
            .map(BY_ATTRIBUTE::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  /** A role that the server gives to no mailbox goes to the one with its usual name. */
  static Map<Listed, Role> declaredOrCustomary(List<Listed> all) {
    Map<Listed, Role> roles = new HashMap<>();
    for (Listed listed : all) {
      Role role = declared(listed);
      if (role != null) {
        roles.put(listed, role);
      }
    }
    CUSTOMARY_NAMES.forEach(
        (role, names) -> {
          if (!roles.containsValue(role)) {
            names.stream()
                .flatMap(
                    name ->
                        all.stream()
                            .filter(listed -> isCalled(listed.name(), listed.delimiter(), name)))
                .findFirst()
                .ifPresent(listed -> roles.putIfAbsent(listed, role));
          }
        });
    return roles;
  }

  /** Whether a mailbox of this name could be taken for a built-in one. */
  public static boolean isCustomary(String fullName, String delimiter) {
    return CUSTOMARY_NAMES.values().stream()
        .flatMap(List::stream)
        .anyMatch(name -> isCalled(fullName, delimiter, name));
  }

  private static boolean isCalled(String fullName, String delimiter, String name) {
    String lower = fullName.toLowerCase(Locale.ROOT);
    return lower.equals(name) || lower.equals("inbox" + delimiter + name);
  }
}
