package dev.protontool.cli.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Lets in only the browser that first follows the link. It gets a cookie, and a path that nobody
 * can guess: browsers send a cookie to every port of a host, but only under its path.
 */
final class Admission {
  private static final SecureRandom RANDOM = new SecureRandom();

  private final String host;
  private final String linkPath = "/" + token();
  private final String pagePath = "/" + token() + "/";
  private final String cookie = "setup=" + token();
  private final AtomicBoolean used = new AtomicBoolean();

  Admission(String host) {
    this.host = host;
  }

  String link() {
    return "http://" + host + linkPath;
  }

  String pagePath() {
    return pagePath;
  }

  /** Another Host is a name that was pointed at loopback; another Origin is someone else's page. */
  boolean isFromHere(HttpExchange request) {
    List<String> origin = header(request, "Origin");
    return header(request, "Host").equals(List.of(host))
        && (origin.isEmpty()
            ? request.getRequestMethod().equals("GET")
            : origin.equals(List.of("http://" + host)));
  }

  /** True for the link, once and then only in the same browser, as after Back. */
  boolean admits(HttpExchange request) {
    if (!request.getRequestMethod().equals("GET")
        || !same(request.getRequestURI().getRawPath(), linkPath)
        || (used.getAndSet(true) && !hasCookie(request))) {
      return false;
    }
    for (String path : List.of(pagePath, linkPath)) {
      request
          .getResponseHeaders()
          .add("Set-Cookie", cookie + "; Path=" + path + "; HttpOnly; SameSite=Lax");
    }
    return true;
  }

  boolean wasAdmitted(HttpExchange request) {
    return request.getRequestURI().getRawPath().startsWith(pagePath) && hasCookie(request);
  }

  private boolean hasCookie(HttpExchange request) {
    return header(request, "Cookie").stream()
        .flatMap(cookies -> Arrays.stream(cookies.split(";")))
        .anyMatch(sent -> same(sent.strip(), cookie));
  }

  private static List<String> header(HttpExchange request, String name) {
    return request.getRequestHeaders().getOrDefault(name, List.of());
  }

  private static boolean same(String sent, String expected) {
    return MessageDigest.isEqual(sent.getBytes(UTF_8), expected.getBytes(UTF_8));
  }

  private static String token() {
    byte[] bytes = new byte[16];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
