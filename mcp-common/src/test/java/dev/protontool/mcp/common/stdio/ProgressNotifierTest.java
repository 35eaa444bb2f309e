package dev.protontool.mcp.common.stdio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressNotifierTest {
  private final List<ObjectNode> sent = new ArrayList<>();

  @Test
  void progressRisesAcrossStages() {
    AtomicLong clock = new AtomicLong();
    Progress progress =
        new ProgressNotifier(
            Wire.object().textNode("t"), sent::add, () -> clock.addAndGet(1_000_000_000));
    progress.report(10, 10, "Listing");
    progress.report(0, 4, "Reading");
    progress.report(3, 4, "Reading");
    progress.report(1, 2, "Reading");

    assertThat(sent)
        .extracting(
            notice -> notice.get("progress").asDouble(), notice -> notice.get("total").asDouble())
        .containsExactly(tuple(10.0, 10.0), tuple(13.0, 14.0), tuple(14.0, 15.0));
  }

  @Test
  void quickStepsDoNotFloodTheClient() {
    Progress progress = new ProgressNotifier(Wire.object().textNode("t"), sent::add, () -> 0);
    for (int step = 0; step < 1000; step++) {
      progress.report(step, 1000, "Reading");
    }
    assertThat(sent).hasSize(1);
  }
}
