package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.Progress;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Lays a call's stages end to end, because MCP progress must only ever rise. */
final class ProgressNotifier implements Progress {
  private static final long PAUSE_NANOS = Duration.ofMillis(250).toNanos();

  private final JsonNode token;
  private final Consumer<ObjectNode> client;
  private final LongSupplier nanoTime;

  private String stage = "";
  private long earlierStages;
  private long thisStage;
  private long lastSent = -1;
  private long lastSentAt;

  ProgressNotifier(JsonNode token, Consumer<ObjectNode> client, LongSupplier nanoTime) {
    this.token = token;
    this.client = client;
    this.nanoTime = nanoTime;
  }

  @Override
  public void report(long done, long total, String what) {
    if (!what.equals(stage) || done < thisStage) {
      earlierStages += thisStage;
      stage = what;
    }
    thisStage = done;

    long overall = earlierStages + done;
    long now = nanoTime.getAsLong();
    if (overall > lastSent && (lastSent < 0 || now - lastSentAt >= PAUSE_NANOS)) {
      lastSent = overall;
      lastSentAt = now;
      client.accept(
          Wire.object()
              .<ObjectNode>set("progressToken", token)
              .put("progress", (double) overall)
              .put("total", (double) (earlierStages + Math.max(done, total)))
              .put("message", what));
    }
  }
}
