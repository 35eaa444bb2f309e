package dev.protontool.mail.internal.store;

/** What every copy of a message shares, and few others. */
public record Trace(long arrival, long size) {
  public static Trace of(Copy copy) {
    return new Trace(copy.arrival(), copy.size());
  }
}
