package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.MessageIds;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The headers that put a message in a thread. They never hold the internal ID of a message that
 * could be a draft, since Bridge destroys a draft that sent mail names.
 */
public record Threading(List<String> inReplyTo, List<String> references) {
  public static final Threading NONE = new Threading(List.of(), List.of());

  private static final String INTERNAL = "@protonmail.internalid";
  private static final int MOST_REFERENCES = 20;

  /** Takes over what the caller gave. Bridge reads References alone as a forward. */
  public Threading withTyped(@Nullable String parent, @Nullable String ancestors) {
    List<String> parents = parent == null ? inReplyTo : typed("in_reply_to", parent);
    List<String> line =
        ancestors != null ? typed("references", ancestors) : parent != null ? parents : references;
    return new Threading(parents, shortened(line));
  }

  /** What a stored draft has. */
  public static Threading in(Headers draft) {
    return new Threading(ids(draft, "In-Reply-To"), shortened(ids(draft, "References")));
  }

  /** For an answer to a message that is not a draft. */
  public static Threading answering(Headers original) {
    String own = "<" + original.wireValue("X-Pm-Internal-Id") + INTERNAL + ">";
    // Mail that came with no Message-ID is known by its internal one alone.
    List<String> parent =
        MessageIds.in(original.wireValue("Message-ID")).stream()
            .filter(id -> isSafe(id) || id.equals(own))
            .limit(1)
            .toList();
    List<String> line = new ArrayList<>(ids(original, "References"));
    if (line.isEmpty()) {
      line.addAll(ids(original, "In-Reply-To"));
    }
    line.addAll(parent);
    return new Threading(parent, shortened(line));
  }

  public static Threading forwarding(Headers original) {
    return new Threading(List.of(), ids(original, "Message-ID"));
  }

  private static List<String> typed(String argument, String text) {
    List<String> ids = MessageIds.in(text);
    Require.that(
        !ids.isEmpty() && !text.strip().matches("(?s).*\\p{Cc}.*"),
        argument
            + " must hold message IDs on one line, such as the message_id of the mail that is answered.");
    return ids.stream().filter(Threading::isSafe).toList();
  }

  private static List<String> ids(Headers headers, String name) {
    return MessageIds.in(String.join(" ", headers.wireValues(name))).stream()
        .filter(Threading::isSafe)
        .toList();
  }

  private static boolean isSafe(String id) {
    return id.matches("<[!-;=?-~]{1,900}>")
        && !id.contains("=?")
        && !id.toLowerCase(Locale.ROOT).contains("internalid");
  }

  /** Keeps the first, which names the thread, and the nearest. */
  private static List<String> shortened(List<String> ids) {
    List<String> kept = new ArrayList<>(ids.stream().distinct().toList());
    if (kept.size() > MOST_REFERENCES) {
      kept.subList(1, kept.size() - MOST_REFERENCES + 1).clear();
    }
    return List.copyOf(kept);
  }
}
