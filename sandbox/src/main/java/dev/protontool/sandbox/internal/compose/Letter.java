package dev.protontool.sandbox.internal.compose;

import dev.protontool.sandbox.internal.account.BridgeHeaders;
import dev.protontool.sandbox.internal.mime.EncodedWords;
import dev.protontool.sandbox.internal.mime.Octets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;

/** Builds a message in Bridge's shape: one quoted-printable body, then any files in base64. */
public final class Letter {
  private final Person from;
  private final Instant date;
  private final StringBuilder headers = new StringBuilder();
  private final List<String> inlineParts = new ArrayList<>();
  private final List<String> files = new ArrayList<>();
  private String trace = "";
  private String body = textPart("plain", "");

  public Letter(String messageId, Person from, Person to, String subject, Instant date) {
    this(messageId, from, List.of(to), subject, date);
  }

  Letter(String messageId, Person from, List<Person> to, String subject, Instant date) {
    this.from = from;
    this.date = date;
    header("From", from.encoded());
    people("To", to);
    header("Subject", EncodedWords.encode(subject));
    header("Date", BridgeHeaders.DATE.format(date));
    header("Message-Id", messageId);
    header("Mime-Version", "1.0");
  }

  public Instant date() {
    return date;
  }

  /** An empty value leaves the header out. */
  public Letter header(String name, String value) {
    if (!value.isEmpty()) {
      headers.append(name).append(": ").append(value).append("\r\n");
    }
    return this;
  }

  Letter people(String name, List<Person> people) {
    return header(name, String.join(", ", people.stream().map(Person::encoded).toList()));
  }

  /** Threads this under the earlier Message-IDs, oldest first, if there are any. */
  public Letter after(List<String> ids) {
    return ids.isEmpty()
        ? this
        : header("In-Reply-To", ids.get(ids.size() - 1))
            .header("References", String.join(" ", ids));
  }

  /** Adds what Proton's servers write on mail that really came from its From domain. */
  public Letter received() {
    return received("pass", from.domain(), from.domain());
  }

  /** The same, with one verdict for SPF, DKIM and DMARC, and the domains that were judged. */
  public Letter received(String verdict, String sendingDomain, String claimedDomain) {
    trace =
        String.join(
            "\r\n",
            "Return-Path: <bounces@" + sendingDomain + ">",
            results(
                "dkim=" + verdict + " (2048 bit rsa-sha256 signature) header.d=" + claimedDomain),
            results("dmarc=" + verdict + " (p=none dis=none) header.from=" + claimedDomain),
            results("spf=" + verdict + " smtp.mailfrom=" + sendingDomain),
            results("arc=none smtp.remote-ip=192.0.2.25"),
            results("dkim=" + verdict + " (2048-bit key) header.d=" + claimedDomain),
            "Received: from mx." + sendingDomain + " ([192.0.2.25]) by mailin.proton.example;",
            " " + BridgeHeaders.DATE.format(date),
            "X-Pm-Origin: external",
            "X-Pm-Content-Encryption: on-delivery",
            "X-Pm-Spamscore: " + (verdict.equals("pass") ? 0 : 4),
            "");
    return this;
  }

  public Letter text(String text) {
    body = textPart("plain", text);
    return this;
  }

  public Letter html(String html) {
    body = textPart("html", html);
    return this;
  }

  public Letter attach(String name, String type, byte[] content) {
    files.add(filePart("attachment", name, type, content));
    return this;
  }

  /** A part that the HTML body shows as {@code cid:name}. */
  public Letter inline(String name, String type, byte[] content) {
    return inline("<" + name + ">", name, type, content);
  }

  Letter inline(String contentId, String name, String type, byte[] content) {
    inlineParts.add("Content-Id: " + contentId + "\r\n" + filePart("inline", name, type, content));
    return this;
  }

  public byte[] bytes() {
    String shown = inlineParts.isEmpty() ? body : multipart("related", body, inlineParts);
    boolean bodyOnly = inlineParts.isEmpty() && files.isEmpty();
    return Octets.bytes(trace + headers + (bodyOnly ? body : multipart("mixed", shown, files)));
  }

  static String quoted(String text) {
    return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
  }

  private static String results(String verdict) {
    return "Authentication-Results: mail.protonmail.ch; " + verdict;
  }

  private static String textPart(String subtype, String text) {
    return "Content-Type: text/"
        + subtype
        + "; charset=utf-8\r\n"
        + "Content-Transfer-Encoding: quoted-printable\r\n\r\n"
        + QuotedPrintable.encode(text);
  }

  private static String filePart(String disposition, String name, String type, byte[] content) {
    String quoted = quoted(EncodedWords.encode(name));
    boolean isMessage = type.equals("message/rfc822");
    return String.join(
        "\r\n",
        "Content-Type: " + type + "; name=" + quoted,
        "Content-Disposition: " + disposition + "; filename=" + quoted,
        "Content-Transfer-Encoding: " + (isMessage ? "8bit" : "base64"),
        "",
        isMessage ? Octets.of(content) : Base64.getMimeEncoder().encodeToString(content));
  }

  /** Neither quoted-printable nor base64 can hold "=_", but an attached message can. */
  private static String freeBoundary(String wanted, List<String> parts) {
    return parts.stream().anyMatch(part -> part.contains(wanted))
        ? freeBoundary("=_" + UUID.randomUUID(), parts)
        : wanted;
  }

  private static String multipart(String subtype, String first, List<String> rest) {
    String boundary = freeBoundary("=_" + subtype, rest);
    StringBuilder parts =
        new StringBuilder(
            "Content-Type: multipart/" + subtype + "; boundary=\"" + boundary + "\"\r\n");
    parts.append("\r\n--").append(boundary).append("\r\n").append(first);
    rest.forEach(part -> parts.append("\r\n--").append(boundary).append("\r\n").append(part));
    return parts.append("\r\n--").append(boundary).append("--\r\n").toString();
  }
}
