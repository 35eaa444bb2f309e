package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which items to list. Start from {@link #ALL}. */
public final class ItemQuery {
  private static final List<String> TYPES =
      List.of("login", "note", "alias", "credit_card", "identity", "ssh_key", "wifi", "custom");

  /** The first 100 active items of every vault. */
  public static final ItemQuery ALL = new ItemQuery(null, null, null, "active", 0, 100, null);

  private final @Nullable String shareId;
  private final @Nullable String query;
  private final @Nullable String type;
  private final String state;
  private final int offset;
  private final int limit;
  private final @Nullable String url;

  private ItemQuery(
      @Nullable String shareId,
      @Nullable String query,
      @Nullable String type,
      String state,
      int offset,
      int limit,
      @Nullable String url) {
    if (shareId != null) {
      Arguments.id("share_id", shareId);
    }
    this.shareId = shareId;
    this.query = query;
    this.type = type == null ? null : Arguments.choice("type", type, TYPES);
    this.state = Arguments.state(state);
    Arguments.range("offset", offset, 0, Integer.MAX_VALUE);
    Arguments.range("limit", limit, 1, 200);
    this.offset = offset;
    this.limit = limit;
    if (url != null && this.type != null && !this.type.equals("login")) {
      throw Arguments.bad("Only logins have a url, so leave type out.");
    }
    this.url = url;
  }

  /** Null for every vault. */
  public @Nullable String shareId() {
    return shareId;
  }

  /** Words of the title, in any order, letter case or accents. */
  public @Nullable String query() {
    return query;
  }

  /** One of login, note, alias, credit_card, identity, ssh_key, wifi and custom. */
  public @Nullable String type() {
    return type;
  }

  /** One of active, trashed and all. */
  public String state() {
    return state;
  }

  public int offset() {
    return offset;
  }

  public int limit() {
    return limit;
  }

  /** Only the logins that Pass would fill in on this page. */
  public @Nullable String url() {
    return url;
  }

  public ItemQuery forSite(@Nullable String address) {
    return new ItemQuery(shareId, query, type, state, offset, limit, address);
  }

  public ItemQuery inShare(@Nullable String id) {
    return new ItemQuery(id, query, type, state, offset, limit, url);
  }

  public ItemQuery titled(@Nullable String part) {
    return new ItemQuery(shareId, part, type, state, offset, limit, url);
  }

  public ItemQuery ofType(@Nullable String name) {
    return new ItemQuery(shareId, query, name, state, offset, limit, url);
  }

  public ItemQuery inState(String name) {
    return new ItemQuery(shareId, query, type, name, offset, limit, url);
  }

  public ItemQuery page(int start, int size) {
    return new ItemQuery(shareId, query, type, state, start, size, url);
  }
}
