package dev.protontool.mail.internal.changes.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.protontool.safety.shared.files.OwnerOnly;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The file of one change, only ever appended to. Each line is whole JSON or, if a kill cut it
 * short, stands for something that was then never done.
 */
public final class JournalEntry {
  private static final int FORMAT = 1;
  private static final ObjectMapper JSON =
      new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);

  /**
   * @param passedOver a bare undo goes on to earlier changes: it found nothing to do here, or this
   *     was unattended
   */
  record Line(
      int format, String action, List<String> drop, List<UndoStep> put, boolean passedOver) {}

  private final Path file;
  private final String id;
  private final long millis;
  private final Map<String, UndoStep> steps = new LinkedHashMap<>();
  private String action;
  private boolean passedOver;

  /** Its file is made at the first update. */
  JournalEntry(Path file, String id, long millis, String action) {
    this.file = file;
    this.id = id;
    this.millis = millis;
    this.action = action;
  }

  static JournalEntry read(Path file, String id, long millis) throws IOException {
    JournalEntry entry = new JournalEntry(file, id, millis, "");
    for (String text : new String(Files.readAllBytes(file), UTF_8).lines().toList()) {
      try {
        Line line = text.isEmpty() ? null : JSON.readValue(text, Line.class);
        if (line != null) {
          entry.take(line);
        }
      } catch (JsonProcessingException e) {
        boolean cutShort = text.startsWith("{") && !text.matches(".*\"passed_over\":\\w+}");
        if (!cutShort) {
          throw e;
        }
      }
    }
    return entry;
  }

  public String id() {
    return id;
  }

  long millis() {
    return millis;
  }

  public String action() {
    return action;
  }

  boolean isPassedOver() {
    return passedOver;
  }

  /** What is still to be undone, with folders named as they were. */
  public Collection<UndoStep> steps() {
    return steps.values();
  }

  /** Returns once the steps are on disk. A change that cannot be journalled is not made. */
  public void put(Collection<UndoStep> more) {
    try {
      if (!more.isEmpty()) {
        append(new Line(FORMAT, action, List.of(), List.copyOf(more), passedOver));
      }
    } catch (IOException e) {
      throw Journal.unwritable(file, e.getClass().getSimpleName());
    }
  }

  /**
   * Says what came of some steps. If that cannot be written they stay, which undo can cope with.
   */
  public void settle(Collection<UndoStep> over, Collection<UndoStep> instead) {
    if (!over.isEmpty()) {
      tryTo(
          new Line(
              FORMAT,
              action,
              over.stream().map(UndoStep::key).toList(),
              List.copyOf(instead),
              false));
    }
  }

  /** For a change that nobody has just asked for, and so nobody means by a bare undo. */
  public void unattended() {
    passedOver = true;
  }

  public void passOver() {
    tryTo(new Line(FORMAT, action, List.of(), List.of(), true));
  }

  private void tryTo(Line line) {
    try {
      append(line);
      if (steps.isEmpty()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      // What happened has happened, and the caller must hear of that.
    }
  }

  private void append(Line line) throws IOException {
    OwnerOnly.appendLine(file, JSON.writeValueAsString(line));
    take(line);
  }

  private void take(Line line) throws IOException {
    if (line.format() != FORMAT) {
      throw new IOException("format " + line.format());
    }
    action = line.action();
    passedOver |= line.passedOver();
    line.drop().forEach(steps::remove);
    line.put().forEach(step -> steps.put(step.key(), step));
  }
}
