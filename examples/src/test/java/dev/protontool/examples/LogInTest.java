package dev.protontool.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.protontool.pass.Pass;
import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxPass;
import dev.protontool.sandbox.pass.SandboxShare;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogInTest {
  @Test
  void postsThePasswordToTheLoginsOwnSite(@TempDir Path home) throws IOException {
    HttpServer site =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext(
        "/",
        exchange -> {
          String form = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
          exchange.sendResponseHeaders(form.equals("username=kim&password=a%26b") ? 204 : 403, -1);
          exchange.close();
        });
    site.start();
    URI form = URI.create("http://127.0.0.1:" + site.getAddress().getPort() + "/login");
    SandboxItem login =
        SandboxItem.login("Shop")
            .with("username", "kim")
            .with("password", "a&b")
            .withUrl(form.toString());
    try (SandboxPass vault =
        SandboxPass.start(List.of(SandboxShare.vault("Home", List.of(login))))) {
      Map<String, String> settings = new HashMap<>(vault.environment());
      settings.put("PROTON_TOOL_HOME", home.toString());
      try (Pass pass =
          Pass.open(
              settings, (request, patience) -> request.contains("Field: username, password"))) {
        assertThat(LogIn.logIn(pass, form)).isEqualTo(204);
      }
    } finally {
      site.stop(0);
    }
  }
}
