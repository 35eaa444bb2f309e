package dev.protontool.cli.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.protontool.cli.setup.SetupForm.Attempt;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Serves the form on a random loopback port. It logs nothing. */
final class SetupPage implements AutoCloseable {
  private static final int MOST_BYTES = 64 << 10;
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

  private record Start(
      Map<String, String> answers, boolean passwordStored, String profile, String command) {}

  private final SetupForm form;
  private final Start start;
  private final HttpServer server;
  private final AtomicInteger waiting = new AtomicInteger();
  private final Admission admission;
  private final ExecutorService workers = Executors.newCachedThreadPool();

  /** One element for each request of the owner's; the last holds the ending. */
  private final BlockingQueue<Optional<Ending>> activity = new LinkedBlockingQueue<>();

  private @Nullable Attempt saved;

  SetupPage(SetupForm form) throws IOException {
    this.form = form;
    Map<String, String> answers = new HashMap<>();
    form.present().forEach((question, answer) -> answers.put(question.key(), answer));
    start = new Start(answers, form.hasStoredPassword(), form.profile(), form.command());
    InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    server = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
    admission = new Admission(loopback.getHostAddress() + ":" + server.getAddress().getPort());
    server.createContext("/", this::handle);
    server.setExecutor(workers);
    server.start();
  }

  String link() {
    return admission.link();
  }

  /** Waits until the account is saved, or gives nothing once the owner has been idle so long. */
  Optional<Ending> await(Duration idle) throws InterruptedException {
    while (true) {
      Optional<Ending> next = activity.poll(idle.toMillis(), TimeUnit.MILLISECONDS);
      if (next == null || next.isPresent()) {
        return Objects.requireNonNullElse(next, Optional.empty());
      }
    }
  }

  @Override
  public void close() {
    // A page that was reloaded during the test is still waiting for its result.
    server.stop(waiting.get() > 0 ? 1 : 0);
    workers.shutdownNow();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      if (!admission.isFromHere(exchange)) {
        sendFile(exchange, 403, "refused.html");
      } else if (admission.admits(exchange)) {
        exchange.getResponseHeaders().set("Location", admission.pagePath());
        send(exchange, 303, "text/plain", new byte[0]);
      } else if (admission.wasAdmitted(exchange)) {
        activity.add(Optional.empty());
        route(exchange);
      } else {
        sendFile(exchange, 403, "refused.html");
      }
    }
  }

  private void route(HttpExchange exchange) throws IOException {
    String name = exchange.getRequestURI().getRawPath().substring(admission.pagePath().length());
    switch (exchange.getRequestMethod() + " " + name) {
      case "GET " -> sendFile(exchange, 200, "page.html");
      case "GET page.css", "GET page.js" -> sendFile(exchange, 200, name);
      case "GET start" -> {
        waiting.incrementAndGet();
        try {
          sendStart(exchange);
        } finally {
          waiting.decrementAndGet();
        }
      }
      case "POST typing" -> send(exchange, 204, "text/plain", new byte[0]);
      case "POST save" -> save(exchange);
      default -> send(exchange, 404, "text/plain", new byte[0]);
    }
  }

  private synchronized void sendStart(HttpExchange exchange) throws IOException {
    sendJson(exchange, 200, saved == null ? start : saved);
  }

  private synchronized void save(HttpExchange exchange) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
    if (body.length > MOST_BYTES) {
      sendJson(exchange, 413, new Attempt(null, "An answer is far too long.", null, null));
      return;
    }
    Map<Question, String> answers = new EnumMap<>(Question.class);
    try {
      JsonNode typed = JSON.readTree(body);
      for (Question question : Question.values()) {
        answers.put(question, typed.path(question.key()).asText(""));
      }
    } catch (JsonProcessingException e) {
      sendJson(exchange, 400, new Attempt(null, "The answers are not JSON.", null, null));
      return;
    }
    Attempt attempt = saved == null ? form.submit(answers) : saved;
    saved = attempt.ending() == null ? null : attempt;
    try {
      sendJson(exchange, 200, attempt);
    } finally {
      activity.add(Optional.ofNullable(attempt.ending()));
    }
  }

  private static void sendJson(HttpExchange exchange, int status, Record value) throws IOException {
    send(exchange, status, "application/json", JSON.writeValueAsBytes(value));
  }

  private void sendFile(HttpExchange exchange, int status, String name) throws IOException {
    try (InputStream file = Objects.requireNonNull(SetupPage.class.getResourceAsStream(name))) {
      String type = Objects.requireNonNull(TYPES.get(name.substring(name.indexOf('.') + 1)));
      String option = form.profile().isEmpty() ? "" : "--profile " + form.profile() + " ";
      send(
          exchange,
          status,
          type,
          new String(file.readAllBytes(), UTF_8).replace("{{profile}}", option).getBytes(UTF_8));
    }
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    // The refusal holds its own style, since whoever sees it may load nothing else.
    headers.set(
        "Content-Security-Policy",
        "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src data:; "
            + (status == 403
                ? "style-src 'unsafe-inline'"
                : "style-src 'self'; script-src 'self'; connect-src 'self'"));
    headers.set("Cache-Control", "no-store");
    headers.set("Referrer-Policy", "same-origin");
    headers.set("X-Content-Type-Options", "nosniff");
    exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
    try (OutputStream out = exchange.getResponseBody()) {
      out.write(body);
    }
  }
}
