package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.MailItem;
import java.util.List;
import java.util.Set;

/**
 * Every match of a search, newest first.
 *
 * @param named the folders and labels that the search asked for by name
 * @param warnings one for each excluding term that excluded nothing, as a mistyped one would
 */
public record Selected(List<MailItem> messages, Set<Mailbox> named, List<String> warnings) {}
