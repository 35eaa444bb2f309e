package dev.protontool.mail.internal.mime;

import java.util.ArrayList;
import java.util.List;

/** Finds the IDs in Message-ID, In-Reply-To and References. */
public final class MessageIds {
  private MessageIds() {}

  /** Each with its angle brackets, which are added where the sender wrote none at all. */
  public static List<String> in(String wire) {
    if (wire.isEmpty() || isOneCleanId(wire)) {
      return wire.isEmpty() ? List.of() : List.of(wire);
    }
    List<String> ids = new ArrayList<>();
    int open = -1;
    for (int i = 0; i < wire.length(); i++) {
      char c = wire.charAt(i);
      if (c == '<') {
        open = i;
      } else if (c == '>' && open >= 0) {
        add(ids, wire.substring(open + 1, i));
        open = -1;
      }
    }
    if (ids.isEmpty() && wire.indexOf('@') > 0) {
      for (String word : wire.split("[\\s,<>]+", -1)) {
        if (word.indexOf('@') > 0) {
          add(ids, word);
        }
      }
    }
    return List.copyOf(ids);
  }

  private static boolean isOneCleanId(String wire) {
    int last = wire.length() - 1;
    for (int i = 1; i < last; i++) {
      char c = wire.charAt(i);
      if (c <= ' ' || c > '~' || c == '<' || c == '>') {
        return false;
      }
    }
    return last > 1 && wire.charAt(0) == '<' && wire.charAt(last) == '>';
  }

  /** Long IDs get folded in the middle, so white space in one means nothing. */
  private static void add(List<String> ids, String wireId) {
    String id = HeaderText.literal(wireId).replace(" ", "");
    if (!id.isEmpty()) {
      ids.add("<" + id + ">");
    }
  }
}
