package dev.protontool.sandbox.internal.imap;

import static java.util.stream.Collectors.joining;

import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.Mailbox;
import dev.protontool.sandbox.internal.account.MailboxTree;
import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.mime.GoQuoting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The untagged replies to LIST, STATUS and SELECT. Needs the account's lock. */
final class MailboxReplies {
  private static final Map<String, String> ROLES =
      Map.of(
          Names.SENT,
          "\\Sent",
          Names.DRAFTS,
          "\\Drafts",
          "Archive",
          "\\Archive",
          "Spam",
          "\\Junk",
          Names.TRASH,
          "\\Trash",
          Names.STARRED,
          "\\Flagged",
          Names.ALL_MAIL,
          "\\All");

  private MailboxReplies() {}

  static List<String> list(String verb, MailboxTree tree, String pattern) {
    if (pattern.isEmpty()) {
      return List.of("* " + verb + " (\\Noselect) \"/\" \"\"");
    }
    Pattern wanted = wildcards(pattern.equalsIgnoreCase(Names.INBOX) ? Names.INBOX : pattern);
    List<String> replies = new ArrayList<>();
    for (Mailbox mailbox : tree.listed()) {
      if (wanted.matcher(mailbox.name()).matches()) {
        replies.add("* " + verb + " (" + attributes(mailbox) + ") \"/\" " + quotedName(mailbox));
      }
    }
    Collections.shuffle(replies);
    return replies;
  }

  static String status(Snapshot view, List<String> items) {
    return items.stream()
        .map(item -> item + " " + statusValue(view, item))
        .collect(joining(" ", "* STATUS " + quotedName(view.mailbox) + " (", ")"));
  }

  static List<String> opened(Snapshot view) {
    String deleted = view.mailbox.name().equals(Names.ALL_MAIL) ? "" : "\\Deleted ";
    String flags = "($Forwarded Forwarded " + deleted + "\\Flagged \\Seen)";
    List<String> replies = new ArrayList<>();
    replies.add("* FLAGS " + flags);
    replies.add("* " + view.size() + " EXISTS");
    replies.add("* " + view.count(Flags.RECENT) + " RECENT");
    replies.add("* OK [PERMANENTFLAGS " + flags + "] Flags permitted");
    replies.add("* OK [UIDNEXT " + view.mailbox.uidNext() + "] Predicted next UID");
    replies.add("* OK [UIDVALIDITY " + view.mailbox.uidValidity() + "] UIDs valid");
    IntStream.range(0, view.size())
        .filter(position -> !view.row(position).has(Flags.SEEN))
        .findFirst()
        .ifPresent(position -> replies.add("* OK [UNSEEN " + (position + 1) + "] Unseen messages"));
    return replies;
  }

  private static long statusValue(Snapshot view, String item) {
    return switch (item) {
      case "MESSAGES" -> view.size();
      case "RECENT" -> view.count(Flags.RECENT);
      case "UNSEEN" -> view.size() - view.count(Flags.SEEN);
      case "UIDNEXT" -> view.mailbox.uidNext();
      case "UIDVALIDITY" -> view.mailbox.uidValidity();
      default -> throw Refusal.bad("unknown status attribute " + item);
    };
  }

  private static String attributes(Mailbox mailbox) {
    List<String> attributes = new ArrayList<>();
    attributes.add(mailbox.hasRecent() ? "\\Marked" : "\\Unmarked");
    if (!Names.isCustom(mailbox.name())) {
      attributes.add(Names.isRoot(mailbox.name()) ? "\\Noselect" : "\\Noinferiors");
    }
    if (ROLES.containsKey(mailbox.name())) {
      attributes.add(ROLES.get(mailbox.name()));
    }
    return attributes.stream().sorted().collect(joining(" "));
  }

  private static String quotedName(Mailbox mailbox) {
    return GoQuoting.quote(ModifiedUtf7.encode(mailbox.name()));
  }

  private static Pattern wildcards(String pattern) {
    String regex =
        pattern
            .codePoints()
            .mapToObj(
                c -> c == '*' ? ".*" : c == '%' ? "[^/]*" : Pattern.quote(Character.toString(c)))
            .collect(joining());
    return Pattern.compile(regex, Pattern.DOTALL);
  }
}
