package dev.protontool.sandbox.internal.account;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Bridge's local list of the messages that have one Proton label. Guarded by the account. */
public final class Mailbox {
  private final Map<StoredMessage, Entry> entries = new LinkedHashMap<>();
  private long uidValidity;
  private long uidNext = 1;
  private long version;
  private Traffic traffic = new Traffic();
  String name;
  boolean deleted;

  Mailbox(String name, long uidValidity) {
    this.name = name;
    this.uidValidity = uidValidity;
  }

  public String name() {
    return name;
  }

  public long uidValidity() {
    return uidValidity;
  }

  public long uidNext() {
    return uidNext;
  }

  /** Grows with every change, so that an unchanged mailbox costs a session nothing. */
  public long version() {
    return version;
  }

  public Traffic traffic() {
    return traffic;
  }

  public boolean deleted() {
    return deleted;
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  public boolean hasRecent() {
    return entries.values().stream().anyMatch(Entry::recent);
  }

  /** In UID order. */
  public List<Entry> entries() {
    return List.copyOf(entries.values());
  }

  public Optional<Entry> entryOf(StoredMessage message) {
    return Optional.ofNullable(entries.get(message));
  }

  Entry add(StoredMessage message) {
    return entries.computeIfAbsent(message, absent -> note(new Entry(uidNext++, message), true));
  }

  void remove(StoredMessage message) {
    Entry entry = entries.remove(message);
    if (entry != null) {
      note(entry, false);
    }
  }

  private Entry note(Entry entry, boolean entered) {
    traffic = traffic.append(new Traffic.Event(entry, entered, entry.flags()));
    touch();
    return entry;
  }

  void touch() {
    version++;
  }

  void reset(long newUidValidity) {
    entries.clear();
    uidValidity = newUidValidity;
    uidNext = 1;
    touch();
  }
}
