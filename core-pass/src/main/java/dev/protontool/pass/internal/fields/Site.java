package dev.protontool.pass.internal.fields;

import dev.protontool.pass.internal.arguments.Arguments;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page that a caller names, compared with the URLs of a login. */
public record Site(Origin origin, String path) {
  private static final Pattern BEFORE_PATH = Pattern.compile("(?i)^(https?://)?[^/?#]*/?");

  /** {@code argument} names it in the error. */
  public static Site of(String argument, String url) {
    return parse(url)
        .orElseThrow(
            () ->
                Arguments.bad(argument + " must be a web address, such as https://shop.example."));
  }

  /** Whether a login is saved for this host, with or without www, or for one below it. */
  public boolean has(ItemContent login) {
    return !isBarredBy(login)
        && sites(login.urls())
            .anyMatch(
                saved ->
                    ("." + saved.origin.host())
                        .endsWith("." + origin.host().replaceFirst("^www\\.(?=.+\\.)", "")));
  }

  /** Stricter than {@link #has}: a secret goes only to the very origin that it is saved for. */
  void requireSavedIn(ItemContent item) {
    if (isBarredBy(item)) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "The item is set never to be filled in on this page of %s.".formatted(origin));
    }
    if (sites(item.urls()).noneMatch(saved -> saved.origin.equals(origin))) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "%s is not the origin of any URL saved in this item, so the page may be an imitation. Tell the user, who can add the URL in Proton Pass if it is right."
              .formatted(origin));
    }
  }

  private boolean isBarredBy(ItemContent item) {
    return sites(item.neverFilled())
        .anyMatch(barred -> barred.origin.equals(origin) && path.startsWith(barred.path));
  }

  private static Stream<Site> sites(List<String> urls) {
    return urls.stream().flatMap(url -> parse(url).stream());
  }

  private static Optional<Site> parse(String url) {
    return Origin.parse(url)
        .map(origin -> new Site(origin, BEFORE_PATH.matcher(url.strip()).replaceFirst("")));
  }
}
