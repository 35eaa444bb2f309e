package dev.protontool.mail.internal.index;

import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.matching.Folding;
import dev.protontool.mail.internal.matching.Signature;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Part;
import dev.protontool.mail.internal.mime.PlainText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Reads and searches bodies, for one call. It fetches text parts only, never an attachment. */
public final class Bodies {
  /** Far above real mail, and within what a small heap can render as HTML. */
  public static final long MOST_BYTES = 10 << 20;

  private final Fetcher fetcher;
  private final Cache cache;
  private final Call call;

  public Bodies(Fetcher fetcher, Cache cache, Call call) {
    this.fetcher = fetcher;
    this.cache = cache;
    this.call = call;
  }

  public static boolean isTooLarge(Described message) {
    return parts(message).stream().mapToLong(Part::encodedSize).sum() > MOST_BYTES;
  }

  /** Gives {@code reader} the body of each message that is still there and readable. */
  public void read(List<Described> messages, BiConsumer<Copy, PlainText> reader) {
    Map<String, Map<Copy, List<Part>>> byItems = new HashMap<>();
    for (Described message : messages) {
      List<Part> parts = parts(message);
      if (isTooLarge(message)) {
        fetcher.unreadable().add(message.copy());
      } else if (parts.isEmpty()) {
        reader.accept(message.copy(), new PlainText("", false));
      } else {
        byItems.computeIfAbsent(items(parts), items -> new HashMap<>()).put(message.copy(), parts);
      }
    }
    byItems.forEach(
        (items, alike) ->
            fetcher.fetch(
                alike.keySet(),
                items,
                "BODY[",
                (copy, reply) ->
                    reader.accept(
                        copy,
                        BodyText.of(
                            alike.getOrDefault(copy, List.of()),
                            part -> reply.section(part.section())))));
  }

  /** The messages whose body holds a folded phrase. */
  public Set<Copy> holding(String phrase, List<Described> messages) {
    Signature.Probe probe = new Signature.Probe(phrase);
    Set<Copy> holders = new HashSet<>();
    List<Described> unknown = new ArrayList<>();
    for (Described message : messages) {
      Signature signature = message.copy().signature;
      if (signature == null || signature.mayHold(probe)) {
        String text = cache.text(message.copy());
        if (text == null) {
          unknown.add(message);
        } else if (text.contains(phrase)) {
          holders.add(message.copy());
        }
      }
    }
    read(
        unknown,
        (copy, body) -> {
          String text = Folding.of(body.text());
          if (text.contains(phrase)) {
            holders.add(copy);
          }
          cache.keepText(copy, text, signatureOf(copy, text).mayHold(probe));
        });
    return holders;
  }

  private Signature signatureOf(Copy copy, String text) {
    Signature signature = copy.signature;
    if (signature == null) {
      signature = Signature.of(text);
      if (cache.reserve(copy, signature.bytes(), call)) {
        copy.signature = signature;
      }
    }
    return signature;
  }

  private static List<Part> parts(Described message) {
    return message.envelope().layout().body();
  }

  private static String items(List<Part> parts) {
    return parts.stream()
        .map(part -> "BODY.PEEK[" + part.section() + "]")
        .collect(Collectors.joining(" "));
  }
}
