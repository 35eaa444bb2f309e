package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.Approver.Question;
import dev.protontool.safety.shared.approval.Routes;
import dev.protontool.safety.shared.approval.Window;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Asks for approval in the client's own dialog, which the model neither sees nor answers. The SDK
 * is not used for this, as it cannot withdraw a request.
 */
public final class Elicitation {
  private static final ThreadLocal<Elicitation> CURRENT = new ThreadLocal<>();

  private final LineTransport transport;
  private final Map<String, CompletableFuture<JsonNode>> open = new ConcurrentHashMap<>();
  private final AtomicLong asked = new AtomicLong();
  private final List<CompletableFuture<Answer>> awaited = new CopyOnWriteArrayList<>();
  private volatile boolean offered;
  private volatile boolean ended;

  Elicitation(LineTransport transport) {
    this.transport = transport;
  }

  /** Asks the client of the tool call that is running on this thread, and else in a window. */
  public static Approver approver(Map<String, String> environment) {
    Approver window = Window.approver(environment);
    return Approver.of(
        question -> {
          Elicitation client = Objects.requireNonNull(CURRENT.get(), "asked outside a tool call");
          return client.whileConnected(Routes.inOrder(Approver.of(client::ask), window), question);
        });
  }

  void during(Runnable call) {
    CURRENT.set(this);
    try {
      call.run();
    } finally {
      CURRENT.remove();
    }
  }

  void onInitialize(JsonNode capabilities) {
    JsonNode kinds = capabilities.path("elicitation");
    offered = kinds.isObject() && (kinds.has("form") || !kinds.has("url"));
  }

  void onResponse(JsonNode response) {
    CompletableFuture<JsonNode> waiting = open.remove(response.path("id").asText());
    if (waiting != null) {
      waiting.complete(response.path("result"));
    }
  }

  /** A client that has gone must not keep its server waiting for a person. */
  void onInputEnded() {
    ended = true;
    awaited.forEach(answer -> answer.complete(Answer.UNANSWERED));
  }

  private CompletableFuture<Answer> whileConnected(Approver routes, Question question) {
    CompletableFuture<Answer> answer = routes.ask(question);
    awaited.removeIf(CompletableFuture::isDone);
    awaited.add(answer);
    if (ended) {
      answer.complete(Answer.UNANSWERED);
    }
    return answer;
  }

  private CompletableFuture<Answer> ask(Question question) {
    if (!offered) {
      return CompletableFuture.completedFuture(Answer.UNANSWERED);
    }
    String id = "approval-" + asked.incrementAndGet();
    CompletableFuture<JsonNode> result = new CompletableFuture<>();
    open.put(id, result);
    transport.write(
        new JSONRPCRequest(
            "elicitation/create",
            id,
            Map.of("message", question.text(), "requestedSchema", form(question))));
    long start = System.nanoTime();
    CompletableFuture<Answer> answer =
        result.thenApply(given -> read(given, Duration.ofNanos(System.nanoTime() - start)));
    Future<?> unused = answer.whenComplete((given, withdrawn) -> withdraw(id));
    return answer;
  }

  private void withdraw(String id) {
    if (open.remove(id) != null) {
      transport.write(
          new JSONRPCNotification(
              "notifications/cancelled",
              Map.of("requestId", id, "reason", "The question is no longer open.")));
    }
  }

  /** A box to tick, because some clients accept an empty form without showing it. */
  private static ObjectNode form(Question question) {
    ObjectNode form = LineTransport.JSON.createObjectNode().put("type", "object");
    addBox(form, "approve", "I have read this and approve it");
    if (question.offer() != null) {
      addBox(form, "remember", question.offer());
    }
    form.putArray("required").add("approve");
    return form;
  }

  private static void addBox(ObjectNode form, String name, String title) {
    form.withObjectProperty("properties")
        .putObject(name)
        .put("type", "boolean")
        .put("title", title)
        .put("default", false);
  }

  private static Answer read(JsonNode result, Duration shown) {
    if (!result.has("action")) {
      return Answer.UNANSWERED;
    }
    if (result.path("action").asText().equals("accept")
        && result.at("/content/approve").booleanValue()) {
      return result.at("/content/remember").booleanValue() ? Answer.YES_AND_REMEMBER : Answer.YES;
    }
    return Answer.refusalAfter(shown);
  }
}
