package dev.protontool.mail.internal.model;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Counts what a reader meets and cannot give as text, so that no gap is silent. */
public final class Unread {
  private final Map<String, Integer> counts = new TreeMap<>();

  /** The kind is in our own words, and takes an s for several. */
  public void add(String kind) {
    add(kind, 1);
  }

  public void add(String kind, int count) {
    if (count > 0) {
      counts.merge(kind, count, Integer::sum);
    }
  }

  public PlainText notedOn(PlainText text) {
    return counts.isEmpty()
        ? text
        : text.noting(
            counts.entrySet().stream()
                .map(
                    kind ->
                        kind.getValue() + " " + kind.getKey() + (kind.getValue() == 1 ? "" : "s"))
                .collect(Collectors.joining(", ", "Not read: ", ".")));
  }
}
