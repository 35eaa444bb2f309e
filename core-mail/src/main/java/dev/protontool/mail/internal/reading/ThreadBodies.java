package dev.protontool.mail.internal.reading;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.prose.NewWords;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.ToolException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the messages of a thread without what they repeat of earlier ones. */
public record ThreadBodies(MailView view, Bodies bodies, CallBudget call) {
  /** The characters of a whole result, and those that a row takes without its body. */
  private static final int BUDGET = 28_000;

  private static final int PER_ROW = 330;
  private static final int LEAST_PER_BODY = 200;

  /** Both lists are oldest first. The longest bodies are cut until all fit. */
  List<Row> added(List<Row> rows, List<MailItem> members) {
    NewWords thread = new NewWords();
    Map<MessageRef, String> texts = new HashMap<>();
    members.forEach(message -> texts.put(view.ref(message.copy()), next(thread, message)));
    int longest = fairShare(texts.values(), BUDGET - PER_ROW * rows.size());
    return rows.stream()
        .map(
            row ->
                Rows.withContent(
                    row,
                    null,
                    List.of(),
                    null,
                    null,
                    cut(texts.getOrDefault(row.ref(), ""), longest, row.ref())))
        .toList();
  }

  /** One body, of which {@code thread} holds the message and is asked only if it quotes. */
  String brief(MailItem message, String body, Supplier<List<MailItem>> thread) {
    NewWords earlier = new NewWords();
    if (NewWords.quotesAnything(body)) {
      thread.get().stream()
          .takeWhile(other -> !other.isSameMessageAs(message))
          .filter(other -> !view.isDraft(other.copy()))
          .forEach(other -> next(earlier, other));
    }
    return newIn(body, message, earlier);
  }

  private String next(NewWords thread, MailItem message) {
    call.requireWanted();
    if (call.outOfTime()) {
      return "[not read, as time ran out]";
    }
    try {
      PlainText body = bodies.read(message, BodyText.Detail.PICTURES);
      String words = newIn(body.text(), message, thread);
      return (body.hiddenTextRemoved() ? "[hidden text left out]\n" : "")
          + body.notes().stream().map(note -> "[" + note + "]\n").collect(Collectors.joining())
          + words.substring(0, Math.min(words.length(), 2 * BUDGET));
    } catch (ToolException e) {
      if (CallBudget.endsTheCall(e)) {
        throw e;
      }
      return "[not read: " + e.getMessage() + "]";
    }
  }

  private static String newIn(String body, MailItem message, NewWords thread) {
    Envelope envelope = message.envelope();
    return thread.of(
        body,
        Stream.concat(envelope.from().addresses().stream(), envelope.recipients()),
        envelope.subject());
  }

  private String cut(String text, int longest, MessageRef source) {
    Page page = Page.of(text, 0, longest, source, view);
    return page.nextOffset() == null
        ? text
        : page.text() + "… [the rest left out; read this message for it]";
  }

  private static int fairShare(Collection<String> texts, int room) {
    int left = room;
    int sharing = texts.size();
    for (int length : texts.stream().map(String::length).sorted().toList()) {
      if (length > left / sharing) {
        return Math.max(LEAST_PER_BODY, left / sharing);
      }
      left -= length;
      sharing--;
    }
    return BUDGET;
  }
}
