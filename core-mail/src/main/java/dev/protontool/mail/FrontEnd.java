package dev.protontool.mail;

import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.documents.Documents;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Progress;
import dev.protontool.safety.shared.gate.Operation;
import java.util.List;
import java.util.Optional;

/**
 * What a server or a command needs beside the calls of {@link Mail}, and other programs seldom do.
 */
public final class FrontEnd {
  private final Account account;

  FrontEnd(Account account) {
    this.account = account;
  }

  public CacheStatus cacheStatus() {
    return account.cacheStatus();
  }

  /**
   * The UIDVALIDITY that a result last gave for this folder, in any process: the numbering that a
   * UID typed by a person comes from. It is never the server's current value.
   */
  public Optional<Long> lastReportedUidValidity(String folder) {
    Require.folderName("folder", folder);
    FolderList meant =
        account.answer(
            Progress.NONE,
            services -> new FolderList(List.of(services.view().folders().find(folder).toFolder())));
    return account.numbering().last(meant.folders().get(0).name());
  }

  /** What the owner may want to add to PROTON_ALLOWED_SENDERS. */
  public SendingAddresses unlistedSenders() {
    return account.answer(Progress.NONE, services -> services.owner().unlisted());
  }

  /** The picture as it is if it is no larger, and else as a smaller JPEG. */
  public Image scaled(Image picture, long maxBytes) {
    return Documents.scaled(picture, maxBytes);
  }

  /** Refuses, and audits, a call of the changing tool of this name if the mode has removed it. */
  public void requireAllowed(String tool) {
    account.gate().guard(Operation.named(tool), Intent.UNCONFIRMED, passage -> tool);
  }
}
