package dev.protontool.sandbox;

import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.compose.Filler;
import dev.protontool.sandbox.internal.compose.Letter;
import dev.protontool.sandbox.internal.compose.Person;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A made-up account of any size, oldest first, that knows the right answer to a search. The same
 * count and seed give the same bytes. A message's content is made only when it is asked for.
 */
public final class GeneratedAccount implements Iterable<SandboxMessage> {
  /**
   * What is true of one message, decoded.
   *
   * @param number its place in the account, from 0
   * @param from as {@code Name <address>}
   * @param thread the number of its thread's first message
   * @param reference a word, such as R0000042X, that is in this message's body and in no other
   */
  public record Truth(
      int number,
      String folder,
      List<String> labels,
      List<String> flags,
      Instant arrived,
      String from,
      String subject,
      String messageId,
      int thread,
      String reference) {}

  private record Conversation(int number, Person partner, String subject, List<String> ids) {}

  private record Plan(Truth truth, Person from, Person to, List<String> earlierIds, long seed) {}

  private record Share(String folder, int weight) {}

  private static final Instant END = Instant.parse("2026-12-01T00:00:00Z");
  private static final Duration GAP = Duration.ofMinutes(47);
  private static final int OPEN_THREADS = 31;
  private static final int MAX_REFERENCES = 10;
  private static final Person ME = new Person("Me", Names.OWNER);
  private static final List<String> FOLDERS_BY_WEIGHT =
      Stream.of(
              new Share("INBOX", 35),
              new Share("Archive", 35),
              new Share("Spam", 2),
              new Share("Trash", 3),
              new Share("Folders/Admin", 5),
              new Share("Folders/Clients", 8),
              new Share("Folders/Clients/Acme", 4),
              new Share("Folders/Steuererklärung", 2),
              new Share("Folders/旅行", 1))
          .flatMap(share -> Collections.nCopies(share.weight(), share.folder()).stream())
          .toList();
  private static final List<String> LABELS =
      List.of("Labels/Work", "Labels/Receipts", "Labels/Family", "Labels/Marketing", "Labels/重要");
  private static final List<String> NAMES =
      List.of(
          "Sam Rivera",
          "Ada Okafor",
          "Jürgen Müller",
          "Zoë Martin",
          "山田 太郎",
          "Priya Nair",
          "Tom Becker",
          "Lena Fischer",
          "Ольга Иванова",
          "Chris Doyle");

  private final List<Plan> plans = new ArrayList<>();

  private GeneratedAccount(int count, long seed) {
    Random random = new Random(seed);
    List<Conversation> open = new ArrayList<>();
    for (int number = 0; number < count; number++) {
      boolean continues = !open.isEmpty() && random.nextDouble() < 0.3;
      if (!continues) {
        Person partner = person(random.nextInt(Math.max(20, count / 25)));
        open.add(
            new Conversation(
                number, partner, Filler.words(random, 3) + " #" + number, new ArrayList<>()));
      }
      if (open.size() > OPEN_THREADS) {
        open.remove(0);
      }
      Conversation thread = open.get(continues ? random.nextInt(open.size()) : open.size() - 1);
      plans.add(plan(random, number, END.minus(GAP.multipliedBy(count - number)), thread));
    }
  }

  public static GeneratedAccount of(int count, long seed) {
    if (count < 0) {
      throw new IllegalArgumentException("The count must be 0 or more, but was " + count + ".");
    }
    return new GeneratedAccount(count, seed);
  }

  /** One for each message, in the order of iteration. */
  public List<Truth> truths() {
    return plans.stream().map(Plan::truth).toList();
  }

  @Override
  public Iterator<SandboxMessage> iterator() {
    return plans.stream().map(GeneratedAccount::write).iterator();
  }

  /** Domains that differ in one digit alone would each look like a forgery of another. */
  private static Person person(int index) {
    int firm = index % 97;
    return new Person(
        NAMES.get(index % NAMES.size()),
        "person" + index + "@sender" + firm + "-" + firm + ".example");
  }

  private static Plan plan(Random random, int number, Instant arrived, Conversation thread) {
    List<String> ids = thread.ids();
    List<String> earlier =
        List.copyOf(ids.subList(Math.max(0, ids.size() - MAX_REFERENCES), ids.size()));
    boolean mine = !earlier.isEmpty() && random.nextDouble() < 0.4;
    Person from = mine ? ME : thread.partner();
    String folder =
        mine ? Names.SENT : FOLDERS_BY_WEIGHT.get(random.nextInt(FOLDERS_BY_WEIGHT.size()));
    boolean discarded = folder.equals("Trash") || folder.equals("Spam");
    List<String> labels =
        LABELS.stream().filter(label -> !discarded && random.nextDouble() < 0.05).toList();
    List<String> flags =
        Stream.of(Flags.SEEN, Flags.FLAGGED)
            .filter(flag -> random.nextDouble() < (flag.equals(Flags.SEEN) ? 0.9 : 0.02))
            .toList();
    String subject = (earlier.isEmpty() ? "" : "Re: ") + thread.subject();
    String messageId = "<m" + number + "@mail.example>";
    String reference = String.format(Locale.ROOT, "R%07dX", number);
    ids.add(messageId);
    Truth truth =
        new Truth(
            number,
            folder,
            labels,
            flags,
            arrived,
            from.decoded(),
            subject,
            messageId,
            thread.number(),
            reference);
    return new Plan(truth, from, mine ? thread.partner() : ME, earlier, random.nextLong());
  }

  private static SandboxMessage write(Plan plan) {
    Truth truth = plan.truth();
    Letter letter =
        new Letter(truth.messageId(), plan.from(), plan.to(), truth.subject(), truth.arrived())
            .after(plan.earlierIds());
    Filler.fill(
        letter,
        new Random(plan.seed()),
        "Reference " + truth.reference() + ".",
        "file-" + truth.number() + ".bin");
    return SandboxMessage.of(truth.folder(), truth.arrived(), letter.bytes())
        .withLabels(truth.labels().toArray(String[]::new))
        .withFlags(truth.flags().toArray(String[]::new));
  }
}
