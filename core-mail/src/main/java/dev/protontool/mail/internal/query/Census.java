package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The matches of a search that there was time to find, newest first.
 *
 * @param stoppedAt the last copy looked at if time ran out, else null
 * @param since no match arrived before this second
 * @param scope where it looked, in words
 * @param only the one folder that it looked in, if so
 */
public record Census(
    List<MailItem> messages,
    @Nullable Copy stoppedAt,
    long since,
    String scope,
    @Nullable Mailbox only) {}
