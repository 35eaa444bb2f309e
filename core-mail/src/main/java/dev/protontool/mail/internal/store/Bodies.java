package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.model.Folding;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.model.Truth;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        .decode(true);
  }

  /** Hands over each readable body without its links' targets. The reader must fetch nothing. */
  public void eachVisible(List<MailItem> messages, BiConsumer<Copy, String> reader) {
    fetch(messages, (copy, body) -> reader.accept(copy, body.decode(false).text()));
  }

  /** Text parts as the server sent them. */
  private record Encoded(List<Part> parts, Function<Part, byte[]> bytes) {
    PlainText decode(boolean linkTargets) {
      return BodyText.of(parts, bytes, linkTargets);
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

  /** Whether a body holds a phrase, as far as the cache can tell. */
  public Truth holds(Copy copy, Phrase phrase) {
    Signature signature = copy.signature;
    if (signature != null && !signature.mayHold(phrase.probe)) {
      return Truth.NO;
    }
    String text = cache.text(copy);
    return text == null ? Truth.UNKNOWN : Truth.of(phrase.isIn(text));
  }

  /** Which of the phrases each readable body holds. Other cores decode while the rest arrives. */
  public Map<Copy, List<Phrase>> scan(List<MailItem> messages, List<Phrase> phrases) {
    // Unlike a ForkJoinTask, a future lets go of its body once that is decoded.
    Map<Copy, CompletableFuture<List<Phrase>>> decoding = new HashMap<>();
    fetch(
        messages,
        (copy, body) -> {
          boolean here =
              encodedSize(body.parts()) > MOST_BYTES_QUEUED
                  || DECODERS.getQueuedSubmissionCount() > MOST_QUEUED;
          decoding.put(
              copy,
              CompletableFuture.supplyAsync(
                  () -> held(copy, body, phrases), here ? Runnable::run : DECODERS));
        });
    Map<Copy, List<Phrase>> found = new HashMap<>();
    decoding.forEach(
        (copy, held) -> {
          try {
            found.put(copy, held.join());
          } catch (CompletionException e) {
            fetcher.unreadable().add(copy);
          }
        });
    return found;
  }

  /** False only if every document of the message has been read before, and none holds it. */
  public boolean documentsMayHold(Copy copy, Phrase phrase) {
    Signature signature = copy.documentSignature;
    return signature == null || signature.mayHold(phrase.probe);
  }

  public void rememberDocuments(Copy copy, String allFolded) {
    if (copy.documentSignature == null) {
      Signature signature = Signature.of(allFolded);
      if (cache.reserve(copy, signature.bytes(), call)) {
        copy.documentSignature = signature;
      }
    }
  }

  private List<Phrase> held(Copy copy, Encoded body, List<Phrase> phrases) {
    String text = Folding.loosely(body.decode(false).text());
    Signature signature = signatureOf(copy, text);
    cache.keepText(
        copy, text, phrases.stream().anyMatch(phrase -> signature.mayHold(phrase.probe)));
    return phrases.stream().filter(phrase -> phrase.isIn(text)).toList();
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
