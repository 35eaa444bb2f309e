package dev.protontool.mcp.common.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CallTest {
  private static final Tool TOOL =
      tool(
          Parameter.text("term", ""),
          Parameter.flag("dry_run", ""),
          Parameter.number("uid", ""),
          Parameter.numbers("uids", ""));

  @ParameterizedTest
  @ValueSource(strings = {"5", "5.0", "'5'", "' 5 '"})
  void aNumberMayBeSpelledAsText(String json) throws IOException {
    assertThat(call("{'uid':" + json + "}").number("uid")).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"false", "'false'", "'False'", "0"})
  void falseIsFalseInEverySpelling(String json) throws IOException {
    assertThat(call("{'dry_run':" + json + "}").flag("dry_run", true)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"[4,2]", "['4','2']", "'4,2'", "'4, 2,'", "'[4, 2]'", "'[\\'4\\',\\'2\\']'"})
  void aListMayBeAnArrayOrText(String json) throws IOException {
    assertThat(call("{'uids':" + json + "}").numbers("uids")).containsExactly(4L, 2L);
  }

  @Test
  void oneNumberIsAListOfOne() throws IOException {
    assertThat(call("{'uids':7}").numbers("uids")).containsExactly(7L);
  }

  @Test
  void aNumberIsGoodText() throws IOException {
    assertThat(call("{'term':2026}").text("term")).isEqualTo("2026");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'term':null,'dry_run':null,'uid':null,'uids':null}",
        "{'term':'','dry_run':'','uid':'','uids':''}",
        "{'uids':[]}",
        "{'uids':'[]'}"
      })
  void nullAndEmptyMeanAbsent(String json) throws IOException {
    Call call = call(json);
    assertThat(TOOL.parameters()).noneMatch(parameter -> call.has(parameter.name()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'uid':'five'", "'uid':5.5", "'uid':true", "'uid':[5]", "'uid':99999999999999999999",
        "'uids':'1:5'", "'uids':'1-5'", "'uids':[1,null]", "'uids':[[1]]", "'uids':{}",
        "'dry_run':'maybe'", "'dry_run':2", "'term':['a']", "'term':{}"
      })
  void aValueOfAnotherTypeIsRefusedByName(String pair) {
    assertThatThrownBy(() -> call("{" + pair + "}"))
        .isInstanceOfSatisfying(
            ToolException.class, e -> assertThat(e.code()).isEqualTo(ErrorCode.BAD_ARGUMENT))
        .hasMessageStartingWith(pair.substring(1, pair.indexOf("':")) + " must be ");
  }

  @Test
  void anUnknownArgumentIsRefusedNamingTheKnownOnes() {
    assertThatThrownBy(() -> call("{'dryrun':true}"))
        .hasMessage("try has no argument \"dryrun\". Its arguments are: term, dry_run, uid, uids.");
  }

  @Test
  void aHugeValueIsNotEchoedWhole() {
    assertThatThrownBy(() -> call("{'uid':'" + "x".repeat(10_000) + "'}"))
        .message()
        .hasSizeLessThan(120);
  }

  @Test
  void aNumberPastAnIntDoesNotWrapAround() throws IOException {
    Call call = call("{'uid':4294967301}");
    assertThatThrownBy(() -> call.integer("uid", 0)).hasMessageContaining("out of range");
  }

  @Test
  void exactlyOneOfTwoAlternativesIsNeeded() {
    assertThatThrownBy(() -> call("{}").requireOneOf("uid", "uids"))
        .hasMessage("try needs uid or uids.");
    assertThatThrownBy(() -> call("{'uid':1,'uids':[2]}").requireOneOf("uid", "uids"))
        .hasMessage("Give uid or uids, not both.");
  }

  @Test
  void aRequiredArgumentIsInTheSchemaAndEnforced() {
    Tool strict = tool(Parameter.number("uid", "").asRequired());
    assertThat(strict.inputSchema()).containsEntry("required", List.of("uid"));
    assertThatThrownBy(() -> new Call(strict, Map.of("uid", ""), Progress.NONE))
        .hasMessage("try needs uid.");
  }

  @ParameterizedTest
  @MethodSource("listsOfTexts")
  void aListOfTextsMayBeAnArrayOrText(Object sent) {
    assertThat(labels(sent).texts("labels")).containsExactly("[Old] Work", "Smith, Sam");
  }

  static Stream<Object> listsOfTexts() {
    return Stream.of(
        List.of("[Old] Work", "", "Smith, Sam"),
        " [\"[Old] Work\", \"Smith, Sam\"]",
        "[Old] Work, \"Smith, Sam\",");
  }

  @Test
  void aStringOfAddressesCanBeHadWhole() {
    String addresses = "\"Smith, Sam\" <sam@x.example>, ada@y.example";
    assertThat(labels(addresses).unsplit("labels")).containsExactly(addresses);
  }

  @Test
  void anEmptyListOfTextsIsAbsentAndANestedOneIsRefused() {
    assertThat(List.of("", " ", "[]", List.of(), List.of("")))
        .noneMatch(sent -> labels(sent).has("labels"));
    assertThatThrownBy(() -> labels(List.of(Map.of()))).hasMessageStartingWith("labels must be");
  }

  @Test
  void anUnlistedArgumentIsAcceptedButNotOffered() {
    Tool lenient = tool(Parameter.flag("confirmed", "").unlisted());
    assertThat(lenient.inputSchema()).containsEntry("properties", Map.of());
    assertThat(new Call(lenient, Map.of("confirmed", true), Progress.NONE).flag("confirmed"))
        .isTrue();
  }

  private static Call labels(Object sent) {
    return new Call(tool(Parameter.texts("labels", "")), Map.of("labels", sent), Progress.NONE);
  }

  private static Call call(String json) throws IOException {
    Map<String, Object> arguments =
        new ObjectMapper().readValue(json.replace('\'', '"'), new TypeReference<>() {});
    return new Call(TOOL, arguments, Progress.NONE);
  }

  private static Tool tool(Parameter... parameters) {
    return new Tool(
        "try", "Try", "", new Hints(true, false, true, false), List.of(parameters), call -> null);
  }
}
