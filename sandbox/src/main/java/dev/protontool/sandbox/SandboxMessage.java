package dev.protontool.sandbox;

import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.Names;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A message to put into a sandbox, and where it goes. Immutable. */
public final class SandboxMessage {
  private final String folder;
  private final List<String> labels;
  private final Set<String> flags;
  private final Instant arrived;
  private final byte[] raw;

  private SandboxMessage(
      String folder, List<String> labels, Set<String> flags, Instant arrived, byte[] raw) {
    this.folder = folder;
    this.labels = labels;
    this.flags = flags;
    this.arrived = arrived;
    this.raw = raw;
  }

  /**
   * An unread message with no label.
   *
   * @param folder such as "INBOX" or "Folders/Admin"; "All Mail" makes an orphan
   * @param raw the RFC 5322 message, which may be as broken as real mail is
   */
  public static SandboxMessage of(String folder, Instant arrived, byte[] raw) {
    return new SandboxMessage(
        Names.requireFolder(folder),
        List.of(),
        Set.of(),
        Objects.requireNonNull(arrived, "arrived"),
        raw.clone());
  }

  /** A copy with exactly these labels, such as "Labels/Work". "Sent" makes it mail to oneself. */
  public SandboxMessage withLabels(String... names) {
    List<String> checked = Arrays.stream(names).map(Names::requireLabel).distinct().toList();
    return new SandboxMessage(folder, checked, flags, arrived, raw);
  }

  /** A copy with exactly these flags, such as {@code \Seen} and {@code \Flagged} (the star). */
  public SandboxMessage withFlags(String... names) {
    List<String> checked = Arrays.stream(names).map(Flags::requireShared).toList();
    return new SandboxMessage(folder, labels, Set.copyOf(checked), arrived, raw);
  }

  public String folder() {
    return folder;
  }

  public List<String> labels() {
    return labels;
  }

  public Set<String> flags() {
    return flags;
  }

  public Instant arrived() {
    return arrived;
  }

  public byte[] raw() {
    return raw.clone();
  }
}
