package dev.protontool.pass;

import org.jspecify.annotations.Nullable;

/**
 * A login that was stored and read back.
 *
 * @param address its email address, which is the new alias if one was asked for
 * @param aliasId that alias's own item
 * @param handoff the password, with the user name and address, for {@link
 *     Handoff#withFieldsHandoff}
 */
public record CreatedLogin(
    ItemList.Item item,
    @Nullable String address,
    @Nullable String aliasId,
    Handoff handoff,
    @Nullable String warning) {}
