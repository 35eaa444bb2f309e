package dev.protontool.safety.shared.audit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.json.Rendering;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The lines of one call, which share an ID. */
public final class AuditEntry {
  private final AuditLog log;
  private final String id;
  private final String tool;
  private final Map<String, Object> facts = new LinkedHashMap<>();
  private boolean ended;

  AuditEntry(AuditLog log, String id, String tool) {
    this.log = log;
    this.id = id;
    this.tool = tool;
  }

  public String id() {
    return id;
  }

  public void describe(Map<String, Object> more) {
    more.keySet().stream().sorted().forEach(key -> facts.put(key, more.get(key)));
  }

  /** Throws unless the line is on disk, so that no change is made unrecorded. */
  public void started() {
    try {
      log.append(line("started"));
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "Nothing was done, because the audit log %s cannot be written (%s). Check its permissions and the free space."
              .formatted(log.file(), e.getClass().getSimpleName()),
          e);
    }
  }

  public void succeeded() {
    end(line("ok"));
  }

  /** Only the code is kept, since a message may repeat an argument. */
  public void failed(ToolException error) {
    if (error.code() == ErrorCode.SECRET_IN_MESSAGE) {
      facts.keySet().retainAll(Set.of("dry_run", "action", "messages", "body_length"));
    }
    boolean refused = error.code().kind() == ErrorCode.Kind.REFUSED;
    end(line(refused ? "refused" : "failed").put("error", error.code().toString()));
  }

  /** What happened has happened, so the caller hears of that and not of a log that is full. */
  private void end(ObjectNode line) {
    if (ended) {
      return;
    }
    ended = true;
    // A file cannot be locked or written by a thread that was cancelled.
    boolean cancelled = Thread.interrupted();
    try {
      log.append(line);
    } catch (IOException e) {
      // A "started" line with no end stands for an unknown outcome.
    } finally {
      if (cancelled) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private ObjectNode line(String outcome) {
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("id", id);
    line.put("time", log.now());
    line.put("tool", tool);
    line.put("outcome", outcome);
    facts.forEach(line::putIfAbsent);
    return Rendering.facts(line);
  }
}
