package dev.protontool.safety.shared.vault;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AccessPolicyTest {
  private static final String KEY = "PROTON_PASS_ACCESS_POLICY";
  private static final String ITEM = "{'share_id':'S','item_id':'I','fields':['password','本番.鍵']}";
  private static final List<String> IDS = List.of("ab", "AB", "ab==");
  private static final List<String> NAMES = List.of("password", "Password", "本番.\"鍵\"");

  @TempDir Path home;

  @Test
  void withoutAPolicyEverythingIsAllowedWithNoLimit() {
    AccessPolicy none = load(Map.of());
    assertThat(none.allows("S", "I", "password")).isTrue();
    assertThat(none.readsPerMinute()).isEmpty();
  }

  @Test
  void shareItemAndFieldMatchExactly() {
    AccessPolicy policy = parse("\uFEFF{\r\n'allowed_items':[" + ITEM + "]}\r\n");
    assertThat(policy.allows("S", "I", "本番.鍵")).isTrue();
    assertThat(
            List.of(
                policy.allows("s"),
                policy.allows("S", "i"),
                policy.allows("S", "I", "Password"),
                policy.allows("S", "I", "鍵")))
        .containsOnly(false);
    assertThat(policy.readsPerMinute()).hasValue(10);
  }

  @Test
  void aNameThatWasSavedDecomposedAllowsTheFieldThatItLooksLike() {
    AccessPolicy policy =
        parse("{'allowed_items':[" + ITEM.replace("password", "cle\u0301") + "]}");
    assertThat(policy.allows("S", "I", "clé")).isTrue();
    assertThat(policy.allows("S", "I", "cle")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2027-01-01T09:00:00+09:00", "2027-01-01 00:00:00Z", "2027-01-01T05:30+0530"})
  void itEndsAtItsExpiryInItsOwnZone(String time) {
    AccessPolicy policy = parse("{'allowed_items':[],'expires_at':'" + time + "'}");
    Instant expiry = Instant.parse("2027-01-01T00:00:00Z");
    policy.requireInForce(expiry.minusMillis(1));
    assertThatThrownBy(() -> policy.requireInForce(expiry)).hasMessageContaining("expired");
    assertThat(policy.cap(Instant.MAX)).isEqualTo(expiry);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ` `|set but empty
          policy.json|not a file name
          {'allowed_items':[]} {}|not valid JSON
          []|must be an object
          {}|allowed_items is required
          {'allowed_items':[],'allowed_items':[]}|repeats the key 'allowed_items'
          {'allowed_items':[],'expires':1}|unknown key "expires"
          {'allowed_items':[ITEM,ITEM]}|allowed_items[1] repeats
          {'allowed_items':[{'share_id':'S','item_id':'I','fields':['a'],'field':1}]}|unknown key "field"
          {'allowed_items':[{'share_id':'../x','item_id':'I','fields':['a']}]}|allowed_items[0].share_id
          {'allowed_items':[{'share_id':'S','fields':['a']}]}|allowed_items[0].item_id
          {'allowed_items':[{'share_id':'S','item_id':'I','fields':[]}]}|fields must be a list
          {'allowed_items':[{'share_id':'S','item_id':'I','fields':['a','a']}]}|fields repeats "a"
          {'allowed_items':[{'share_id':'S','item_id':'I','fields':[1]}]}|each name
          {'allowed_items':[{'share_id':'S','item_id':'I','fields':['\uFFFD']}]}|LC_ALL
          {'allowed_items':[],'max_reads_per_minute':0}|max_reads_per_minute
          {'allowed_items':[],'max_reads_per_minute':1001}|max_reads_per_minute
          {'allowed_items':[],'max_reads_per_minute':1.5}|max_reads_per_minute
          {'allowed_items':[],'max_reads_per_minute':'5'}|max_reads_per_minute
          {'allowed_items':[],'expires_at':'2027-01-01T00:00:00'}|expires_at
          {'allowed_items':[],'expires_at':null}|expires_at
          """)
  void aBadPolicyIsRefusedWithItsKey(String policy, String cause) {
    assertThatThrownBy(() -> parse(policy.replace("ITEM", ITEM)))
        .hasMessageContainingAll(KEY, cause);
  }

  @Property(seed = "1", tries = 200)
  void itAllowsWhatItListsAndNoOtherCombination(
      @ForAll Set<@IntRange(max = 26) Integer> listed, @ForAll boolean pretty) throws IOException {
    List<Map<String, Object>> items =
        listed.stream()
            .collect(groupingBy(n -> n / 3, mapping(n -> NAMES.get(n % 3), toList())))
            .entrySet()
            .stream()
            .map(
                item ->
                    Map.of(
                        "share_id", IDS.get(item.getKey() / 3),
                        "item_id", IDS.get(item.getKey() % 3),
                        "fields", item.getValue()))
            .toList();
    ObjectMapper json = new ObjectMapper().configure(SerializationFeature.INDENT_OUTPUT, pretty);

    AccessPolicy policy = PolicyText.parse(json.writeValueAsString(Map.of("allowed_items", items)));

    for (int n = 0; n < 27; n++) {
      assertThat(policy.allows(IDS.get(n / 9), IDS.get(n / 3 % 3), NAMES.get(n % 3)))
          .isEqualTo(listed.contains(n));
    }
  }

  @Property(seed = "1", tries = 1000)
  void aSlipOfOneCharacterIsRefusedOrStillHoldsEveryLimit(
      @ForAll @IntRange(max = 999) int place,
      @ForAll @Chars({' ', '"', ',', 'x', '}', ']'}) char slip) {
    String meant =
        "{'allowed_items':[%s],'max_reads_per_minute':5,'expires_at':'2027-01-01T00:00:00Z'}"
            .formatted(ITEM)
            .replace('\'', '"');
    int at = place % meant.length();
    AccessPolicy policy;
    try {
      policy = PolicyText.parse(meant.substring(0, at) + slip + meant.substring(at + 1));
    } catch (ToolException e) {
      assertThat(e).hasMessageStartingWith(KEY);
      return;
    }

    assertThat(policy.allows("S", "I", "note")).isFalse();
    assertThat(policy.allows("S", "other")).isFalse();
    assertThat(policy.readsPerMinute()).hasValue(5);
    assertThat(policy.cap(Instant.MAX)).isEqualTo("2027-01-01T00:00:00Z");
  }

  @Test
  void itsLimitsAreExact() {
    assertThat(parse(items(1000, 1)).allows("S", "999", "0")).isTrue();
    assertThat(parse(items(1, 32)).allows("S", "0", "31")).isTrue();
    assertThatThrownBy(() -> parse(items(1001, 1))).hasMessageContaining("at most 1000");
    assertThatThrownBy(() -> parse(items(1, 33))).hasMessageContaining("1 to 32");
    assertThatThrownBy(() -> parse(items(1000, 32))).hasMessageContaining("64 KiB");
  }

  @Test
  void theSettingsFileMayHoldItAsAnObjectButNotEmpty() throws IOException {
    Files.writeString(
        home.resolve("settings.json"),
        ("{'" + KEY + "':{'allowed_items':[" + ITEM + "]}}").replace('\'', '"'));
    assertThat(load(Map.of()).shares()).hasValue(Set.of("S"));
    assertThatThrownBy(() -> load(Map.of(KEY, ""))).hasMessageContaining("empty");
    Files.writeString(home.resolve("settings.json"), "{\"" + KEY + "\":\"\"}");
    assertThatThrownBy(() -> load(Map.of())).hasMessageContaining("empty");
  }

  private static String items(int count, int fields) {
    List<String> names = IntStream.range(0, fields).mapToObj(i -> "'" + i + "'").toList();
    return "{'allowed_items':"
        + IntStream.range(0, count)
            .mapToObj(i -> "{'share_id':'S','item_id':'" + i + "','fields':" + names + "}")
            .toList()
        + "}";
  }

  private AccessPolicy parse(String singleQuoted) {
    return load(Map.of(KEY, singleQuoted.replace('\'', '"')));
  }

  private AccessPolicy load(Map<String, String> variables) {
    Map<String, String> environment = new HashMap<>(variables);
    environment.put("PROTON_TOOL_HOME", home.toString());
    return AccessPolicy.of(Settings.load(environment));
  }
}
