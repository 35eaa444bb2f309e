package dev.protontool.cli.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No submission here is complete, so no mail server or credential store is reached. */
class SetupPageTest {
  private static final String REFUSED = "HTTP/1.1 403";

  @TempDir Path home;
  private SetupPage page;
  private URI link;
  private String host;
  private String origin;
  private String path;
  private String cookie;

  @BeforeEach
  void followTheLink() throws IOException {
    page =
        new SetupPage(
            new SetupForm(
                Map.of("PROTON_TOOL_HOME", home.toString(), "PROTON_BRIDGE_PASSWORD", "hunter2"),
                true));
    link = URI.create(page.link());
    host = "Host: " + link.getAuthority();
    origin = "Origin: http://" + link.getAuthority();
    assertThat(ask("GET " + link.getPath(), "", "Host: rebound.example")).startsWith(REFUSED);
    String admitted = ask("GET " + link.getPath(), "", host);
    path = found("Location: (\\S+)", admitted);
    cookie = "Cookie: " + found("Set-cookie: ([^;]+)", admitted);
  }

  @AfterEach
  void stop() {
    page.close();
  }

  @Test
  void theLinkWorksOnceAndThePageOnlyForWhoeverFollowedIt() throws IOException {
    assertThat(ask("GET " + link.getPath(), "", host)).startsWith(REFUSED);
    assertThat(ask("POST " + path + "start", "{}", host, origin)).startsWith(REFUSED);
    assertThat(ask("GET /", "", host, cookie)).startsWith(REFUSED);
    assertThat(ask("GET " + path, "", host, cookie)).contains("default-src 'none'", "<form");
    assertThat(ask("POST " + path + "start", "{}", host, cookie, origin))
        .contains("unlisted")
        .doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Origin: http://evil.example",
        "Origin: null",
        "Origin: http://127.0.0.1",
        "X: no origin"
      })
  void aForeignOriginIsRefused(String foreign) throws IOException {
    assertThat(ask("POST " + path + "save", "{}", host, cookie, foreign)).startsWith(REFUSED);
  }

  @Test
  void aForeignHostIsRefused() throws IOException {
    String foreign = "Host: rebound.example:" + link.getPort();

    assertThat(ask("GET " + path, "", foreign, cookie)).startsWith(REFUSED);
    assertThat(ask("POST " + path + "save", "{}", foreign, cookie, origin)).startsWith(REFUSED);
  }

  @Test
  void badInputIsAnsweredAndSavesNothing() throws IOException {
    String save = "POST " + path + "save";

    assertThat(ask(save, "{}", host, cookie, origin)).contains("Username is needed");
    assertThat(ask(save, "{hunter2", host, cookie, origin))
        .contains("not JSON")
        .doesNotContain("hunter2");
    assertThat(ask(save, " ".repeat(70_000), host, cookie, origin)).contains("too long");
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void anIdlePageGivesUp() throws InterruptedException {
    assertThat(page.await(Duration.ZERO)).isEmpty();
  }

  private String ask(String request, String body, String... headers) throws IOException {
    try (Socket socket = new Socket(link.getHost(), link.getPort())) {
      String text =
          "%s HTTP/1.1\r\n%s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
              .formatted(request, String.join("\r\n", headers), body.length(), body);
      socket.getOutputStream().write(text.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private static String found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().findFirst().orElseThrow().group(1);
  }
}
