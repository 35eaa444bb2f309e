package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.Link;
import dev.protontool.safety.shared.text.Invisible;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a link leads, and where it says that it does. */
public final class LinkHosts {
  /** A browser passes over whatever stands before an at sign. */
  private static final Pattern TARGET =
      Pattern.compile("(?i)(?:https?:[/\\\\]*+(?:[^/\\\\?#]*@)?|mailto:[^@?]*+@)([^/\\\\?#:]*+)");

  private static final Pattern PLACE =
      Pattern.compile(
          "(?i)(?<![\\p{L}\\p{N}./-])(https?://|www\\.)?((?:[\\p{L}\\p{N}-]{1,63}\\.){1,8}\\p{L}{2,63})(?![\\p{L}\\p{N}@-])");

  private LinkHosts() {}

  /** In lower case; the whole target if it is no web or mail address. */
  public static String reachedBy(Link link) {
    Matcher host = TARGET.matcher(link.target().strip());
    return host.lookingAt() ? host.group(1).toLowerCase(Locale.ROOT) : link.target();
  }

  /** In lower case. Without www or a scheme, a file's name is no host. */
  public static List<String> namedBy(Link link) {
    return PLACE
        .matcher(Invisible.without(link.words()))
        .results()
        .filter(
            place -> place.group(1) != null || !FileTypes.isKnown(FileTypes.ofName(place.group(2))))
        .map(place -> place.group(2).toLowerCase(Locale.ROOT))
        .toList();
  }
}
