package dev.protontool.safety.internal.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.Address;
import dev.protontool.safety.ManualClock;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.internal.files.PrivateFolder;
import dev.protontool.safety.internal.intake.SeenAddresses.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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
  void aFloodOfAddressesPushesNoneOutAndLeavesTheRestUnknown() {
    show(letter("ada@x.example", "planted@x.example", false));
    String flood =
        IntStream.range(0, SeenAddresses.MOST_IN_CONTENT)
            .mapToObj(n -> n + "@x.example")
            .collect(Collectors.joining(" "));

    show(letter("ada@x.example", flood, false));

    assertThat(standing("planted@x.example")).isEqualTo(Standing.CONTENT_ONLY);
    assertThat(standing("ada@x.example")).isEqualTo(Standing.CORRESPONDENT);
    assertThat(standing("new@x.example")).isEqualTo(Standing.UNKNOWN);
  }

  @Test
  void whatCouldNotBeSavedIsSavedOnceItCanBe() throws IOException {
    Path obstacle = Files.createDirectory(home.resolve("addresses.json"));
    SeenAddresses seen = seen();
    new Intake(seen)
        .admit(letter("ada@x.example", "planted@x.example", false), List.of(), Set.of());
    assertThat(seen.standing("new@x.example")).isEqualTo(Standing.UNKNOWN);

    Files.delete(obstacle);

    assertThat(seen.standing("new@x.example")).isEqualTo(Standing.UNSEEN);
    assertThat(standing("planted@x.example")).isEqualTo(Standing.CONTENT_ONLY);
  }

  private static Letter letter(String from, String body, boolean draft) {
    return new Letter(new Address("", from), List.of(), "", body, draft);
  }

  private void show(Record result) {
    new Intake(seen()).admit(result, List.of(), Set.of());
  }

  private Standing standing(String address) {
    return seen().standing(address);
  }

  private SeenAddresses seen() {
    return new SeenAddresses(new PrivateFolder(home), clock);
  }
}
