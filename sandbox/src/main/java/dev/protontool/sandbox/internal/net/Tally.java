package dev.protontool.sandbox.internal.net;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What clients have made the server do. Work is counted before its reply is sent. */
public final class Tally {
  private final Map<String, Integer> commands = new HashMap<>();
  private final List<String> sections = new ArrayList<>();
  private int loads;
  private int envelopes;
  private int sessions;
  private long rows;

  public synchronized void countCommand(String name) {
    commands.merge(name, 1, Integer::sum);
  }

  public synchronized void countSession() {
    sessions++;
  }

  public synchronized int sessions() {
    return sessions;
  }

  public synchronized void countRows(int count) {
    rows += count;
  }

  public synchronized long rows() {
    return rows;
  }

  public synchronized void countLoad() {
    loads++;
  }

  public synchronized void countEnvelope() {
    envelopes++;
  }

  public synchronized void countSection(String section) {
    sections.add(section);
  }

  public synchronized int commands() {
    return commands.values().stream().mapToInt(Integer::intValue).sum();
  }

  public synchronized int commands(String name) {
    return commands.getOrDefault(name.toUpperCase(Locale.ROOT), 0);
  }

  public synchronized int loads() {
    return loads;
  }

  public synchronized int envelopes() {
    return envelopes;
  }

  public synchronized List<String> sections() {
    return List.copyOf(sections);
  }

  public synchronized void reset() {
    commands.clear();
    sections.clear();
    loads = 0;
    rows = 0;
    sessions = 0;
    envelopes = 0;
  }
}
