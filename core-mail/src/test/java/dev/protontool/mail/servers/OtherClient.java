package dev.protontool.mail.servers;

import static dev.protontool.mail.servers.TestLetter.about;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A phone and a mail program that add, move, restore and trash mail at random, and lose none. */
public final class OtherClient {
  public static final List<String> FOLDERS = List.of("INBOX", "Archive", "Trash", "Folders/Admin");

  private final SandboxBridge bridge;
  private final Random random;
  private final Map<String, String> subjects = new HashMap<>();
  private final List<String> delivered = new ArrayList<>();
  private final StringBuilder story = new StringBuilder();
  private int count;

  public OtherClient(SandboxBridge bridge, Random random) {
    this.bridge = bridge;
    this.random = random;
  }

  /** The subjects of its mail, each of which starts with "live". */
  public List<String> delivered() {
    return delivered;
  }

  /** What has happened since {@link #removeAll}, for the message of a failure. */
  public synchronized String story() {
    return story.toString();
  }

  public synchronized void tell(String event) {
    story.append("\n").append(event);
  }

  /** A message that is put back has a new ID, so only its subject tells it. */
  public String subjectOf(String id) {
    return subjects.computeIfAbsent(
        id,
        unused ->
            new String(bridge.raw(id), ISO_8859_1)
                .lines()
                .filter(line -> line.startsWith("Subject: "))
                .findFirst()
                .orElseThrow()
                .substring("Subject: ".length()));
  }

  /** Its mail as Proton holds it. */
  public List<String> live() {
    return bridge.allIds().stream().filter(id -> subjectOf(id).startsWith("live")).toList();
  }

  /** Few arrival times and sizes, so that different messages often look like copies of one. */
  public String deliver(String folder, int padding) {
    String subject = "live" + (100_000 + count++);
    SandboxMessage message =
        SandboxMessage.of(
            folder,
            Instant.parse("2026-07-01T08:00:00Z").plusSeconds(random.nextInt(1 + delivered.size())),
            about(subject).id(subject).text("Hello.\n".repeat(1 + padding / 8)).bytes());
    int extra = random.nextInt(8);
    String id =
        bridge.deliver(
            extra == 0
                ? message.withFlags("\\Flagged")
                : extra == 1 && !folder.equals("Trash")
                    ? message.withLabels("Labels/Work")
                    : message);
    if (delivered.size() < 20) {
      tell("%s arrives %s".formatted(subject, bridge.mailboxesOf(id)));
    }
    delivered.add(subjectOf(id));
    return id;
  }

  /** Does one thing, most often to one of the {@code favourites}, and gives the message's ID. */
  public String act(List<String> favourites, String favouriteFolder) {
    List<String> there = favourites.stream().filter(bridge::exists).toList();
    List<String> ids = there.isEmpty() || random.nextInt(4) == 0 ? live() : there;
    int kind = random.nextInt(10);
    if (ids.isEmpty() || kind == 0) {
      return deliver("INBOX", 0);
    }
    String id = any(ids);
    String target = random.nextBoolean() ? favouriteFolder : any(FOLDERS);
    if (kind == 1) {
      tell("a phone marks " + subjectOf(id));
      bridge.setFlag(id, "\\Seen", random.nextBoolean());
    } else if (kind < 6) {
      tell("a phone moves %s to %s".formatted(subjectOf(id), target));
      bridge.move(id, target);
    } else {
      file(List.of(id), target);
    }
    return id;
  }

  /** Moves or copies through Bridge those that the target lacks. */
  public void file(List<String> ids, String target) {
    List<String> there = bridge.ids(target);
    for (String source : FOLDERS) {
      List<String> shown = bridge.ids(source);
      List<Long> uids =
          ids.stream()
              .filter(id -> shown.contains(id) && !there.contains(id) && bridge.exists(id))
              .filter(id -> bridge.mailboxesOf(id).contains(source))
              .map(id -> bridge.uid(source, id))
              .toList();
      if (!uids.isEmpty() && !source.equals(target)) {
        String verb = random.nextBoolean() ? "MOVE" : "COPY";
        tell(
            "%s of %s from %s to %s"
                .formatted(verb, ids.size() == 1 ? subjectOf(ids.get(0)) : uids, source, target));
        NaiveClient.transfer(bridge, verb, source, uids, target);
      }
    }
  }

  public synchronized void removeAll() {
    live().forEach(bridge::destroy);
    delivered.clear();
    story.setLength(0);
  }

  public <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
