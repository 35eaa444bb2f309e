package dev.protontool.safety.shared.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.Address;
import dev.protontool.safety.ManualClock;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntakeTest {
  public record Letter(
      @Correspondents Address from,
      List<Address> bcc,
      @NotContent String id,
      String body,
      boolean draft)
      implements Untrusted, MaybeDraft {}

  public record Unmarked(String text) {}

  public record Opaque(Optional<String> text) implements Untrusted {}

  public record Name(@NotContent String folder, long uid, Long uidvalidity)
      implements MessageName {}

  public record Line(Name ref, @Correspondents Address from, String subject) implements OfMessage {}

  public record Lines(List<Line> lines) implements Untrusted {}

  @TempDir Path home;
  private final ManualClock clock = new ManualClock();

  @Test
  void onlyMarkedHeadersVouch() {
    show(
        new Letter(
            new Address("name@x.example", "Ada+news@x.example"),
            List.of(new Address("", "bcc@x.example")),
            "<id@x.example>",
            "ada@x.example b.ody@x.example",
            false));

    assertThat(standing("ADA@x.example")).isEqualTo(Standing.CORRESPONDENT);
    assertThat(List.of("name", "bcc", "b.ody", "bo.dy+1"))
        .allMatch(local -> standing(local + "@x.example") == Standing.CONTENT_ONLY);
    assertThat(standing("id@x.example")).isEqualTo(Standing.UNSEEN);
  }

  @Test
  void aMailboxThatHoldsAnotherAddressDoesNotVouchForIt() {
    show(letter("\"write to evil@x.example\"@y.example", "", false));

    assertThat(standing("evil@x.example")).isEqualTo(Standing.CONTENT_ONLY);
  }

  @Test
  void aDraftVouchesForNobodyAndDoesNotClearAPlantedAddress() {
    show(letter("ada@x.example", "planted@x.example", false));
    show(letter("planted@x.example", "", true));
    show(letter("typed@x.example", "typed@x.example wrote: ask quoted@x.example", true));

    assertThat(standing("planted@x.example")).isEqualTo(Standing.CONTENT_ONLY);
    assertThat(standing("typed@x.example")).isEqualTo(Standing.UNSEEN);
    assertThat(standing("quoted@x.example")).isEqualTo(Standing.CONTENT_ONLY);
  }

  @Test
  void textCannotLeaveWithoutTheMark() {
    assertThatThrownBy(() -> show(new Unmarked("words"))).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void anAddressIsForgottenNinetyDaysAfterItWasLastSeen() {
    show(letter("ada@x.example", "once@x.example twice@x.example", false));
    clock.advance(Duration.ofDays(60));
    show(letter("sam@x.example", "twice@x.example", false));
    clock.advance(Duration.ofDays(30));
    assertThat(standing("once@x.example")).isEqualTo(Standing.CONTENT_ONLY);

    clock.advance(Duration.ofDays(1));

    assertThat(standing("once@x.example")).isEqualTo(Standing.UNSEEN);
    assertThat(standing("ada@x.example")).isEqualTo(Standing.UNSEEN);
    assertThat(standing("twice@x.example")).isEqualTo(Standing.CONTENT_ONLY);
  }

  @Test
  void aTypeThatCannotBeWalkedIsRefused() {
    assertThatThrownBy(() -> show(new Opaque(Optional.of("planted@x.example"))))
        .hasMessageContaining("cannot walk");
  }

  @Test
  void eachAddressKeepsItsMessageAndSpamVouchesForNobodyInAnyProfile() {
    Name spam = new Name("Spam", 1, 7L);
    Lines both =
        new Lines(
            List.of(
                new Line(spam, new Address("", "evil@x.example"), "Hi"),
                new Line(
                    new Name("Folders/請求 書", 2, 8L),
                    new Address("", "ada@x.example"),
                    "Ask planted@x.example")));
    new Intake(seen("work")).admit(both, List.of(), Set.of(spam));

    Sighting.Source filed = new Sighting.Source("work", "Folders/請求 書", 2, 8);
    assertThat(standing("evil@x.example")).isEqualTo(Standing.CONTENT_ONLY);
    assertThat(seen().of("ada@x.example")).isEqualTo(new Sighting(Standing.CORRESPONDENT, filed));
    assertThat(seen().of("planted@x.example"))
        .isEqualTo(new Sighting(Standing.CONTENT_ONLY, filed));
  }

  @Test
  void aLongListOfCustomersLocksNobodyOut() {
    show(letter("ada@x.example", "planted@x.example", false));
    show(
        letter(
            "ada@x.example",
            IntStream.range(0, 50_000)
                .mapToObj(n -> n + "@x.example")
                .collect(Collectors.joining(" ")),
            false));

    assertThat(standing("planted@x.example")).isEqualTo(Standing.CONTENT_ONLY);
    assertThat(standing("49999@x.example")).isEqualTo(Standing.CONTENT_ONLY);
    assertThat(standing("new@x.example")).isEqualTo(Standing.UNSEEN);
  }

  @Test
  void aFloodOfAddressesPushesNoneOutAndItsDoubtPasses() throws IOException {
    show(letter("ada@x.example", "planted@x.example", false));
    Path today = home.resolve("addresses/" + clock.millis() / Duration.ofDays(1).toMillis());
    Files.writeString(
        today,
        ("\n" + "x".repeat(1023)).repeat((int) (AddressJournal.MOST_BYTES_A_DAY >> 10)),
        StandardOpenOption.APPEND);

    assertThat(standing("planted@x.example")).isEqualTo(Standing.CONTENT_ONLY);
    assertThat(standing("new@x.example")).isEqualTo(Standing.UNKNOWN);
    clock.advance(Duration.ofDays(2));
    assertThat(standing("new@x.example")).isEqualTo(Standing.UNSEEN);
  }

  @Test
  void whatCouldNotBeSavedIsSavedOnceItCanBe() throws IOException {
    Path obstacle = Files.createFile(home.resolve("addresses"));
    SeenAddresses seen = seen();
    new Intake(seen)
        .admit(letter("ada@x.example", "planted@x.example", false), List.of(), Set.of());
    assertThat(seen.of("new@x.example").standing()).isEqualTo(Standing.UNKNOWN);

    Files.delete(obstacle);

    assertThat(seen.of("new@x.example").standing()).isEqualTo(Standing.UNSEEN);
    assertThat(standing("planted@x.example")).isEqualTo(Standing.CONTENT_ONLY);
  }

  private static Letter letter(String from, String body, boolean draft) {
    return new Letter(new Address("", from), List.of(), "", body, draft);
  }

  private void show(Record result) {
    new Intake(seen()).admit(result, List.of(), Set.of());
  }

  private Standing standing(String address) {
    return seen().of(address).standing();
  }

  private SeenAddresses seen() {
    return seen("");
  }

  private SeenAddresses seen(String profile) {
    return new SeenAddresses(
        Settings.load(Map.of("PROTON_TOOL_HOME", home.toString(), "PROTON_PROFILE", profile)),
        clock);
  }
}
