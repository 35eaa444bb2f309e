package dev.protontool.mail.internal.compose.verbatim;

import dev.protontool.mail.internal.mime.LinkHosts;
import dev.protontool.mail.internal.model.Link;
import dev.protontool.safety.shared.text.Invisible;
import dev.protontool.safety.shared.text.Legible;
import java.util.List;

/** Finds the links whose words hide them, or name another place than the one that they lead to. */
public final class Disguises {
  private static final int LONGEST_PIECE = 60;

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
            cut(LinkHosts.reachedBy(first)),
            isUnseen(first) ? "has no words that show it" : "reads as " + cut(first.words()),
            disguised.size() == 1
                ? ""
                : " In all, %s links are disguised.".formatted(disguised.size()));
  }

  private static boolean isDisguised(Link link) {
    String host = LinkHosts.reachedBy(link);
    return isUnseen(link)
        || LinkHosts.namedBy(link).stream()
            .anyMatch(named -> !host.equals(named) && !host.endsWith("." + named));
  }

  private static boolean isUnseen(Link link) {
    return Invisible.withoutLayout(link.words()).matches("[.,:;'`·>_\\u2800-]*");
  }

  /** The end of a long host is what tells whose it is. */
  private static String cut(String text) {
    String line = Legible.line(text);
    int surplus = line.codePointCount(0, line.length()) - LONGEST_PIECE;
    return surplus <= 0 ? line : "…" + line.substring(line.offsetByCodePoints(0, surplus));
  }
}
