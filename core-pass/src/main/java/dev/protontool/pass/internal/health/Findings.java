package dev.protontool.pass.internal.health;

import com.nulabinc.zxcvbn.Zxcvbn;
import dev.protontool.pass.FieldKind;
import dev.protontool.pass.PasswordHealth;
import dev.protontool.pass.PasswordHealth.Counts;
import dev.protontool.pass.PasswordHealth.Login;
import dev.protontool.pass.internal.fields.ItemFields;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.sites.Origin;
import dev.protontool.pass.internal.sites.Site;
import dev.protontool.safety.shared.files.Fingerprints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges logins one by one. It keeps no password, and no order that depends on one's value. */
final class Findings {
  private static final Comparator<Login> BY_TITLE =
      Comparator.comparing(Login::title, String.CASE_INSENSITIVE_ORDER).thenComparing(Login::id);

  /** On zxcvbn's scale of 0 to 4: a hundred million guesses or more. */
  private static final int LEAST_GOOD_SCORE = 3;

  /** zxcvbn's time grows much faster than the length. */
  private static final int MOST_SCORED = 40;

  private static final int LONGEST_TITLE = 200;

  private final Zxcvbn zxcvbn = new Zxcvbn();
  private final String salt = UUID.randomUUID().toString();
  private final Map<String, List<Login>> byPassword = new HashMap<>();
  private final List<Login> weak = new ArrayList<>();
  private final List<Login> plainHttp = new ArrayList<>();
  private final List<Login> withoutTotp = new ArrayList<>();
  private int checked;
  private int withoutPassword;
  private int excluded;

  void judge(String shareId, ItemContent item) {
    String password = item.text("password");
    if (item.skipsHealthCheck()) {
      excluded++;
      return;
    }
    if (password.isEmpty()) {
      withoutPassword++;
      return;
    }
    checked++;
    Login login = new Login(0, start(item.title(), LONGEST_TITLE), item.id(), shareId);
    List<Origin> origins =
        item.urls().stream().flatMap(url -> Site.parse(url).stream()).map(Site::origin).toList();
    byPassword
        .computeIfAbsent(Fingerprints.of(salt + password), key -> new ArrayList<>())
        .add(login);
    if (isWeak(password, item, origins)) {
      weak.add(login);
    }
    if (origins.stream().anyMatch(origin -> !origin.isEncrypted())) {
      plainHttp.add(login);
    }
    if (ItemFields.of(item).list().fields().stream()
        .noneMatch(field -> field.kind() == FieldKind.TOTP)) {
      withoutTotp.add(login);
    }
  }

  PasswordHealth soFar(String cursor) {
    return new PasswordHealth(
        counts(reused()), List.of(), List.of(), List.of(), List.of(), false, cursor, null);
  }

  PasswordHealth result(@Nullable String warning) {
    List<Login> reused = reused();
    return new PasswordHealth(
        counts(reused),
        reused,
        sorted(weak),
        sorted(plainHttp),
        sorted(withoutTotp),
        warning == null,
        null,
        warning);
  }

  /** Whoever guesses knows the site and the user, and tries those words first. */
  private boolean isWeak(String password, ItemContent item, List<Origin> origins) {
    List<String> known =
        Stream.concat(
                Stream.of(item.title(), item.text("username"), item.text("email"))
                    .flatMap(text -> Stream.of(text, text.replaceFirst("(?s)@.*", ""))),
                origins.stream().map(Origin::name))
            .filter(word -> !word.isEmpty())
            .toList();
    return zxcvbn.measure(start(password, MOST_SCORED), known).getScore() < LEAST_GOOD_SCORE;
  }

  private List<Login> reused() {
    List<List<Login>> groups =
        byPassword.values().stream()
            .filter(group -> group.size() > 1)
            .map(Findings::sorted)
            .sorted(
                Comparator.<List<Login>>comparingInt(group -> -group.size())
                    .thenComparing(group -> group.get(0), BY_TITLE))
            .toList();
    List<Login> numbered = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      for (Login login : groups.get(i)) {
        numbered.add(new Login(i + 1, login.title(), login.id(), login.shareId()));
      }
    }
    return List.copyOf(numbered);
  }

  private Counts counts(List<Login> reused) {
    return new Counts(
        checked,
        reused.size(),
        weak.size(),
        plainHttp.size(),
        withoutTotp.size(),
        withoutPassword,
        excluded);
  }

  private static List<Login> sorted(List<Login> logins) {
    return logins.stream().sorted(BY_TITLE).toList();
  }

  private static String start(String text, int characters) {
    return text.codePointCount(0, text.length()) <= characters
        ? text
        : text.substring(0, text.offsetByCodePoints(0, characters));
  }
}
