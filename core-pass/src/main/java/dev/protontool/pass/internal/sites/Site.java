package dev.protontool.pass.internal.sites;

import dev.protontool.pass.internal.arguments.Arguments;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.program.ItemContent.SavedUrl;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A page that a caller names. Whether a login belongs there is decided as Pass's autofill does, for
 * listings and handoffs alike.
 *
 * @param path without its first slash, query or fragment
 */
public record Site(Origin origin, String path) {
  private static final Pattern AROUND_PATH = Pattern.compile("(?is)^(https?://)?[^/?#]*/?|[?#].*$");
  private static final int LONGEST = 8000;

  /** {@code argument} names it in the error. */
  public static Site of(String argument, String url) {
    return parse(url)
        .orElseThrow(
            () ->
                Arguments.bad(argument + " must be a web address, such as https://shop.example."));
  }

  public static Optional<Site> parse(String url) {
    return Optional.of(url)
        .filter(text -> text.length() <= LONGEST)
        .flatMap(Origin::parse)
        .map(origin -> new Site(origin, AROUND_PATH.matcher(url.strip()).replaceAll("")));
  }

  public boolean has(ItemContent login) {
    return !isBarredBy(login) && savedFor(login).isPresent();
  }

  /**
   * The origin or pattern through which the item belongs here: this very origin, if it has that.
   */
  public String requireSavedIn(ItemContent item) {
    if (isBarredBy(item)) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "The item is set never to be filled in on this page of %s.".formatted(origin));
    }
    return savedFor(item)
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_PERMITTED,
                    "No URL saved in this item covers this page of %s, so it may be an imitation. Tell the user, who can add the URL in Proton Pass if it is right."
                        .formatted(origin)));
  }

  @Override
  public String toString() {
    return path.isEmpty() ? origin.toString() : origin + "/" + path;
  }

  private Optional<String> savedFor(ItemContent item) {
    return item.savedUrls().stream()
        .filter(this::isCoveredBy)
        .map(saved -> parse(saved.url()).map(site -> site.origin.toString()).orElse(saved.url()))
        .min(Comparator.comparing(saved -> !saved.equals(origin.toString())));
  }

  private boolean isCoveredBy(SavedUrl saved) {
    return saved.mode().equals("Pattern")
        ? fits(saved.url().strip())
        : parse(saved.url()).filter(site -> isCoveredBy(site, saved.mode())).isPresent();
  }

  /** A caller that names only an origin is judged by that alone. */
  private boolean isCoveredBy(Site saved, String mode) {
    return switch (mode) {
      case "Default" ->
          origin.isAsSafeAs(saved.origin) && origin.site().equals(saved.origin.site());
      case "Exact" ->
          origin.isAsSafeAs(saved.origin)
              && origin.hostWithoutWww().equals(saved.origin.hostWithoutWww());
      case "ExactPath" ->
          origin.equals(saved.origin) && (path.isEmpty() || path.equals(saved.path));
      case "StartWith" ->
          origin.equals(saved.origin) && (path.isEmpty() || path.startsWith(saved.path));
      default -> false;
    };
  }

  /** The host is matched by itself, so that no path can pose as one. */
  private boolean fits(String pattern) {
    String[] scheme = pattern.split("://", 2);
    String[] parts = scheme[scheme.length - 1].split("/", 2);
    return (scheme.length == 1 || scheme[0].equalsIgnoreCase(origin.scheme()))
        && Wildcards.match(parts[0].toLowerCase(Locale.ROOT), origin.host())
        && (parts.length == 1 || path.isEmpty() || Wildcards.match(parts[1], path));
  }

  private boolean isBarredBy(ItemContent item) {
    return item.savedUrls().stream()
        .filter(saved -> saved.mode().equals("Never"))
        .anyMatch(saved -> parse(saved.url()).equals(Optional.of(this)));
  }
}
