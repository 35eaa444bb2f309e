package dev.protontool.safety.internal.approval;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Action;
import dev.protontool.safety.internal.gate.Consent;
import dev.protontool.safety.internal.settings.Setting;
import dev.protontool.safety.internal.settings.Settings;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gets a person's yes: by the approver, else by {@code proton-tool approve} and a repeated call.
 */
public final class Approvals implements Consent {
  private final Settings settings;
  private final Function<Action<?>, Optional<Request>> needed;
  private final Approver approver;
  private final Duration patience;
  private final Pending pending;
  private @Nullable Listener listener;

  /** {@code needed} gives the request for an action that must be approved. */
  public Approvals(
      Settings settings,
      Function<Action<?>, Optional<Request>> needed,
      Approver approver,
      Clock clock) {
    this.settings = settings;
    this.needed = needed;
    this.approver = approver;
    // Under the minute after which most clients give a call up.
    this.patience =
        Duration.ofSeconds(settings.integer(Setting.PROTON_APPROVAL_WAIT_SECONDS, 50, 1, 900));
    this.pending = new Pending(clock);
  }

  @Override
  public boolean require(Action<?> action) {
    Request request = needed.apply(action).orElse(null);
    if (request == null) {
      return false;
    }
    if (!pending.take(request.key())) {
      ask(request);
    }
    return true;
  }

  @Override
  public synchronized void close() {
    if (listener != null) {
      listener.close();
    }
  }

  /** The request waits from the start, since some clients hang on a dialog that they never show. */
  private void ask(Request request) {
    String text = request.text().get().toString();
    pending.add(request.key(), text);
    String trouble = listen();
    if (approver.approves(text, patience) || pending.take(request.key())) {
      pending.settle(request.key());
      return;
    }
    throw new ToolException(
        ErrorCode.APPROVAL_REQUIRED,
        trouble != null
            ? "Nothing was done: a person must approve this, and " + trouble
            : "Nothing was done: a person must approve this, and no argument can. While this server runs, the owner can run at a terminal: %s\nThen repeat exactly the same call within %s minutes. A proton-tool command asks by itself when it is run at a terminal."
                .formatted(settings.ownerCommand("approve"), Pending.GOOD_FOR.toMinutes()));
  }

  /** Gives what went wrong, if anything; a dialog can still be answered. */
  private synchronized @Nullable String listen() {
    try {
      if (listener == null) {
        listener = new Listener(Sockets.folderIn(settings.sharedHome()), pending);
      }
      return null;
    } catch (IOException | UnsupportedOperationException e) {
      return "no socket for that could be made in "
          + settings.sharedHome().path()
          + ". Check that folder's permissions.";
    }
  }
}
