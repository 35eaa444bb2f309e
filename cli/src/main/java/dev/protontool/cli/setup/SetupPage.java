package dev.protontool.cli.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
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
  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

  private interface BodyHandler {
    void handle(JsonNode body) throws IOException;
  }

  private final SetupForm form;
  private final HttpServer server;
  private final AtomicInteger waiting = new AtomicInteger();
  private final Admission admission;
  private final ExecutorService workers = Executors.newCachedThreadPool();

  /** One element for each request of the owner's; the last holds the ending. */
  private final BlockingQueue<Optional<Ending>> activity = new LinkedBlockingQueue<>();

  private volatile boolean submitted;
  private volatile @Nullable Attempt last;

  SetupPage(SetupForm form) throws IOException {
    this.form = form;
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

  /**
   * Waits until the owner has finished, or been idle so long. It gives nothing unless it has ended.
   */
  Optional<Ending> await(Duration idle) throws InterruptedException {
    while (true) {
      Optional<Ending> next = activity.poll(idle.toMillis(), TimeUnit.MILLISECONDS);
      if (next == null) {
        return Optional.ofNullable(last).map(Attempt::ending);
      }
      if (next.isPresent()) {
        return next;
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
      case "POST start" -> withBody(exchange, body -> sendJson(exchange, 200, start(body)));
      case "POST password" -> sendJson(exchange, 200, form.passwordSource());
      case "POST folders" -> withBody(exchange, body -> sendJson(exchange, 200, folders(body)));
      case "POST typing" -> send(exchange, 204, "text/plain", new byte[0]);
      case "POST save" -> withBody(exchange, body -> save(exchange, body));
      case "POST verdict" -> {
        waiting.incrementAndGet();
        try {
          sendVerdict(exchange);
        } finally {
          waiting.decrementAndGet();
        }
      }
      case "POST finish" -> withBody(exchange, body -> finish(exchange, body));
      default -> send(exchange, 404, "text/plain", new byte[0]);
    }
  }

  /** The settings as they are now, with what the owner had changed before a reload. */
  private Object start(JsonNode body) {
    try {
      Map<Question, String> present = form.present();
      return new PageJson.Start(
          PageJson.answers(present),
          PageJson.answers(PageJson.edits(body).madeTo(present)),
          form.profile(),
          form.command(),
          submitted);
    } catch (ToolException e) {
      return PageJson.of(Attempt.refused(e.getMessage()));
    }
  }

  private Object folders(JsonNode body) {
    try {
      return Map.of("choices", form.hideChoices(PageJson.edits(body)));
    } catch (ToolException e) {
      return PageJson.of(Attempt.refused(e.getMessage()));
    }
  }

  private synchronized void save(HttpExchange exchange, JsonNode body) throws IOException {
    submitted = true;
    Attempt before = last;
    conclude(
        exchange,
        before != null && before.ending() != null ? before : form.submit(PageJson.edits(body)));
  }

  private synchronized void finish(HttpExchange exchange, JsonNode body) throws IOException {
    Optional<Ending> ending = Optional.ofNullable(last).map(Attempt::ending);
    if (ending.isPresent()) {
      conclude(exchange, Attempt.ended(ending.get().after(PageJson.chosen(body))));
    } else {
      sendJson(exchange, 409, PageJson.of(Attempt.refused("Save the account first.")));
    }
  }

  private void conclude(HttpExchange exchange, Attempt attempt) throws IOException {
    last = attempt;
    try {
      sendJson(exchange, 200, PageJson.of(attempt));
    } finally {
      activity.add(Optional.ofNullable(attempt.ending()).filter(end -> end.offers().isEmpty()));
    }
  }

  /** For a page that was reloaded. It waits for a test that is still running. */
  private synchronized void sendVerdict(HttpExchange exchange) throws IOException {
    sendJson(
        exchange,
        200,
        PageJson.of(Objects.requireNonNullElse(last, Attempt.refused("Nothing was tested."))));
  }

  private static void withBody(HttpExchange exchange, BodyHandler handler) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
    JsonNode json = body.length > MOST_BYTES ? null : PageJson.parse(body);
    if (json != null) {
      handler.handle(json);
    } else if (body.length > MOST_BYTES) {
      sendJson(exchange, 413, PageJson.of(Attempt.refused("An answer is far too long.")));
    } else {
      sendJson(exchange, 400, PageJson.of(Attempt.refused("The answers are not JSON.")));
    }
  }

  private static void sendJson(HttpExchange exchange, int status, Object value) throws IOException {
    send(exchange, status, "application/json", PageJson.bytes(value));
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
