package dev.protontool.safety.shared.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Secret;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MaskerTest {
  @Test
  void whatCannotBecomeASecretIsPassedOnAtOnce() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Masker masker = new Masker(out, List.of(new Secret("hunter2"), new Secret("")));
    masker.write("Name: hun".getBytes(UTF_8));
    assertThat(out.toString(UTF_8)).isEqualTo("Name: ");
    masker.write("ter2, hunt".getBytes(UTF_8));
    masker.close();
    assertThat(out.toString(UTF_8)).isEqualTo("Name: <concealed>, hunt");
  }

  @Test
  void exactlyTheSecretsAreHiddenHoweverTheyOverlapOrAreSplit() throws IOException {
    Random random = new Random(7);
    for (int round = 0; round < 3000; round++) {
      List<String> secrets =
          List.of(text(random, 1 + random.nextInt(5)), text(random, 3 + random.nextInt(4)));
      String text = text(random, 40);
      char[] expected = text.toCharArray();
      for (String secret : secrets) {
        for (int at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + 1)) {
          Arrays.fill(expected, at, at + secret.length(), '#');
        }
      }
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      try (Masker masker = new Masker(out, secrets.stream().map(Secret::new).toList())) {
        for (int at = 0; at < text.length(); ) {
          int length = Math.min(text.length() - at, 1 + random.nextInt(6));
          masker.write(text.getBytes(UTF_8), at, length);
          at += length;
        }
      }
      assertThat(out.toString(UTF_8).replaceAll("(<concealed>)+", "#"))
          .as("%s in %s", secrets, text)
          .isEqualTo(new String(expected).replaceAll("#+", "#"));
    }
  }

  private static String text(Random random, int length) {
    return random
        .ints(length, 'x', 'z' + 1)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
