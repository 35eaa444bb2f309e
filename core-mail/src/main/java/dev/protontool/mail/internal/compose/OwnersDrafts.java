package dev.protontool.mail.internal.compose;

import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import java.util.function.Function;

/** Tells drafts whose words the owner wrote in another program, wherever they are filed. */
public record OwnersDrafts(
    MailView view, DraftMemory memory, Function<MailItem, Original> originals) {
  public boolean anyAmong(MessageRefs messages) {
    return view.select(messages).found().stream()
        .filter(message -> view.isDraft(message.copy()))
        .map(originals)
        .anyMatch(memory::isOwners);
  }
}
