package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;
import org.jspecify.annotations.Nullable;

/**
 * A login to store, with a password that is generated and never shown. Start from {@link #of}.
 *
 * @param newAlias makes an alias, which becomes the login's email address
 * @param length of the password, 12 to 64
 * @param confirmed makes it even if the site has a login for this user
 */
public record NewLogin(
    String shareId,
    String title,
    String url,
    String reason,
    @Nullable String username,
    @Nullable String email,
    boolean newAlias,
    int length,
    boolean confirmed) {
  public static final int DEFAULT_LENGTH = 20;

  public NewLogin {
    Arguments.id("share_id", shareId);
    title = Arguments.line("title", title, 200);
    url = Arguments.line("url", url, 2000);
    reason = Arguments.reason(reason);
    username = username == null ? null : Arguments.line("username", username, 200);
    email = email == null ? null : Arguments.line("email", email, 254);
    if (email != null && !email.matches("(?U)[^@\\s<>,]+@[^@\\s<>,]+")) {
      throw Arguments.bad("email must be one bare address, such as kim@example.org.");
    }
    if (email != null && newAlias) {
      throw Arguments.bad("Give email or new_alias, not both.");
    }
    Arguments.range("length", length, 12, 64);
  }

  public static NewLogin of(String shareId, String title, String url, String reason) {
    return new NewLogin(shareId, title, url, reason, null, null, false, DEFAULT_LENGTH, false);
  }

  public NewLogin withUsername(@Nullable String name) {
    return new NewLogin(shareId, title, url, reason, name, email, newAlias, length, confirmed);
  }

  public NewLogin withEmail(@Nullable String address) {
    return new NewLogin(
        shareId, title, url, reason, username, address, newAlias, length, confirmed);
  }

  public NewLogin withNewAlias(boolean wanted) {
    return new NewLogin(shareId, title, url, reason, username, email, wanted, length, confirmed);
  }

  public NewLogin withLength(int characters) {
    return new NewLogin(
        shareId, title, url, reason, username, email, newAlias, characters, confirmed);
  }

  public NewLogin confirmed(boolean evenIfOneExists) {
    return new NewLogin(
        shareId, title, url, reason, username, email, newAlias, length, evenIfOneExists);
  }
}
