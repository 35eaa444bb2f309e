package dev.protontool.mail.internal.prose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Own words, new ones or the earlier message's, are put anywhere into a quotation of any style. */
class OwnWordsPropertyTest {
  private static final List<String> VOCABULARY =
      List.of(
          "yes no the oak table Thursday or Tuesday 300 deliver we should which one please 会議"
              .split(" "));
  private static final String WROTE = "On Wed, 1 Jul 2026 at 09:00, Ada <ada@a.example> wrote:";
  private static final List<Style> STYLES =
      List.of(
          new Style(WROTE + "\n", "> "),
          new Style("Am 01.07.2026 um 09:00 schrieb Ada\n<ada@a.example>:", ">"),
          new Style("", "> > "),
          new Style(WROTE + "\n", ""),
          new Style(
              "-----Original Message-----\nFrom: Ada\nSent: 1 July 2026\nSubject: Plan\n", ""),
          new Style("1 Tem 2026 09:00 tarihinde Ada şunu yazdı:", ""));

  private record Style(String leadIn, String mark) {}

  @Property(seed = "24", tries = 500)
  void noneIsLost(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> earlier =
        Stream.generate(() -> sentence(random)).limit(3 + random.nextInt(6)).toList();
    Style style = STYLES.get(random.nextInt(STYLES.size()));
    List<String> quoted = random.nextBoolean() ? earlier : wrapped(earlier, 3 + random.nextInt(8));
    List<String> reply = new ArrayList<>(style.leadIn.lines().toList());
    int leadIn = reply.size();
    quoted.forEach(line -> reply.add(style.mark + line));
    assertThat(brief(earlier, reply))
        .as("with no own words")
        .doesNotContain(quoted.get(0) + "\n")
        .endsWith("left out]");

    List<String> own = new ArrayList<>();
    // From the end, so that each goes into the quotation and not into another answer.
    for (int at = reply.size(); at >= 0; at--) {
      if (random.nextInt(4) == 0) {
        boolean inLine = at < reply.size() && random.nextInt(3) == 0;
        String words = inLine && at < leadIn ? "not so" : ownWords(earlier, random);
        own.add(words);
        if (inLine) {
          reply.set(at, into(reply.get(at), words, random));
        } else {
          reply.add(at, (at >= leadIn && random.nextBoolean() ? style.mark : "") + words);
        }
      }
    }

    String kept = brief(earlier, reply).replaceAll("(?m)^\\[repeated.*$", "");
    List<String> left = new ArrayList<>(List.of(Words.in(kept).split(" ")));
    for (String word : Words.in(String.join(" ", own)).split(" ", 0)) {
      assertThat(word.isEmpty() || left.remove(word))
          .as(
              "%s of %s in%n%s%nafter %s gave%n%s",
              word, own, String.join("\n", reply), earlier, kept)
          .isTrue();
    }
  }

  private static String brief(List<String> earlier, List<String> reply) {
    NewWords thread = new NewWords();
    thread.of(String.join("\n", earlier), Stream.of(new Address("Ada", "ada@a.example")), "Plan");
    return thread.of("See below.\n" + String.join("\n", reply), Stream.empty(), "Re: Plan");
  }

  private static String sentence(Random random) {
    return random
        .ints(1 + random.nextInt(9), 0, VOCABULARY.size())
        .mapToObj(VOCABULARY::get)
        .collect(Collectors.joining(" ", "", random.nextBoolean() ? "?" : "."));
  }

  private static String ownWords(List<String> earlier, Random random) {
    List<String> words = List.of(earlier.get(random.nextInt(earlier.size())).split(" "));
    int from = random.nextInt(words.size());
    return switch (random.nextInt(3)) {
      case 0 -> sentence(random);
      case 1 -> String.join(" ", words);
      default ->
          String.join(" ", words.subList(from, from + 1 + random.nextInt(words.size() - from)));
    };
  }

  private static String into(String line, String words, Random random) {
    int space = line.indexOf(' ', random.nextInt(line.length() + 1));
    int at = space < 0 ? line.length() : space;
    return line.substring(0, at) + " " + words + line.substring(at);
  }

  private static List<String> wrapped(List<String> lines, int width) {
    List<String> words = List.of(String.join(" ", lines).split(" "));
    return IntStream.iterate(0, at -> at < words.size(), at -> at + width)
        .mapToObj(at -> String.join(" ", words.subList(at, Math.min(words.size(), at + width))))
        .toList();
  }
}
