package dev.protontool.sandbox.internal.smtp;

import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.net.Connection;
import dev.protontool.sandbox.internal.net.FaultPlan.Fault;
import dev.protontool.sandbox.internal.sending.NotSent;
import dev.protontool.sandbox.internal.sending.Outbox.Envelope;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One client's command loop. Commands give their reply. Nothing is checked before the message. */
final class SmtpSession {
  /** Bridge has no limit. This one only keeps a runaway client from filling the heap. */
  private static final int MAX_BYTES = 128 << 20;

  private static final Pattern FROM = Pattern.compile("(?i)FROM:\\s*<([^>]*)>.*");
  private static final Pattern TO = Pattern.compile("(?i)TO:\\s*<([^>]*)>.*");
  private static final Pattern CHUNK = Pattern.compile("(?i)(\\d{1,9})( LAST)?");
  private static final String ERROR = "554 5.0.0 Error: ";
  private static final String OK = "250 2.0.0 OK";
  private static final String BAD_SYNTAX = "501 5.5.2 Syntax error in the arguments";
  private static final String NO_GREETING = "502 5.5.1 Please introduce yourself first.";
  private static final String NO_RECIPIENT = "502 5.5.1 Missing RCPT TO command.";
  private static final String START_TLS = "220 2.0.0 Ready to start TLS";

  private final SmtpServer server;
  private final Connection connection;
  private final List<String> recipients = new ArrayList<>();
  private StringBuilder message = new StringBuilder();
  private @Nullable String sender;
  private boolean greeted;
  private boolean authenticated;

  SmtpSession(SmtpServer server, Connection connection) {
    this.server = server;
    this.connection = connection;
  }

  void run() throws IOException {
    connection.send("220 127.0.0.1 ESMTP Service Ready");
    String verb;
    do {
      String[] words = connection.readLine(MAX_BYTES).split(" ", 2);
      verb = words[0].toUpperCase(Locale.ROOT);
      String argument = words.length > 1 ? words[1].trim() : "";
      server.tally.countCommand("SMTP " + verb);
      Fault fault = server.faults.on("SMTP " + verb);
      String chunk = verb.equals("BDAT") ? readChunk(argument) : "";
      String reply = fault.preventsCommand() ? "" : execute(verb, argument, chunk);
      if (fault.stalls()) {
        connection.stall();
      }
      if (fault.silences()) {
        return;
      }
      connection.send(
          fault == Fault.REFUSE_AFTER
              ? ERROR
                  + "failed to send message: failed to send draft: net/http: timeout awaiting response headers"
              : fault.refuses() ? ERROR + "failed to send message: operation failed" : reply);
      if (!fault.refuses() && reply.equals(START_TLS)) {
        connection.startTls();
        greeted = false;
        authenticated = false;
        reset();
      }
    } while (!verb.equals("QUIT"));
  }

  private String execute(String verb, String argument, String chunk) throws IOException {
    return switch (verb) {
      case "EHLO", "HELO" -> greet(verb, argument);
      case "STARTTLS" -> connection.isSecure() ? "502 5.5.1 Already running in TLS" : START_TLS;
      case "AUTH" -> greeted ? authenticate(argument) : NO_GREETING;
      case "MAIL" -> greeted ? mail(argument) : NO_GREETING;
      case "RCPT" -> sender == null ? "502 5.5.1 Missing MAIL FROM command." : recipient(argument);
      case "DATA" -> recipients.isEmpty() ? NO_RECIPIENT : data();
      case "BDAT" -> recipients.isEmpty() ? NO_RECIPIENT : addChunk(argument, chunk);
      case "RSET" -> {
        reset();
        yield OK;
      }
      case "NOOP" -> OK;
      case "QUIT" -> "221 2.0.0 Bye";
      default -> "500 5.5.2 Syntax error, command unrecognized";
    };
  }

  private String greet(String verb, String client) {
    if (client.isEmpty()) {
      return BAD_SYNTAX;
    }
    greeted = true;
    reset();
    return verb.equals("HELO")
        ? "250 2.0.0 Hello"
        : "250-Hello\r\n250-PIPELINING\r\n250-8BITMIME\r\n250-ENHANCEDSTATUSCODES\r\n250-CHUNKING\r\n"
            + (connection.isSecure() ? "" : "250-STARTTLS\r\n")
            + "250 AUTH PLAIN LOGIN";
  }

  private String authenticate(String argument) throws IOException {
    if (authenticated) {
      return "503 5.5.1 Already authenticated";
    }
    String[] words = argument.split(" ", 2);
    boolean plain = words[0].equalsIgnoreCase("PLAIN");
    if (!plain && !words[0].equalsIgnoreCase("LOGIN")) {
      return "504 5.7.4 Unsupported authentication mechanism";
    }
    try {
      String first = decode(words.length > 1 ? words[1] : ask(plain ? "" : "Username:"));
      String[] fields =
          (plain ? first : "\0" + first + "\0" + decode(ask("Password:"))).split("\0", -1);
      synchronized (server.sending) {
        authenticated = fields.length == 3 && server.accepts(fields[1], fields[2]);
      }
    } catch (IllegalArgumentException badBase64) {
      return "454 4.7.0 Invalid base64 data";
    }
    return authenticated
        ? "235 2.0.0 Authentication succeeded"
        : "454 4.7.0 invalid username or password";
  }

  private String mail(String argument) {
    Matcher path = FROM.matcher(argument);
    if (!path.matches()) {
      return BAD_SYNTAX;
    }
    sender = path.group(1);
    return OK;
  }

  private String recipient(String argument) {
    Matcher path = TO.matcher(argument);
    if (!path.matches()) {
      return BAD_SYNTAX;
    }
    recipients.add(path.group(1));
    return OK;
  }

  private String data() throws IOException {
    connection.send("354 Go ahead. End your data with <CR><LF>.<CR><LF>");
    while (true) {
      String line = connection.readLine(MAX_BYTES - message.length());
      if (line.equals(".")) {
        return submit();
      }
      message.append(line, line.startsWith(".") ? 1 : 0, line.length()).append("\r\n");
    }
  }

  /** A chunk follows its command unasked, so it is read even if the command is then refused. */
  private String readChunk(String argument) throws IOException {
    Matcher chunk = CHUNK.matcher(argument);
    int size = chunk.matches() ? Integer.parseInt(chunk.group(1)) : 0;
    String octets = connection.read(Math.min(size, MAX_BYTES - message.length()));
    if (octets.length() < size) {
      throw new EOFException();
    }
    return octets;
  }

  private String addChunk(String argument, String octets) {
    Matcher chunk = CHUNK.matcher(argument);
    if (!chunk.matches()) {
      return BAD_SYNTAX;
    }
    message.append(octets);
    return chunk.group(2) == null ? OK : submit();
  }

  private String submit() {
    try {
      synchronized (server.sending) {
        server.faults.whileSending();
        server.outbox.submit(
            new Envelope(authenticated, sender == null ? "" : sender, List.copyOf(recipients)),
            message.toString());
      }
      return OK + ": queued";
    } catch (NotSent refused) {
      return ERROR + refused.reason();
    } finally {
      reset();
    }
  }

  private void reset() {
    sender = null;
    recipients.clear();
    message = new StringBuilder();
  }

  private String ask(String challenge) throws IOException {
    connection.send("334 " + Base64.getEncoder().encodeToString(Octets.bytes(challenge)));
    return connection.readLine(MAX_BYTES);
  }

  private static String decode(String base64) {
    return Octets.of(Base64.getDecoder().decode(base64));
  }
}
