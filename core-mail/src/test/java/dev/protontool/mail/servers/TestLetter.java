package dev.protontool.mail.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Writes a small message, encoded so that a search of its raw bytes would find nothing. */
public final class TestLetter {
  private final Map<String, String> headers = new LinkedHashMap<>();
  private final List<String> files = new ArrayList<>();
  private String bodyType = "text/plain";
  private String body = "Hello.";

  private TestLetter() {}

  public static TestLetter about(String subject) {
    return new TestLetter()
        .from("Ada Okafor", "ada@sender.example")
        .header("To", "me@proton.example")
        .header("Subject", encoded(subject))
        .header("Date", "Mon, 02 Nov 2026 09:00:00 +0100")
        .header("Message-ID", "<" + UUID.randomUUID() + "@sender.example>")
        .header("MIME-Version", "1.0");
  }

  public TestLetter from(String name, String address) {
    return header("From", encoded(name) + " <" + address + ">");
  }

  /** Sets a header, or with null removes it. */
  public TestLetter header(String name, String value) {
    headers.compute(name, (unused, old) -> value);
    return this;
  }

  public TestLetter id(String name) {
    return header("Message-ID", "<" + name + "@sender.example>");
  }

  public TestLetter answering(String name) {
    return header("In-Reply-To", "<" + name + "@sender.example>");
  }

  public TestLetter text(String text) {
    body = text;
    return this;
  }

  public TestLetter html(String html) {
    bodyType = "text/html";
    return text(html);
  }

  public TestLetter file(String name, String type, byte[] content) {
    files.add(
        "Content-Disposition: attachment; filename=\""
            + encoded(name)
            + "\"\r\n"
            + part(type, content));
    return this;
  }

  /** One that the HTML shows as {@code cid:ID}. */
  public TestLetter picture(String id, String name, byte[] content) {
    files.add(
        "Content-ID: <"
            + id
            + ">\r\nContent-Disposition: inline; filename="
            + name
            + "\r\n"
            + part("image/png", content));
    return this;
  }

  public TestLetter file(String name, String text) {
    return file(name, "text/csv; charset=utf-8", text.getBytes(UTF_8));
  }

  public byte[] bytes() {
    StringBuilder raw = new StringBuilder();
    headers.forEach((name, value) -> raw.append(name).append(": ").append(value).append("\r\n"));
    String text = part(bodyType + "; charset=utf-8", body.getBytes(UTF_8));
    if (files.isEmpty()) {
      return raw.append(text).toString().getBytes(UTF_8);
    }
    raw.append("Content-Type: multipart/mixed; boundary=\"b\"\r\n\r\n--b\r\n").append(text);
    files.forEach(file -> raw.append("--b\r\n").append(file));
    return raw.append("--b--\r\n").toString().getBytes(UTF_8);
  }

  private static String part(String type, byte[] content) {
    return "Content-Type: %s\r\nContent-Transfer-Encoding: base64\r\n\r\n%s\r\n"
        .formatted(type, Base64.getMimeEncoder().encodeToString(content));
  }

  private static String encoded(String text) {
    return text.matches("[\\w :#-]*")
        ? text
        : "=?utf-8?b?" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "?=";
  }
}
