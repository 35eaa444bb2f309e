package dev.protontool.mail.internal.store.cache;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies by their UID, in an open-addressed table. A map's entries would outweigh the dates. */
final class CopyTable {
  private @Nullable Copy[] slots = new Copy[16];
  private int size;

  synchronized int size() {
    return size;
  }

  synchronized @Nullable Copy get(long uid) {
    return slots[slotOf(uid)];
  }

  /** In no order. */
  synchronized List<Copy> all() {
    return Arrays.stream(slots).filter(Objects::nonNull).toList();
  }

  /** Gives the copy that has its UID already, if there is one. */
  synchronized @Nullable Copy putIfAbsent(Copy copy) {
    int slot = slotOf(copy.uid());
    Copy known = slots[slot];
    if (known == null) {
      slots[slot] = copy;
      if (++size > slots.length / 3 * 2) {
        @Nullable Copy[] earlier = slots;
        slots = new Copy[2 * earlier.length];
        for (Copy held : earlier) {
          if (held != null) {
            slots[slotOf(held.uid())] = held;
          }
        }
      }
    }
    return known;
  }

  synchronized boolean remove(Copy copy) {
    int slot = slotOf(copy.uid());
    if (!copy.equals(slots[slot])) {
      return false;
    }
    slots[slot] = null;
    size--;
    // Those that were pushed past it would be lost behind the gap.
    for (int at = after(slot); ; at = after(at)) {
      Copy pushed = slots[at];
      if (pushed == null) {
        return true;
      }
      slots[at] = null;
      slots[slotOf(pushed.uid())] = pushed;
    }
  }

  /** Where that copy is, or would go. */
  private int slotOf(long uid) {
    int at = (int) ((uid * 0x9E37_79B9_7F4A_7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1));
    for (Copy held = slots[at]; held != null && held.uid() != uid; held = slots[at]) {
      at = after(at);
    }
    return at;
  }

  private int after(int slot) {
    return (slot + 1) & (slots.length - 1);
  }
}
