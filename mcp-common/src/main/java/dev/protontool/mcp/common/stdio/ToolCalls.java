package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Overflow;
import dev.protontool.mcp.common.tools.Reply;
import dev.protontool.mcp.common.tools.Tool;
import dev.protontool.safety.Progress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Turns {@code tools/call} into a run of its tool. */
final class ToolCalls {
  private static final TypeReference<Map<String, Object>> ARGUMENTS = new TypeReference<>() {};

  private final ToolServer server;
  private final Wire wire;
  private final RunningCalls running;
  private final Elicitation elicitation;
  private final Overflow overflow = new Overflow();

  ToolCalls(ToolServer server, Wire wire, RunningCalls running, Elicitation elicitation) {
    this.server = server;
    this.wire = wire;
    this.running = running;
    this.elicitation = elicitation;
  }

  static boolean isObjectOrAbsent(JsonNode node) {
    return node.isObject() || node.isNull() || node.isMissingNode();
  }

  /** The result is empty for a call that was cancelled. */
  CompletableFuture<Optional<ObjectNode>> start(
      String id, JsonNode params, JsonNode capabilities, boolean stateless) {
    String name = params.path("name").asText();
    Runnable refusal = server.withheld().get(name);
    if (refusal != null) {
      return running.start(
          id,
          true,
          () ->
              result(
                  () -> {
                    refusal.run();
                    throw new IllegalStateException("a withheld tool was not refused");
                  }));
    }
    Tool tool =
        server.tools().stream()
            .filter(one -> one.name().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new RpcError(
                        RpcError.INVALID_PARAMS,
                        server.tools().stream()
                            .map(Tool::name)
                            .collect(
                                Collectors.joining(", ", "Unknown tool. The tools are: ", "."))));
    if (!isObjectOrAbsent(params.path("arguments"))) {
      throw new RpcError(RpcError.INVALID_PARAMS, "arguments must be a JSON object.");
    }
    return running.start(
        id,
        tool.hints().readOnly(),
        () ->
            elicitation.during(
                params, capabilities, stateless, () -> result(() -> run(tool, params))));
  }

  private Reply run(Tool tool, JsonNode params) {
    JsonNode arguments = params.path("arguments");
    if (arguments.hasNonNull(Overflow.ARGUMENT)) {
      return overflow.rest(arguments.get(Overflow.ARGUMENT).asText());
    }
    JsonNode token = params.at("/_meta/progressToken");
    Progress progress =
        token.isTextual() || token.isNumber()
            ? new ProgressNotifier(
                token,
                notice -> {
                  if (!RunningCalls.currentIsCancelled()) {
                    wire.notify("notifications/progress", notice);
                  }
                },
                System::nanoTime)
            : Progress.NONE;
    Reply reply =
        tool.handler()
            .apply(
                new Call(
                    tool,
                    arguments.isObject() ? Wire.JSON.convertValue(arguments, ARGUMENTS) : Map.of(),
                    progress));
    reply.takeBack().ifPresent(RunningCalls::ifGivenUp);
    return reply;
  }

  private ObjectNode result(Supplier<Reply> work) {
    try {
      return work.get().toResult(overflow);
    } catch (Throwable thrown) {
      // Even a StackOverflowError from a hostile file must not leave the call unanswered.
      return Reply.failure(thrown).toResult(overflow);
    }
  }
}
