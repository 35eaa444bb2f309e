package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.Approver.Question;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.Routes;
import dev.protontool.safety.shared.approval.Window;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks for approval in the client's own dialog, which the model neither sees nor answers. A
 * stateless client cannot be sent a request: its call ends with the question, and it repeats the
 * call with the answer.
 */
public final class Elicitation {
  private static final String KEY = "approval";
  private static final Duration GOOD_FOR = Duration.ofMinutes(15);
  private static final ThreadLocal<Caller> CURRENT = new ThreadLocal<>();

  /** The call that this thread works for, and the question with which it is to end, if any. */
  private record Caller(
      Elicitation client,
      JsonNode params,
      boolean hasForms,
      boolean stateless,
      AtomicReference<@Nullable ObjectNode> question) {}

  private record Put(String questionId, long nanoTime) {
    Duration age() {
      return Duration.ofNanos(System.nanoTime() - nanoTime);
    }
  }

  private final Wire wire;

  /** By a random token that counts once, so that an answer is only ever to what was shown. */
  private final Map<String, Put> put = new ConcurrentHashMap<>();

  private final Map<String, CompletableFuture<JsonNode>> open = new ConcurrentHashMap<>();
  private final AtomicLong asked = new AtomicLong();
  private final List<CompletableFuture<Answer>> awaited = new CopyOnWriteArrayList<>();

  private volatile boolean ended;

  Elicitation(Wire wire) {
    this.wire = wire;
  }

  /** Asks the client of the tool call that is running on this thread, and else in a window. */
  public static Approver approver(Map<String, String> environment) {
    Approver window = Window.approver(environment);
    return Approver.of(
        question -> {
          Caller caller = Objects.requireNonNull(CURRENT.get(), "asked outside a tool call");
          Elicitation client = caller.client();
          Approver dialog =
              Approver.of(
                  same -> caller.stateless() ? client.askBack(caller, same) : client.ask(same));
          return client.whileConnected(
              caller.hasForms() ? Routes.inOrder(dialog, window) : window, question);
        });
  }

  ObjectNode during(
      JsonNode params, JsonNode capabilities, boolean stateless, Supplier<ObjectNode> call) {
    JsonNode kinds = capabilities.path("elicitation");
    Caller caller =
        new Caller(
            this,
            params,
            kinds.isObject() && (kinds.has("form") || !kinds.has("url")),
            stateless,
            new AtomicReference<>());
    CURRENT.set(caller);
    try {
      ObjectNode result = call.get();
      return Objects.requireNonNullElse(caller.question().get(), result);
    } finally {
      CURRENT.remove();
    }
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

  private CompletableFuture<Answer> askBack(Caller caller, Question question) {
    put.values().removeIf(earlier -> earlier.age().compareTo(GOOD_FOR) > 0);
    Put earlier = put.remove(caller.params().path("requestState").asText());
    JsonNode response = caller.params().path("inputResponses").path(KEY);
    if (earlier != null && earlier.questionId().equals(question.id()) && response.isObject()) {
      return CompletableFuture.completedFuture(read(response, earlier.age()));
    }
    String token = UUID.randomUUID().toString();
    put.put(token, new Put(question.id(), System.nanoTime()));
    ObjectNode result =
        Wire.object().put("resultType", "input_required").put("requestState", token);
    result.putObject("inputRequests").set(KEY, request(Wire.object(), question));
    caller.question().set(result);
    throw new ToolException(
        ErrorCode.APPROVAL_REQUIRED, "The client was asked to put the question to the owner.");
  }

  private static ObjectNode request(ObjectNode message, Question question) {
    message
        .put("method", "elicitation/create")
        .putObject("params")
        .put("message", question.text())
        .set("requestedSchema", form(question));
    return message;
  }

  private CompletableFuture<Answer> ask(Question question) {
    String id = "approval-" + asked.incrementAndGet();
    CompletableFuture<JsonNode> result = new CompletableFuture<>();
    open.put(id, result);
    wire.write(request(Wire.message().put("id", id), question));
    long start = System.nanoTime();
    CompletableFuture<Answer> answer =
        result.thenApply(given -> read(given, Duration.ofNanos(System.nanoTime() - start)));
    Future<?> unused = answer.whenComplete((given, withdrawn) -> withdraw(id));
    return answer;
  }

  private void withdraw(String id) {
    if (open.remove(id) != null) {
      wire.notify(
          "notifications/cancelled",
          Wire.object().put("requestId", id).put("reason", "The question is no longer open."));
    }
  }

  /** A box to tick, because some clients accept an empty form without showing it. */
  private static ObjectNode form(Question question) {
    ObjectNode form = Wire.object().put("type", "object");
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
    // A dialog that was dismissed, or that timed out, has had no answer.
    if (!result.has("action") || result.path("action").asText().equals("cancel")) {
      return Answer.UNANSWERED;
    }
    if (result.path("action").asText().equals("accept")
        && result.at("/content/approve").booleanValue()) {
      return result.at("/content/remember").booleanValue() ? Answer.YES_AND_REMEMBER : Answer.YES;
    }
    return Answer.refusalAfter(shown);
  }
}
