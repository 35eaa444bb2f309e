package dev.protontool.mail;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.safety.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Each awkward message under samples/ gives what expected.json says. */
interface SampleContract extends MailFixture {
  @TestFactory
  @Execution(ExecutionMode.SAME_THREAD)
  default Stream<DynamicTest> eachSampleReadsAsExpected() throws IOException {
    return new ObjectMapper()
        .readTree(sample("expected.json"))
        .propertyStream()
        .map(
            entry ->
                DynamicTest.dynamicTest(
                    entry.getKey(), () -> check(entry.getKey(), entry.getValue())));
  }

  private void check(String file, JsonNode expected) throws IOException {
    MessageRef ref = ref(account().deliver("INBOX", START, sample(file)));
    Message message = mail().readMessage(ref);
    List<String> documents =
        mail().listAttachments(ref, false, 0).attachments().stream()
            .map(Attachment::filename)
            .toList();
    JsonNode verdicts =
        new ObjectMapper().readTree(Json.of(mail().headers(ref, false))).get("verdicts");
    assertThat(message.row().documents()).isEqualTo(documents);
    for (Map.Entry<String, JsonNode> point : expected.properties()) {
      JsonNode value = point.getValue();
      List<String> values = value.valueStream().map(JsonNode::asText).toList();
      switch (point.getKey()) {
        case "subject" -> assertThat(message.row().subject()).isEqualTo(value.asText());
        case "body_has" -> assertThat(message.body()).contains(values);
        case "body_lacks" -> assertThat(message.body()).doesNotContain(values);
        case "documents" -> assertThat(documents).isEqualTo(values);
        case "not_documents" -> assertThat(documents.toString()).doesNotContain(values);
        case "found_by_text" ->
            values.forEach(
                term ->
                    assertThat(found(Search.builder().text(term)))
                        .containsExactly(message.row().subject()));
        case "attachment_has" ->
            value.forEachEntry(
                (name, text) ->
                    assertThat(mail().readAttachment(ref, AttachmentChoice.named(name)).text())
                        .contains(text.asText()));
        case "verdicts" ->
            value.forEachEntry(
                (check, verdict) -> assertThat(verdicts.get(check)).isEqualTo(verdict));
        case "verdicts_not" ->
            value.forEachEntry(
                (check, verdict) -> assertThat(verdicts.path(check)).isNotEqualTo(verdict));
        default -> throw new AssertionError("unknown expectation " + point.getKey());
      }
    }
  }

  private static byte[] sample(String name) throws IOException {
    try (InputStream in = SampleContract.class.getResourceAsStream("/samples/" + name)) {
      return in.readAllBytes();
    }
  }
}
