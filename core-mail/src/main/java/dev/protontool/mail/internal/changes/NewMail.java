package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Index;
import dev.protontool.mail.internal.index.Visit;
import java.util.Arrays;
import java.util.List;

/** Notes where a mailbox ends before a change, to find what the change put there. */
public record NewMail(Visit visit, Mailbox mailbox, long uidValidity, long lastUid) {
  public static NewMail watch(Visit visit, Mailbox mailbox) {
    return visit
        .imap()
        .reading(
            mailbox,
            open ->
                new NewMail(
                    visit,
                    mailbox,
                    open.uidValidity(),
                    Arrays.stream(open.uids()).max().orElse(0)));
  }

  /**
   * What has entered since. COPYUID and APPENDUID are not used: Bridge may omit or mispair them.
   */
  public List<Described> arrivals() {
    return visit
        .contents()
        .describe(
            visit
                .index()
                .part(
                    mailbox,
                    open -> {
                      Index.requireNumbering(mailbox, open.uidValidity(), uidValidity);
                      return Arrays.stream(open.uids()).filter(uid -> uid > lastUid).toArray();
                    })
                .newestFirst());
  }
}
