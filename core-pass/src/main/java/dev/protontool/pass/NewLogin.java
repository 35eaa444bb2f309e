package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;
import org.jspecify.annotations.Nullable;

/** A login to store, with a password that is generated and never shown. Start from {@link #of}. */
public final class NewLogin {
  public static final int DEFAULT_LENGTH = 20;

  private final String shareId;
  private final String title;
  private final String url;
  private final String reason;
  private final @Nullable String username;
  private final @Nullable String email;
  private final boolean newAlias;
  private final int length;
  private final boolean confirmed;

  private NewLogin(
      String shareId,
      String title,
      String url,
      String reason,
      @Nullable String username,
      @Nullable String email,
      boolean newAlias,
      int length,
      boolean confirmed) {
    Arguments.id("share_id", shareId);
    this.title = Arguments.line("title", title, 200);
    this.url = Arguments.line("url", url, 2000);
    this.reason = Arguments.reason(reason);
    this.username = username == null ? null : Arguments.line("username", username, 200);
    this.email = email == null ? null : Arguments.line("email", email, 254);
    if (this.email != null && !this.email.matches("(?U)[^@\\s<>,]+@[^@\\s<>,]+")) {
      throw Arguments.bad("email must be one bare address, such as kim@example.org.");
    }
    if (email != null && newAlias) {
      throw Arguments.bad("Give email or new_alias, not both.");
    }
    Arguments.range("length", length, 12, 64);
    this.shareId = shareId;
    this.newAlias = newAlias;
    this.length = length;
    this.confirmed = confirmed;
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

  public String shareId() {
    return shareId;
  }

  public String title() {
    return title;
  }

  public String url() {
    return url;
  }

  public String reason() {
    return reason;
  }

  public @Nullable String username() {
    return username;
  }

  public @Nullable String email() {
    return email;
  }

  /** Makes an alias, which becomes the login's email address. */
  public boolean newAlias() {
    return newAlias;
  }

  /** Of the password, 12 to 64. */
  public int length() {
    return length;
  }

  /** Makes it even if the site has a login for this user. */
  public boolean confirmed() {
    return confirmed;
  }
}
