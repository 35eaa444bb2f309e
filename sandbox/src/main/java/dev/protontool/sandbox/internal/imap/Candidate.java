package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.StoredMessage;
import dev.protontool.sandbox.internal.mime.MimePart;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A message that a command is looking at. It is loaded up front, if any item may need that. */
record Candidate(int position, Snapshot.Row row, @Nullable MimePart loaded) {
  Candidate(ImapServer server, Snapshot snapshot, int position, boolean load) {
    this(
        position,
        snapshot.row(position),
        load ? server.load(snapshot.row(position).entry().message()) : null);
  }

  StoredMessage message() {
    return row.entry().message();
  }

  MimePart content() {
    return Objects.requireNonNull(loaded, "not loaded");
  }
}
