package dev.protontool.mail.internal.imap;

import dev.protontool.mail.internal.network.Line;
import dev.protontool.mail.internal.settings.Endpoint;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.angus.mail.iap.Argument;
import org.eclipse.angus.mail.iap.LiteralException;
import org.eclipse.angus.mail.iap.Protocol;
import org.eclipse.angus.mail.iap.ProtocolException;
import org.eclipse.angus.mail.iap.Response;
import org.eclipse.angus.mail.util.MailLogger;
import org.jspecify.annotations.Nullable;

/**
 * Sends commands and streams their replies. It stays below Angus Mail's Store and Folder, which
 * expunge on close, download a mailbox when a search fails, and keep an object per message.
 */
final class Wire extends Protocol {
  // The superclass reads the greeting while it is constructed, so these have no initialisers.
  private @Nullable String greeting;
  private long membershipChanges;
  private boolean midCommand;

  Wire(Endpoint server, Line line) throws IOException, ProtocolException {
    super(
        server.host(),
        server.port(),
        line.properties("mail.imap"),
        "mail.imap",
        server.implicitTls(),
        new MailLogger(Wire.class, "IMAP", false, System.err));
  }

  @Override
  protected void processGreeting(Response response) throws ProtocolException {
    if (!response.isUnTagged() || !response.isOK()) {
      throw new ProtocolException("not an IMAP greeting");
    }
    greeting = ((Reply) response).text();
  }

  @Override
  public Reply readResponse() throws IOException, ProtocolException {
    Reply reply = new Reply(this);
    Token event = reply.data().at(1);
    if (event.is("EXISTS") || event.is("EXPUNGE")) {
      membershipChanges++;
    }
    return reply;
  }

  String greeting() {
    return greeting == null ? "" : greeting;
  }

  /** Rises whenever the server says that a message entered or left the open mailbox. */
  long membershipChanges() {
    return membershipChanges;
  }

  /** False once a command was cut short, as its replies would be taken for the next one's. */
  boolean isReady() {
    return !midCommand;
  }

  /** Runs one command, and returns its replies that start with {@code key}. */
  List<Token> collect(String command, @Nullable Argument arguments, String key) {
    List<Token> found = new ArrayList<>();
    run(command, arguments, reply -> found.add(reply.data()));
    found.removeIf(data -> !data.at(0).is(key));
    return found;
  }

  /** Runs one command, and returns its closing OK. */
  Reply run(String command, @Nullable Argument arguments, Consumer<Reply> untagged) {
    try {
      midCommand = true;
      String tag = writeCommand(command, arguments);
      while (true) {
        Reply reply = readResponse();
        if (reply.isBYE()) {
          throw new EOFException(reply.text());
        }
        if (tag.equals(reply.getTag())) {
          midCommand = false;
          if (reply.isOK()) {
            return reply;
          }
          throw new Refused(reply.text());
        }
        untagged.accept(reply);
      }
    } catch (LiteralException e) {
      throw new Refused("the command's text was not accepted");
    } catch (IOException | ProtocolException e) {
      throw new Dropped(e);
    }
  }
}
