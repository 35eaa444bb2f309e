package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.model.Folding;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads and searches bodies, for one call. It fetches text parts only, never an attachment. */
public final class Bodies {
  /** Far above real mail, and within what a small heap can render as HTML. */
  private static final long MOST_BYTES = 10 << 20;

  // Past either, the caller decodes the body itself, which bounds the memory that bodies hold.
  private static final long MOST_BYTES_QUEUED = 256 << 10;
  private static final int MOST_QUEUED = 8;

  /** Not the common pool, which an embedder may keep busy. Its threads end when idle. */
  private static final ForkJoinPool DECODERS =
      new ForkJoinPool(Math.min(3, Math.max(1, Runtime.getRuntime().availableProcessors() - 1)));

  private final Fetcher fetcher;
  private final Contents contents;
  private final Cache cache;
  private final CallBudget call;

  public Bodies(Fetcher fetcher, Contents contents, Cache cache, CallBudget call) {
    this.contents = contents;
    this.fetcher = fetcher;
    this.cache = cache;
    this.call = call;
  }

  public PlainText read(MailItem message) {
    if (encodedSize(parts(message)) > MOST_BYTES) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "The text of this message is over %s MB, which is too much to read here. Its headers and attachments can still be read."
              .formatted(MOST_BYTES >> 20));
    }
    List<Encoded> found = new ArrayList<>();
    fetch(List.of(message), (copy, body) -> found.add(body));
    return found.stream()
        .findFirst()
        .orElseThrow(() -> contents.unavailable(message.copy()))
        .decode();
  }

  /** Text parts as the server sent them. */
  private record Encoded(List<Part> parts, Function<Part, byte[]> bytes) {
    PlainText decode() {
      return BodyText.of(parts, bytes);
    }
  }

  private void fetch(List<MailItem> messages, BiConsumer<Copy, Encoded> reader) {
    Map<String, Map<Copy, List<Part>>> byItems = new HashMap<>();
    for (MailItem message : messages) {
      boolean tooComplex = message.envelope().isTooComplex();
      List<Part> parts = tooComplex ? List.of() : parts(message);
      if (tooComplex || encodedSize(parts) > MOST_BYTES) {
        fetcher.unreadable().add(message.copy());
      } else if (parts.isEmpty()) {
        reader.accept(message.copy(), new Encoded(parts, part -> new byte[0]));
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
                        new Encoded(
                            alike.getOrDefault(copy, List.of()),
                            part -> reply.section(part.section())))));
  }

  /** The messages whose body holds a folded phrase. */
  public Set<Copy> holding(String phrase, List<MailItem> messages) {
    Signature.Probe probe = new Signature.Probe(phrase);
    Set<Copy> holders = new HashSet<>();
    List<MailItem> unknown = new ArrayList<>();
    for (MailItem message : messages) {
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
    holders.addAll(scan(unknown, phrase, probe));
    return holders;
  }

  /** Decoding costs more than fetching, so other cores decode while the rest arrives. */
  private List<Copy> scan(List<MailItem> messages, String phrase, Signature.Probe probe) {
    List<Copy> holders = new ArrayList<>();
    // Unlike a ForkJoinTask, a future lets go of its body once that is decoded.
    Map<Copy, CompletableFuture<Boolean>> decoding = new HashMap<>();
    fetch(
        messages,
        (copy, body) -> {
          boolean here =
              encodedSize(body.parts()) > MOST_BYTES_QUEUED
                  || DECODERS.getQueuedSubmissionCount() > MOST_QUEUED;
          decoding.put(
              copy,
              CompletableFuture.supplyAsync(
                  () -> holds(copy, body, phrase, probe), here ? Runnable::run : DECODERS));
        });
    decoding.forEach(
        (copy, held) -> {
          try {
            if (held.join()) {
              holders.add(copy);
            }
          } catch (CompletionException e) {
            fetcher.unreadable().add(copy);
          }
        });
    return holders;
  }

  private boolean holds(Copy copy, Encoded body, String phrase, Signature.Probe probe) {
    String text = Folding.of(body.decode().text());
    cache.keepText(copy, text, signatureOf(copy, text).mayHold(probe));
    return text.contains(phrase);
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

  private static long encodedSize(List<Part> parts) {
    return parts.stream().mapToLong(Part::encodedSize).sum();
  }

  private static List<Part> parts(MailItem message) {
    return message.envelope().layout().body();
  }

  private static String items(List<Part> parts) {
    return parts.stream()
        .map(part -> "BODY.PEEK[" + part.section() + "]")
        .collect(Collectors.joining(" "));
  }
}
