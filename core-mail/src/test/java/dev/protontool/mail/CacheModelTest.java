package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever another client does between calls, what is cached never changes an answer. */
class CacheModelTest {
  private static final int STEPS = 50;
  private static final List<String> FOLDERS =
      List.of("INBOX", "INBOX", "Archive", "Folders/Admin", "Trash", "All Mail");
  private static final List<String> LABELS = List.of("Labels/Work", "Labels/重要");
  private static final List<String> WORDS = List.of("invoice", "Größe", "請求書", "holiday");

  @AutoClose private final SandboxBridge bridge = SandboxBridge.start();
  @TempDir private Path home;
  private Random random;
  private int delivered;

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void aCachedAnswerAlwaysEqualsAnUncachedOne(long seed) {
    random = new Random(seed);
    bridge.createMailbox("Folders/Admin");
    LABELS.forEach(bridge::createMailbox);
    try (Mail roomy = open("256");
        Mail cramped = open("0.02");
        Mail uncached = open("0")) {
      roomy.readAhead();
      for (int step = 0; step < STEPS; step++) {
        for (int changes = random.nextInt(4); changes > 0; changes--) {
          change();
        }
        Function<Mail, Object> question = question();
        Object right = question.apply(uncached);
        assertThat(question.apply(roomy)).as("step %s", step).isEqualTo(right);
        try (Mail restarted = open("256", "1")) {
          assertThat(question.apply(restarted)).as("step %s, from disk", step).isEqualTo(right);
        }
        assertThat(question.apply(cramped)).as("step %s, cramped", step).isEqualTo(right);
        // The uncached client keeps its connections, so the server is the judge of the total.
        assertThat(roomy.overview(OverviewRequest.of("INBOX").withAllFolders(true)).total())
            .isEqualTo(bridge.allIds().size());
      }
    }
  }

  private void change() {
    List<String> ids = bridge.allIds();
    int kind = ids.size() < 5 ? -1 : random.nextInt(20);
    if (kind < 6) {
      deliver();
    } else if (kind < 10) {
      bridge.move(any(ids), any(FOLDERS));
    } else if (kind < 14) {
      bridge.setFlag(any(ids), any(List.of("\\Seen", "\\Flagged")), random.nextBoolean());
    } else if (kind < 16) {
      bridge.addLabel(any(ids), any(LABELS));
    } else if (kind < 17) {
      bridge.removeLabel(any(ids), any(LABELS));
    } else if (kind < 19) {
      bridge.destroy(any(ids));
    } else if (random.nextBoolean()) {
      bridge.resync();
    } else {
      bridge.faults().dropConnections();
    }
  }

  /** Few arrival times and sizes, so that different messages often look like copies of one. */
  private void deliver() {
    String word = any(WORDS);
    byte[] raw =
        about(any(WORDS))
            .from(word, "sender" + WORDS.indexOf(word) + "@sender.example")
            .id("m" + (1000 + delivered))
            .answering("m" + (1000 + random.nextInt(2 * ++delivered)))
            .text(any(WORDS))
            .bytes();
    Instant arrived =
        Instant.parse("2026-07-01T08:00:00Z").plusSeconds(86_400L * random.nextInt(3));
    bridge.deliver(SandboxMessage.of(any(FOLDERS), arrived, raw));
  }

  private Function<Mail, Object> question() {
    String folder = any(random.nextInt(4) == 0 ? LABELS : FOLDERS);
    boolean everywhere = random.nextBoolean();
    String since = random.nextInt(4) == 0 ? "2026-07-02" : null;
    String word = any(WORDS);
    Search search =
        Search.builder()
            .folder(folder)
            .allFolders(everywhere)
            .text(random.nextInt(2) == 0 ? word : null)
            .from(random.nextInt(4) == 0 ? any(WORDS) : null)
            .sinceDay(since)
            .unreadOnly(random.nextInt(4) == 0)
            .flaggedOnly(random.nextInt(8) == 0)
            .includeLocations(random.nextBoolean())
            .limit(2 + random.nextInt(10))
            .build();
    OverviewRequest overview =
        OverviewRequest.of(folder).withAllFolders(everywhere).withDays(since, null);
    return switch (random.nextInt(6)) {
      case 0 -> mail -> mail.overview(overview);
      case 1 -> mail -> mail.findThreadBySubject(word, false);
      default -> mail -> pages(mail, search);
    };
  }

  private static List<SearchResult> pages(Mail mail, Search search) {
    List<SearchResult> pages = new ArrayList<>();
    SearchResult page = mail.search(search);
    for (pages.add(page); page.nextCursor() != null; pages.add(page)) {
      page = mail.search(search.continuing(page.nextCursor()));
    }
    return pages;
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private Mail open(String cacheMegabytes) {
    return open(cacheMegabytes, "0");
  }

  private Mail open(String cacheMegabytes, String onDisk) {
    Map<String, String> environment = new HashMap<>(bridge.environment());
    environment.putAll(Map.of("PROTON_CACHE_ON_DISK", onDisk, "PROTON_CACHE_KEY", "k".repeat(32)));
    environment.put("PROTON_TOOL_HOME", home.toString());
    environment.put("PROTON_CACHE_MB", cacheMegabytes);
    return Mail.open(environment);
  }
}
