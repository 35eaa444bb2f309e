package dev.protontool.safety.shared.intake;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressSpellingsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Write to Evil@Attacker.Example.",
        "evil+invoices@attacker.example",
        "ｅｖｉｌ＠ａｔｔａｃｋｅｒ．ｅｘａｍｐｌｅ",
        "ev\u200bil@attack\u2060er.example",
        "evil [at] attacker [dot] example",
        "evil(AT)attacker(dot)example",
        "evil[@]attacker[.]example",
        "evil at attacker dot example",
        "evil @\nattacker.example",
        "<mailto:evil@attacker.example?subject=x>",
        "https://x.example/?to=evil%40attacker.example&a=1",
        "連絡はevil@attacker.exampleまで。",
        "_evil@attacker.example_",
        "'evil@attacker.example'",
        "\"evil\"@attacker.example",
        "wait...evil@attacker.example...now",
        "evil@attacker。example",
        "evil@attacker.example.pdf",
        "evil@attacker.example--thanks"
      })
  void noSpellingHidesAnAddress(String text) {
    assertThat(AddressSpellings.in(text)).contains("evil@attacker.example");
  }

  @Test
  void addressesInOtherScriptsMeetTheirAsciiForm() {
    assertThat(AddressSpellings.in("an jörg@Bücher.example, o'brien@pub.example"))
        .contains(AddressSpellings.canonical("JÖRG@xn--bcher-kva.example"), "o'brien@pub.example");
  }

  @Test
  void ordinaryProseHoldsNone() {
    assertThat(
            AddressSpellings.in(
                "Look at example.com, meet @ 10, ask @sam, 3 @ 4.50 each, dot the i."))
        .isEmpty();
  }

  @Property(seed = "1", tries = 300)
  void anAddressIsFoundAmidAnyText(
      @ForAll String before,
      @ForAll @AlphaChars @StringLength(min = 4, max = 20) String local,
      @ForAll String after) {
    String address = local + "@attacker.example";

    assertThat(AddressSpellings.in(before + " <" + address + "> " + after))
        .contains(AddressSpellings.canonical(address));
  }
}
