package dev.protontool.mail.internal.dialect;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.Listed;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Any other IMAP server: every mailbox holds its own copies. */
final class Ordinary implements Dialect {
  @Override
  public List<Mailbox> mailboxes(List<Listed> listed) {
    List<Listed> selectable = listed.stream().filter(Listed::selectable).toList();
    Map<Listed, Role> roles = Roles.declaredOrCustomary(selectable);
    return selectable.stream()
        .map(
            one ->
                new Mailbox(
                    one.name(),
                    one.wireName(),
                    one.delimiter(),
                    roles.containsKey(one) ? Kind.SYSTEM : Kind.FOLDER,
                    roles.get(one),
                    true))
        .toList();
  }

  @Override
  public String loginAdvice() {
    return "Check PROTON_USER and PROTON_BRIDGE_PASSWORD. Many providers take only an app password here, not the account password.";
  }

  /** Opening is cheap, and Dovecot goes on serving an open mailbox that has been replaced. */
  @Override
  public boolean keepsMailboxesOpen() {
    return false;
  }

  /** Providers allow about ten for all of a user's programs together. */
  @Override
  public int maxConnections() {
    return 4;
  }

  /** Routers forget a quiet connection without telling either end. */
  @Override
  public Duration longestIdle() {
    return Duration.ofMinutes(4);
  }
}
