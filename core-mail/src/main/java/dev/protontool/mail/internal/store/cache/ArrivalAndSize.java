package dev.protontool.mail.internal.store.cache;

/** What every copy of a message shares, and few others. */
public record ArrivalAndSize(long arrival, long size) {
  public static ArrivalAndSize of(Copy copy) {
    return new ArrivalAndSize(copy.arrival(), copy.size());
  }
}
