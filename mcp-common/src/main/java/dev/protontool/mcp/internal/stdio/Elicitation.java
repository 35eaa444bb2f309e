package dev.protontool.mcp.internal.stdio;

import dev.protontool.safety.Approver;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema.ClientCapabilities;
import io.modelcontextprotocol.spec.McpSchema.ElicitFormRequest;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Asks for approval in the client's own dialog, which the model neither sees nor answers. */
public final class Elicitation {
  /** Asks the client of the tool call that is running on this thread. */
  public static final Approver APPROVER = Elicitation::askCurrentClient;

  /** Longer than any patience that can be set, so that the SDK never gives up first. */
  static final Duration SDK_TIMEOUT = Duration.ofMinutes(16);

  private static final ThreadLocal<Elicitation> CURRENT = new ThreadLocal<>();

  /** A box to tick, because some clients accept an empty form without showing it. */
  private static final Map<String, Object> FORM =
      Map.of(
          "type", "object",
          "properties",
              Map.of(
                  "approve",
                  Map.of(
                      "type",
                      "boolean",
                      "title",
                      "I have read this and approve it",
                      "default",
                      false)),
          "required", List.of("approve"));

  private final McpSyncServerExchange client;
  private final CompletableFuture<Boolean> inputEnded;

  /** {@code inputEnded} completes with false once no answer can come any more. */
  Elicitation(McpSyncServerExchange client, CompletableFuture<Boolean> inputEnded) {
    this.client = client;
    this.inputEnded = inputEnded;
  }

  <T> T during(Supplier<T> call) {
    CURRENT.set(this);
    try {
      return call.get();
    } finally {
      CURRENT.remove();
    }
  }

  private static boolean askCurrentClient(String request, Duration patience) {
    Elicitation current = CURRENT.get();
    return current != null && current.offersForms() && current.ask(request, patience);
  }

  private boolean offersForms() {
    ClientCapabilities capabilities = client.getClientCapabilities();
    ClientCapabilities.Elicitation offered =
        capabilities == null ? null : capabilities.elicitation();
    return offered != null && (offered.form() != null || offered.url() == null);
  }

  private boolean ask(String request, Duration patience) {
    CompletableFuture<Boolean> answer =
        CompletableFuture.supplyAsync(
            () -> isYes(client.createElicitation(ElicitFormRequest.builder(request, FORM).build())),
            work -> {
              Thread thread = new Thread(work, "elicitation");
              thread.setDaemon(true);
              thread.start();
            });
    try {
      return answer
          .applyToEither(inputEnded, yes -> yes)
          .get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } catch (ExecutionException | TimeoutException e) {
      return false;
    }
  }

  private static boolean isYes(ElicitResult result) {
    return result.action() == ElicitResult.Action.ACCEPT
        && result.content() != null
        && Boolean.TRUE.equals(result.content().get("approve"));
  }
}
