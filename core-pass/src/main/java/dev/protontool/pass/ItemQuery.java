package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which items to list. Start from {@link #ALL}.
 *
 * @param shareId null for every vault
 * @param query words of the title, in any order, letter case or accents
 * @param type login, note, alias, credit_card, identity, ssh_key, wifi or custom
 * @param state active, trashed or all
 * @param url only the logins that Pass would fill in on this page
 */
public record ItemQuery(
    @Nullable String shareId,
    @Nullable String query,
    @Nullable String type,
    String state,
    int offset,
    int limit,
    @Nullable String url) {
  private static final List<String> TYPES =
      List.of("login", "note", "alias", "credit_card", "identity", "ssh_key", "wifi", "custom");

  /** The first 100 active items of every vault. */
  public static final ItemQuery ALL = new ItemQuery(null, null, null, "active", 0, 100, null);

  public ItemQuery {
    if (shareId != null) {
      Arguments.id("share_id", shareId);
    }
    type = type == null ? null : Arguments.choice("type", type, TYPES);
    state = Arguments.state(state);
    Arguments.range("offset", offset, 0, Integer.MAX_VALUE);
    Arguments.range("limit", limit, 1, 200);
    if (url != null && type != null && !type.equals("login")) {
      throw Arguments.bad("Only logins have a url, so leave type out.");
    }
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
