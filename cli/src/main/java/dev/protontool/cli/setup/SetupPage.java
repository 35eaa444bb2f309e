package dev.protontool.cli.setup;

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

/** Serves the form on a random loopback port. It logs nothing. */
final class SetupPage implements AutoCloseable {
  private static final int MOST_BYTES = 16 << 10;
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

  private record Start(Map<String, String> answers, boolean passwordStored, String profile) {}

  private final SetupForm form;
  private final Start start;
  private final HttpServer server;
  private final Admission admission;
  private final ExecutorService workers = Executors.newCachedThreadPool();

  /** One element for each request of the owner's; the last holds the ending. */
  private final BlockingQueue<Optional<Ending>> activity = new LinkedBlockingQueue<>();

  SetupPage(SetupForm form) throws IOException {
    this.form = form;
    Map<String, String> answers = new HashMap<>();
    form.present().forEach((question, answer) -> answers.put(question.key(), answer));
    start = new Start(answers, form.hasStoredPassword(), form.profile());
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
    server.stop(0);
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
      case "GET start" -> sendJson(exchange, 200, start);
      case "POST save" -> save(exchange);
      default -> send(exchange, 404, "text/plain", new byte[0]);
    }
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
    Attempt attempt = form.submit(answers);
    try {
      sendJson(exchange, 200, attempt);
    } finally {
      activity.add(Optional.ofNullable(attempt.ending()));
    }
  }

  private static void sendJson(HttpExchange exchange, int status, Record value) throws IOException {
    send(exchange, status, "application/json", JSON.writeValueAsBytes(value));
  }

  private static void sendFile(HttpExchange exchange, int status, String name) throws IOException {
    try (InputStream file = Objects.requireNonNull(SetupPage.class.getResourceAsStream(name))) {
      String type = Objects.requireNonNull(TYPES.get(name.substring(name.indexOf('.') + 1)));
      send(exchange, status, type, file.readAllBytes());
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
