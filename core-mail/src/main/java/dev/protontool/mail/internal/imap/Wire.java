package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.network.MailSocket;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Sends commands and streams their replies. Angus Mail's Store and Folder are not used, since they
 * expunge on close, download a mailbox when a search fails, and keep an object per message. Nor is
 * the layer below them, which reads a byte at a time.
 */
public final class Wire {
  private static final Duration BETWEEN_LOOKS_AT_THE_CLOCK = Duration.ofMillis(200);

  private final MailSocket line;
  private final String greeting;
  private ReplyReader replies;
  private long commands;
  private long membershipChanges;
  private boolean midCommand;
  private boolean losesNews;
  private Token offered = Token.NIL;

  /** Reads the greeting from a line that has just connected. */
  public Wire(MailSocket line) throws IOException {
    this.line = line;
    this.replies = new ReplyReader(line.input());
    Reply first = replies.next();
    if (!first.isUntagged() || !first.isOk()) {
      throw new ProtocolException("not an IMAP greeting");
    }
    greeting = first.text();
  }

  public void startTls() throws IOException {
    if (!exchange("", new Command("STARTTLS"), reply -> {}).isOk()) {
      throw new ProtocolException("STARTTLS was refused");
    }
    line.secure();
    // Anyone on the path could have written what the old reader still holds.
    replies = new ReplyReader(line.input());
  }

  /** Servers that have extensions worth using name them as they accept a login. */
  void logIn(Command login) {
    Consumer<Token> note = list -> offered = list.at(0).is("CAPABILITY") ? list : offered;
    note.accept(run("", login, reply -> note.accept(reply.data())).code());
  }

  boolean offers(String capability) {
    return offered.items().stream().anyMatch(name -> name.is(capability));
  }

  /**
   * Says that the server drops whatever happens to a message that it has not yet announced, so that
   * mail can stay for good in an open mailbox that it has left.
   */
  public void expectLostNews() {
    losesNews = true;
  }

  boolean losesNews() {
    return losesNews;
  }

  public String greeting() {
    return greeting;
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
  List<Token> collect(Command command, String key) {
    List<Token> found = new ArrayList<>();
    run(command, reply -> found.add(reply.data()));
    found.removeIf(data -> !data.at(0).is(key));
    return found;
  }

  void run(Command command) {
    run(command, reply -> {});
  }

  /** Sends a NOOP in the same packet, so that the command meets a snapshot that is up to date. */
  void runAfterNoop(Command command) {
    run("N" + commands + " NOOP\r\n", command, reply -> {});
  }

  void run(Command command, Consumer<Reply> untagged) {
    run("", command, untagged);
  }

  /** False if the server refuses IDLE. */
  boolean idle(Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    long before = membershipChanges;
    try {
      return exchange(
              "",
              new Command("IDLE"),
              reply -> {
                if (reply.isGoAhead()) {
                  awaitNews(before, deadline);
                }
              })
          .isOk();
    } catch (IOException e) {
      throw new Dropped(e);
    }
  }

  private void awaitNews(long changesBefore, long deadline) {
    try {
      line.waitAtMost(BETWEEN_LOOKS_AT_THE_CLOCK);
      while (membershipChanges == changesBefore
          && System.nanoTime() < deadline
          && !Thread.currentThread().isInterrupted()) {
        try {
          note(replies.next());
        } catch (SocketTimeoutException quiet) {
          // The reader keeps what it has of a reply.
        }
      }
      line.greeted();
      line.send("DONE\r\n".getBytes(ISO_8859_1));
    } catch (IOException e) {
      throw new Dropped(e);
    }
  }

  private void note(Reply reply) {
    Token event = reply.data().at(1);
    membershipChanges += event.is("EXISTS") || event.is("EXPUNGE") ? 1 : 0;
  }

  private Reply run(String ahead, Command command, Consumer<Reply> untagged) {
    try {
      Reply closing = exchange(ahead, command, untagged);
      if (!closing.isOk()) {
        throw new Refused(closing.text());
      }
      return closing;
    } catch (IOException e) {
      throw new Dropped(e);
    }
  }

  private Reply exchange(String ahead, Command command, Consumer<Reply> untagged)
      throws IOException {
    midCommand = true;
    String tag = "A" + commands++;
    List<byte[]> pieces = command.pieces();
    line.send((ahead + tag + " " + new String(pieces.get(0), ISO_8859_1)).getBytes(ISO_8859_1));
    for (int sent = 1; ; ) {
      Reply reply = replies.next();
      if (reply.isBye()) {
        throw new EOFException(reply.text());
      }
      if (reply.hasTag(tag)) {
        midCommand = false;
        return reply;
      }
      if (reply.isGoAhead() && sent < pieces.size()) {
        line.send(pieces.get(sent++));
        line.send(pieces.get(sent++));
      } else {
        note(reply);
        untagged.accept(reply);
      }
    }
  }
}
