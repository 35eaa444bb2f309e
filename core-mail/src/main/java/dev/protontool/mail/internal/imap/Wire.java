package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.network.MailSocket;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sends commands and streams their replies. Angus Mail's Store and Folder are not used, since they
 * expunge on close, download a mailbox when a search fails, and keep an object per message. Nor is
 * the layer below them, which reads a byte at a time.
 */
public final class Wire {
  private static final Duration BETWEEN_LOOKS_AT_THE_CLOCK = Duration.ofMillis(200);
  private static final Pattern MESSAGE_LIMIT = Pattern.compile("(?i)MESSAGELIMIT=([0-9]{1,10})");

  private final MailSocket line;
  private final LongConsumer received;
  private final String greeting;
  private ReplyReader replies;
  private long commands;
  private long membershipChanges;
  private long exists;
  private long answersCut;
  private int messageLimit = Integer.MAX_VALUE;
  private boolean midCommand;
  private boolean losesNews;
  private Token offered = Token.NIL;

  /**
   * Reads the greeting from a line that has just connected.
   *
   * @param received hears the length of each reply
   */
  public Wire(MailSocket line, LongConsumer received) throws IOException {
    this.received = received;
    this.line = line;
    this.replies = new ReplyReader(line.input());
    Reply first = replies.next();
    if (first.isBye()) {
      throw new Dropped.Bye(first.text());
    }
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
    offered.items().stream()
        .map(name -> MESSAGE_LIMIT.matcher(name.text()))
        .filter(Matcher::matches)
        .forEach(limit -> limitTo(Long.parseLong(limit.group(1))));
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

  /** How many messages the open mailbox has, by all that the server has announced. */
  long exists() {
    return exists;
  }

  /** The most messages that the server is known to answer one command for (RFC 9738). */
  int messageLimit() {
    return messageLimit;
  }

  /** Rises whenever the server says that it has answered only up to that limit. */
  long answersCut() {
    return answersCut;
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
  void runAfterNoop(Command command, Consumer<Reply> every) {
    every.accept(run("N" + commands + " NOOP\r\n", command, every));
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
    received.accept(reply.length());
    Token event = reply.data().at(1);
    if (event.is("EXISTS") || event.is("EXPUNGE")) {
      membershipChanges++;
      exists = event.is("EXISTS") ? reply.data().at(0).number() : exists - 1;
    } else if (reply.isStatus() && reply.code().at(0).is("MESSAGELIMIT")) {
      answersCut++;
      limitTo(reply.code().at(1).number());
    }
  }

  private void limitTo(long messages) {
    if (messages > 0) {
      messageLimit = (int) Math.min(messageLimit, messages);
    }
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
        throw new Dropped.Bye(reply.text());
      }
      note(reply);
      if (reply.hasTag(tag)) {
        midCommand = false;
        return reply;
      }
      if (reply.isGoAhead() && sent < pieces.size()) {
        line.send(pieces.get(sent++));
        line.send(pieces.get(sent++));
      } else {
        untagged.accept(reply);
      }
    }
  }
}
