package dev.protontool.pass;

import static dev.protontool.sandbox.pass.SandboxItem.Content.HIDDEN;
import static dev.protontool.sandbox.pass.SandboxItem.Content.TEXT;
import static dev.protontool.sandbox.pass.SandboxItem.Content.TIMESTAMP;
import static dev.protontool.sandbox.pass.SandboxItem.Content.TOTP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SampleVaults;
import dev.protontool.sandbox.pass.SandboxItem;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FieldsTest extends PassFixture {
  private static final String SEED = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";
  private static final String OTHER_SEED = "JBSWY3DPEHPK3PXP";
  private static final SandboxItem LOGIN = SandboxItem.login("Shop");

  @ParameterizedTest
  @ValueSource(strings = {" pad ", "line\r\n", "鍵🔑\"\\\0"})
  void aValueIsExactAndTakesOneRun(String value) {
    FieldValue read = open().readField(only(LOGIN.with("password", value)), "password", REASON);
    assertThat(read.value().reveal()).isEqualTo(value);
    assertThat(sandbox.roundTrips()).containsExactly("item view");
  }

  @Test
  void aValueShowsInItsJsonButNotInItsString() {
    FieldValue read =
        open().readField(only(LOGIN.with("password", "hunter22")), "password", REASON);
    assertThat(Json.of(read)).isEqualTo("{\"field\":\"password\",\"value\":\"hunter22\"}");
    assertThat(read.toString()).doesNotContain("hunter22");
    assertThat(read.kind()).isEqualTo(FieldKind.PASSWORD);
  }

  @Test
  void everyTypeListsItsFilledFieldsWithTheirKindsInOneRun() {
    assertThat(fields(SampleVaults.SHOP))
        .containsExactly(
            "title text",
            "username text",
            "password password",
            "totp totp",
            "urls text",
            "Recovery code hidden");
    assertThat(sandbox.roundTrips()).containsExactly("item view");
    assertThat(fields(SandboxItem.creditCard("C").with("number", "4").with("pin", "1")))
        .contains("number card_number", "pin hidden");
    assertThat(fields(SandboxItem.sshKey("S").with("private_key", "k")))
        .contains("private_key private_key");
    assertThat(fields(SandboxItem.alias("A").withNote("n").withField("Due", TIMESTAMP, "1")))
        .containsExactly("title text", "note text", "Due timestamp");
    assertThat(
            fields(
                SandboxItem.identity("I")
                    .with("floor", "3")
                    .withDetail("Shoe", TEXT, "")
                    .withSection("Tax", "id", HIDDEN, "9")))
        .containsExactly("title text", "floor text", "Shoe text", "Tax.id hidden");
  }

  @Test
  void aBuiltInFieldWinsAndCaseMatters() {
    SandboxItem item =
        LOGIN
            .with("password", "real")
            .withField("password", TEXT, "twin")
            .withField("Password", TEXT, "upper");
    assertThat(read(item, "password")).isEqualTo("real");
    assertThat(read(item, "Password")).isEqualTo("upper");
  }

  @Test
  void aNameIsMatchedWholeAndAnUnknownOneGetsTheNamesThatExist() {
    SandboxItem item =
        SandboxItem.wifi("Net")
            .withSection("Prod", "password", HIDDEN, "prod")
            .withSection("本番", "パス ワード", HIDDEN, "値")
            .withField("Password", TEXT, "upper");
    assertThat(refusal(ErrorCode.NOT_FOUND, () -> read(item, "password")))
        .contains("\"Prod.password\"", "\"Password\"")
        .doesNotContain("upper");
    assertThat(read(item, "本番.パス ワード")).isEqualTo("値");
  }

  @Test
  void twoCustomFieldsOfOneNameAreAmbiguous() {
    refusal(
        ErrorCode.AMBIGUOUS,
        () -> read(LOGIN.withField("Key", TEXT, "1").withField("Key", HIDDEN, "2"), "Key"));
    refusal(
        ErrorCode.AMBIGUOUS,
        () ->
            read(
                SandboxItem.custom("C")
                    .withSection("a.b", "c", TEXT, "1")
                    .withSection("a", "b.c", TEXT, "2"),
                "a.b.c"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2.1.4", "2.2.1"})
  void totpIsTheCodeOfExactlyThatField(String version) {
    sandbox.setVersion(version);
    now.set(Instant.ofEpochSecond(59));
    SandboxItem shadowed =
        LOGIN
            .with("totp_uri", SEED)
            .withField("TOTP", TOTP, OTHER_SEED)
            .withField("totp", TOTP, OTHER_SEED);
    assertThat(read(shadowed, "totp")).isEqualTo("287082");
    assertThat(sandbox.roundTrips()).containsExactly("item view");
    assertThat(read(shadowed, "TOTP")).matches("[0-9]{6}").isNotEqualTo("287082");
    assertThat(read(SandboxItem.custom("C").withSection("Prod", "2FA", TOTP, SEED), "Prod.2FA"))
        .isEqualTo("287082");
  }

  /** The first three are RFC 6238's own. */
  @ParameterizedTest
  @CsvSource({
    "otpauth://totp/a?secret=" + SEED + "&digits=8,94287082",
    "otpauth://totp/a?algorithm=sha256&digits=8&secret="
        + SEED
        + "GEZDGNBVGY3TQOJQGEZA%3D%3D%3D%3D,46119246",
    "otpauth://totp/a?algorithm=SHA512&digits=8&secret=" + SEED + SEED + SEED + "GEZDGNA,90693936",
    "otpauth://totp/a?period=60&secret=" + SEED + ",755224",
    "gezd gnbv gy3t qojq gezd gnbv gy3t qojq,287082"
  })
  void aCodeFollowsTheOptionsOfItsKey(String stored, String code) {
    now.set(Instant.ofEpochSecond(59));
    assertThat(read(LOGIN.with("totp_uri", stored), "totp")).isEqualTo(code);
  }

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  void anOddKeyGivesTheCodeThatProtonShows(PassSession session) {
    sandbox.setSession(session);
    now.set(Instant.ofEpochSecond(1_700_000_000));
    String uri = "otpauth://totp/a?secret=" + OTHER_SEED;
    Map<String, String> codes =
        Map.of(
            OTHER_SEED + "J",
            "324550",
            OTHER_SEED + "JBSWY3DPE",
            "150598",
            SEED + "G",
            "921300",
            uri + "&algorithm=null&digits=null&period=null",
            "324550",
            uri + "&DIGITS=8",
            "324550",
            "my-secret 0189!",
            "769250");
    codes.forEach(
        (key, code) ->
            assertThat(read(LOGIN.with("totp_uri", key), "totp")).as(key).isEqualTo(code));
    assertThat(sandbox.roundTrips()).hasSize(codes.size()).containsOnly("item view");
  }

  @ParameterizedTest
  @EnumSource(names = {"USER", "TOKEN", "AGENT"})
  void anAliasGivesItsAddress(PassSession session) {
    sandbox.setSession(session);
    assertThat(read(SandboxItem.alias("News").withAliasEmail("n@alias.example"), "alias_email"))
        .isEqualTo("n@alias.example");
    assertThat(sandbox.roundTrips()).containsExactly("item view");
  }

  @Test
  void noNameGivesTheSeed() {
    refusal(ErrorCode.NOT_FOUND, () -> read(LOGIN.with("totp_uri", SEED), "totp_uri"));
    refusal(ErrorCode.NOT_FOUND, () -> read(LOGIN.withField("totp", TEXT, SEED), "totp"));
    for (String key : List.of("otpauth://hotp/a?secret=" + SEED, "steam://" + SEED, "--")) {
      assertThat(refusal(ErrorCode.FAILED, () -> read(LOGIN.with("totp_uri", key), "totp")))
          .doesNotContain(SEED);
    }
  }

  @Test
  void anIdMayStartWithADash() {
    assertThat(read(LOGIN.withId("--" + "a".repeat(84) + "==").withField("-x", TEXT, "dash"), "-x"))
        .isEqualTo("dash");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../x", "--help", "", "a b", "a/b==", "a\n", "é", "a=b"})
  void anIdOfAnotherShapeIsRefused(String id) {
    assertThat(refusal(ErrorCode.BAD_ARGUMENT, () -> new ItemRef(id, "I"))).contains("share_id");
    assertThat(refusal(ErrorCode.BAD_ARGUMENT, () -> new ItemRef("S", id))).contains("item_id");
  }

  @Test
  void reasonsAndNamesAreMeasuredInCodePoints() {
    Pass pass = open();
    for (String reason : List.of("  four  ", "x".repeat(301), "a nul\0", "🔑".repeat(4))) {
      assertThat(
              refusal(ErrorCode.BAD_ARGUMENT, () -> pass.readField(SHOP_REF, "password", reason)))
          .contains("reason");
    }
    for (String field : List.of("", "x".repeat(101), "a\tb")) {
      assertThat(refusal(ErrorCode.BAD_ARGUMENT, () -> pass.readField(SHOP_REF, field, REASON)))
          .contains("field");
    }
    assertThat(sandbox.calls()).isEmpty();

    sandbox.setSession(PassSession.AGENT);
    String longest = "$(id)'\"" + "🔑".repeat(293);
    pass.readField(
        only(LOGIN.withField("🔑".repeat(100), TEXT, "v")), "🔑".repeat(100), " " + longest + "\n");
    assertThat(sandbox.calls().get(1).environment())
        .containsEntry("PROTON_PASS_AGENT_REASON", longest);
  }

  private String read(SandboxItem item, String field) {
    return open().readField(only(item), field, REASON).value().reveal();
  }

  private List<String> fields(SandboxItem item) {
    return open().listFields(only(item), REASON).fields().stream()
        .map(field -> field.name() + " " + field.kind())
        .toList();
  }
}
