package dev.protontool.mail.internal.compose.verbatim;

import dev.protontool.mail.internal.html.VerbatimHtml.Link;
import dev.protontool.mail.internal.mime.FileTypes;
import dev.protontool.safety.shared.text.Invisible;
import dev.protontool.safety.shared.text.Legible;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the links whose words hide them, or name another place than the one that they lead to. */
public final class Disguises {
  private static final int LONGEST_PIECE = 60;

  /** A browser passes over whatever stands before an at sign. */
  private static final Pattern TARGET =
      Pattern.compile("(?i)(?:https?:[/\\\\]*+(?:[^/\\\\?#]*@)?|mailto:[^@?]*+@)([^/\\\\?#:]*+)");

  private static final Pattern PLACE =
      Pattern.compile(
          "(?i)(?<![\\p{L}\\p{N}./-])(https?://|www\\.)?((?:[\\p{L}\\p{N}-]{1,63}\\.){1,8}\\p{L}{2,63})(?![\\p{L}\\p{N}@-])");

  private Disguises() {}

  /** One doubt for them all, so that many cannot crowd out another; empty if there are none. */
  public static String among(List<Link> links) {
    List<Link> disguised = links.stream().filter(Disguises::isDisguised).distinct().toList();
    if (disguised.isEmpty()) {
      return "";
    }
    Link first = disguised.get(0);
    return "A link to %s %s.%s"
        .formatted(
            cut(hostOf(first.target())),
            isUnseen(first) ? "has no words that show it" : "reads as " + cut(first.words()),
            disguised.size() == 1
                ? ""
                : " In all, %s links are disguised.".formatted(disguised.size()));
  }

  private static boolean isDisguised(Link link) {
    String host = hostOf(link.target());
    return isUnseen(link)
        || PLACE
            .matcher(Invisible.without(link.words()))
            .results()
            .filter(place -> place.group(1) != null || !isFileName(place.group(2)))
            .map(place -> place.group(2).toLowerCase(Locale.ROOT))
            .anyMatch(named -> !host.equals(named) && !host.endsWith("." + named));
  }

  private static boolean isUnseen(Link link) {
    return Invisible.withoutLayout(link.words()).matches("[.,:;'`·>_\\u2800-]*");
  }

  private static boolean isFileName(String words) {
    return FileTypes.isKnown(FileTypes.ofName(words));
  }

  private static String hostOf(String target) {
    Matcher host = TARGET.matcher(target.strip());
    return host.lookingAt() ? host.group(1).toLowerCase(Locale.ROOT) : target;
  }

  /** The end of a long host is what tells whose it is. */
  private static String cut(String text) {
    String line = Legible.line(text);
    int surplus = line.codePointCount(0, line.length()) - LONGEST_PIECE;
    return surplus <= 0 ? line : "…" + line.substring(line.offsetByCodePoints(0, surplus));
  }
}
