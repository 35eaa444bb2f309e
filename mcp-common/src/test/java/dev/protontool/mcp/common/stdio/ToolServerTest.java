package dev.protontool.mcp.common.stdio;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Hints;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.mcp.common.tools.Reply;
import dev.protontool.mcp.common.tools.Tool;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class ToolServerTest {
  private static final String INITIALIZE =
      "{'jsonrpc':'2.0','id':0,'method':'initialize','params':{'protocolVersion':'2025-06-18','capabilities':{},'clientInfo':{'name':'test','version':'1'}}}";
  private static final String PING = "{'jsonrpc':'2.0','id':'last','method':'ping'}";

  record Said(String text) {}

  private Function<Call, Reply> handler = call -> Reply.of(new Said(call.text("text", "")));

  @Test
  void aResultIsTextAndStructuredContentInAnyScript() throws Exception {
    JsonNode result = afterInitialize(call(1, "請求書 😀")).get(0).path("result");

    assertThat(result.at("/content/0/text").asText()).isEqualTo("{\"text\":\"請求書 😀\"}");
    assertThat(result.at("/structuredContent/text").asText()).isEqualTo("請求書 😀");
    assertThat(result.path("isError").asBoolean()).isFalse();
  }

  @Test
  void aDecimalGivenForTextKeepsItsDigits() throws Exception {
    JsonNode reply = afterInitialize(call(1, "x").replace("'x'", "1.10")).get(0);
    assertThat(reply.at("/result/structuredContent/text").asText()).isEqualTo("1.10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                                | -32700 | none
          {'jsonrpc':                                                       | -32700 | none
          {} {}                                                             | -32700 | none
          [1e99999999999]                                                   | -32700 | none
          null                                                              | -32600 | none
          [{'jsonrpc':'2.0','id':1,'method':'ping'}]                        | -32600 | none
          {'id':1,'method':'ping'}                                          | -32600 | 1
          {'jsonrpc':'2.0','id':1}                                          | -32600 | 1
          {'jsonrpc':'2.0','id':1,'method':''}                              | -32600 | 1
          {'jsonrpc':'2.0','id':{},'method':'ping'}                         | -32600 | none
          {'jsonrpc':'2.0','id':1,'method':'tools/list','params':7}         | -32600 | 1
          {'jsonrpc':'2.0','id':1,'method':'resources/list'}                | -32601 | 1
          {'jsonrpc':'2.0','id':1,'method':'initialize'}                    | -32602 | 1
          {'jsonrpc':'2.0','id':1,'method':'tools/call'}                    | -32602 | 1
          {'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':'x'}} | -32602 | 1
          {'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':'say','arguments':[]}} | -32602 | 1
          """)
  void aBadLineGetsAnErrorAndTheServerGoesOn(String line, int code, String id) throws Exception {
    List<JsonNode> replies = afterInitialize(line, PING);

    assertThat(replies)
        .extracting(reply -> reply.get("id").asText())
        .containsExactly(id.replace("none", ""), "last");
    assertThat(replies.get(0).at("/error/code").asInt()).isEqualTo(code);
  }

  @Test
  void anOverlongOrBottomlessLineIsRefusedAndTheServerGoesOn() throws Exception {
    List<JsonNode> replies =
        afterInitialize(call(1, "x".repeat(LineReader.MAX_BYTES)), "[".repeat(100_000), PING);

    assertThat(replies.get(0).at("/error/message").asText()).contains("longer than 4 MB");
    assertThat(replies.get(1).at("/error/code").asInt()).isEqualTo(-32700);
    assertThat(replies.get(2).has("result")).isTrue();
  }

  @Test
  void notificationsAndStrayResponsesGetNoAnswer() throws Exception {
    assertThat(
            afterInitialize(
                "{'jsonrpc':'2.0','method':'notifications/initialized'}",
                "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':9}}",
                "{'jsonrpc':'2.0','id':5,'result':{}}",
                "{'jsonrpc':'2.0','id':null,'error':'what'}"))
        .isEmpty();
  }

  @Test
  void aRequestBeforeInitializeIsAnsweredInsteadOfHeld() throws Exception {
    List<JsonNode> replies =
        serve(input(call(1, "early"), "{'jsonrpc':'2.0','id':2,'method':'server/discover'}", PING));

    assertThat(replies)
        .extracting(reply -> reply.at("/error/code").asInt())
        .containsExactly(-32602, -32602, 0);
  }

  @Test
  void aByteOrderMarkCrLfAndAMissingLastLineEndAreAccepted() throws Exception {
    String lines = "\uFEFF" + PING + "\r\n" + PING;
    assertThat(serve(new ByteArrayInputStream(lines.replace('\'', '"').getBytes(UTF_8))))
        .hasSize(2)
        .allMatch(reply -> reply.has("result"));
  }

  @Test
  void callsOverlapAndAreAllAnsweredAfterTheInputEnds() throws Exception {
    CountDownLatch together = new CountDownLatch(10);
    handler =
        call -> {
          together.countDown();
          return Reply.of(new Said(waitFor(together) ? "met" : "interrupted"));
        };

    assertThat(
            afterInitialize(
                IntStream.rangeClosed(1, 200).mapToObj(id -> call(id, "")).toArray(String[]::new)))
        .hasSize(200)
        .allMatch(reply -> reply.at("/result/structuredContent/text").asText().equals("met"));
  }

  @Test
  void aCancelledCallIsInterruptedAndNotAnswered() throws Exception {
    CountDownLatch started = new CountDownLatch(1);
    AtomicBoolean interrupted = new AtomicBoolean();
    handler =
        call -> {
          started.countDown();
          interrupted.set(!waitFor(new CountDownLatch(1)));
          return Reply.of(new Said("too late"));
        };
    InputStream onceStarted =
        new SequenceInputStream(
            InputStream.nullInputStream(),
            input(
                "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':1}}",
                PING)) {
          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            return waitFor(started) ? super.read(buffer, offset, length) : -1;
          }
        };

    assertThat(serve(new SequenceInputStream(input(INITIALIZE, call(1, "")), onceStarted)))
        .extracting(reply -> reply.get("id").asText())
        .containsExactly("0", "last");
    assertThat(interrupted).isTrue();
  }

  @Test
  void evenAnErrorOfTheMachineIsAnsweredWithoutItsMessage() throws Exception {
    handler =
        call -> {
          throw new StackOverflowError("a stranger's words");
        };
    JsonNode result = afterInitialize(call(1, "")).get(0).path("result");

    assertThat(result.path("isError").asBoolean()).isTrue();
    assertThat(result.at("/structuredContent/error").asText()).isEqualTo("failed");
    assertThat(result.toString()).doesNotContain("stranger");
  }

  @Test
  void progressGoesOnlyToAClientThatAsked() throws Exception {
    handler =
        call -> {
          call.progress().report(1, 2, "Reading");
          return Reply.of(new Said(""));
        };
    assertThat(afterInitialize(call(1, ""))).hasSize(1);

    String asking = call(1, "").replace("'name'", "'_meta':{'progressToken':7},'name'");
    assertThat(afterInitialize(asking).get(0).path("params").toString())
        .isEqualTo("{\"progressToken\":7,\"progress\":1.0,\"total\":2.0,\"message\":\"Reading\"}");
  }

  @Test
  void aPictureFollowsTheJsonAsImageContent() throws Exception {
    handler =
        call -> {
          Reply reply = Reply.of(new Said(""));
          reply.addImage("image/png", new byte[] {1, 2, 3});
          return reply;
        };
    JsonNode image = afterInitialize(call(1, "")).get(0).at("/result/content/1");

    assertThat(image.path("type").asText()).isEqualTo("image");
    assertThat(image.path("mimeType").asText()).isEqualTo("image/png");
    assertThat(image.path("data").asText()).isEqualTo("AQID");
    assertThat(afterInitialize(call(1, "")).get(0).path("result").has("structuredContent"))
        .as("with it, Codex shows its model no picture")
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({"2024-11-05, true", "2025-03-26, true", "2025-06-18, true", "2025-11-25, false"})
  void anErrorHasAnIdWhereTheVersionsSchemaNeedsOne(String version, boolean needed)
      throws Exception {
    JsonNode error = serve(input(INITIALIZE.replace("2025-06-18", version), "{")).get(1);
    assertThat(error.has("id")).isEqualTo(needed);
    assertThat(error.path("id").isNull()).isFalse();
  }

  @Test
  void theVersionWithBatchesGetsOneAnswerForEachRequestInOne() throws Exception {
    String notice = "{'jsonrpc':'2.0','method':'notifications/initialized'}";
    List<JsonNode> replies =
        serve(
            input(
                INITIALIZE.replace("2025-06-18", "2025-03-26"),
                "[" + notice + "]",
                "[%s,%s,%s]".formatted(call(1, "a"), notice, PING)));
    assertThat(replies).hasSize(2);
    assertThat(replies.get(1))
        .extracting(reply -> reply.get("id").asText())
        .containsExactly("1", "last");
  }

  @Test
  void theStatelessVersionNeedsNoHandshakeAndAnUnknownOneIsToldWhatIsSpoken() throws Exception {
    String stateless =
        call(1, "a")
            .replace(
                "'name'",
                "'_meta':{'io.modelcontextprotocol/protocolVersion':'2026-07-28','io.modelcontextprotocol/clientCapabilities':{}},'name'");
    JsonNode result = serve(input(stateless)).get(0).path("result");
    JsonNode error = serve(input(stateless.replace("2026", "2036"))).get(0).path("error");
    assertThat(result.path("resultType").asText()).isEqualTo("complete");
    assertThat(result.at("/structuredContent/text").asText()).isEqualTo("a");
    assertThat(error.path("code").asInt()).isEqualTo(-32022);
    assertThat(error.at("/data/supported"))
        .map(JsonNode::asText)
        .contains("2026-07-28", "2024-11-05");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          tools/list       | '~protocolVersion':'2026-07-28','~clientCapabilities':{} | 0
          server/discover  | '~protocolVersion':'2026-07-28','~clientCapabilities':{} | 0
          server/discover  | '~protocolVersion':'2025-11-25','~clientCapabilities':{} | 0
          server/discover  | '~protocolVersion':'2026-07-28'                          | -32602
          tools/list       | '~protocolVersion':'2026-07-28'                          | -32602
          tools/list       | '~protocolVersion':'2026-07-28','~clientCapabilities':7  | -32602
          tools/list       | '~protocolVersion':null,'~clientCapabilities':{}         | -32602
          tools/list       | '~clientCapabilities':{}                                 | -32602
          logging/setLevel | ``                                                       | -32602
          ping             | '~protocolVersion':'2026-07-28','~clientCapabilities':{} | -32601
          logging/setLevel | '~protocolVersion':'2026-07-28','~clientCapabilities':{} | -32601
          initialize       | '~protocolVersion':'2026-07-28','~clientCapabilities':{} | -32601
          """)
  void withNoHandshakeARequestSaysWhatItsClientIs(String method, String meta, int code)
      throws Exception {
    String request =
        "{'jsonrpc':'2.0','id':1,'method':'%s','params':{'_meta':{%s}}}"
            .formatted(method, meta.replace("~", Version.META));
    JsonNode reply = serve(input(request)).get(0);

    assertThat(reply.at("/error/code").asInt()).isEqualTo(code);
    assertThat(reply.at("/result/resultType").asText()).isEqualTo(code == 0 ? "complete" : "");
  }

  @Test
  void discoveryHasItsResultTypeAfterAHandshakeToo() throws Exception {
    JsonNode reply = afterInitialize("{'jsonrpc':'2.0','id':1,'method':'server/discover'}").get(0);
    assertThat(reply.at("/result/resultType").asText()).isEqualTo("complete");
  }

  private List<JsonNode> afterInitialize(String... lines) throws Exception {
    List<JsonNode> replies = serve(new SequenceInputStream(input(INITIALIZE), input(lines)));
    assertThat(replies.get(0).at("/result/protocolVersion").asText()).isEqualTo("2025-06-18");
    return replies.subList(1, replies.size());
  }

  private List<JsonNode> serve(InputStream in) throws Exception {
    Tool say =
        new Tool(
            "say",
            "Say",
            "Says it.",
            new Hints(true, false, true, false),
            List.of(Parameter.text("text", "")),
            handler);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new ToolServer("test", "None.", List.of(say)).serve(in, out);

    List<JsonNode> replies = new ArrayList<>();
    for (String line : out.toString(US_ASCII).lines().toList()) {
      replies.add(Wire.JSON.readTree(line));
    }
    return replies;
  }

  private static InputStream input(String... lines) {
    return new ByteArrayInputStream(
        (String.join("\n", lines) + "\n").replace('\'', '"').getBytes(UTF_8));
  }

  private static String call(int id, String text) {
    return "{'jsonrpc':'2.0','id':%d,'method':'tools/call','params':{'name':'say','arguments':{'text':'%s'}}}"
        .formatted(id, text);
  }

  private static boolean waitFor(CountDownLatch latch) {
    try {
      latch.await();
      return true;
    } catch (InterruptedException e) {
      return false;
    }
  }
}
