package dev.protontool.mail.internal.view;

import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The messages of one mailbox that a caller named, as the server has them now. */
public final class Selection {
  private final Contents contents;
  private final Mailbox mailbox;
  private final List<Long> uids;
  private final Map<Long, Copy> present;
  private final Map<Long, MailItem> described = new HashMap<>();

  Selection(Contents contents, Mailbox mailbox, List<Long> uids, Map<Long, Copy> present) {
    this.contents = contents;
    this.mailbox = mailbox;
    this.uids = uids;
    this.present = present;
    contents
        .describe(List.copyOf(present.values()))
        .forEach(message -> described.put(message.copy().uid(), message));
  }

  /** In the caller's order, those that are missing included. */
  public List<Long> uids() {
    return uids;
  }

  public List<MailItem> found() {
    return uids.stream().map(described::get).filter(Objects::nonNull).toList();
  }

  public MailItem get(long uid) {
    MailItem message = described.get(uid);
    if (message == null) {
      Copy copy = present.get(uid);
      throw copy == null ? mailbox.lacks(uid) : contents.unavailable(copy);
    }
    return message;
  }
}
