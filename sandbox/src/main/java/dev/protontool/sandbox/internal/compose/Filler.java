package dev.protontool.sandbox.internal.compose;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Random content with the sizes of real mail: 40% is long HTML, and 4% has an attachment. */
public final class Filler {
  private static final List<String> WORDS =
      List.of(
          ("account agenda approval balance booking budget contract delivery estimate feedback "
                  + "holiday invoice meeting order payment planning project quarter receipt renewal "
                  + "report review schedule shipment statement summary support ticket travel update "
                  + "Überweisung réunion café 請求書 会議 счёт")
              .split(" "));
  private static final String ROW_START =
      "<tr><td style=\"padding:12px 24px;font-family:Arial,sans-serif;color:#333\">";

  private Filler() {}

  public static String words(Random random, int count) {
    StringJoiner words = new StringJoiner(" ");
    for (int i = 0; i < count; i++) {
      words.add(WORDS.get(random.nextInt(WORDS.size())));
    }
    return words.toString();
  }

  public static void fill(Letter letter, Random random, String lastLine, String fileName) {
    if (random.nextDouble() < 0.4) {
      String rows = sentences(random, between(random, 20, 140), ROW_START, "</td></tr>\n");
      letter.html("<html><body><table>" + rows + "</table><p>" + lastLine + "</p></body></html>\n");
    } else {
      letter.text(sentences(random, between(random, 2, 14), "", "\n\n") + lastLine + "\n");
    }
    if (random.nextDouble() < 0.04) {
      byte[] content = new byte[between(random, 20_000, 150_000)];
      random.nextBytes(content);
      letter.attach(fileName, "application/octet-stream", content);
    }
  }

  private static String sentences(Random random, int count, String before, String after) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append(before).append(words(random, between(random, 8, 30))).append('.').append(after);
    }
    return text.toString();
  }

  private static int between(Random random, int least, int most) {
    return least + random.nextInt(most - least + 1);
  }
}
