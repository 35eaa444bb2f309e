package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.model.MatchSoFar;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.store.cache.Cache;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Phrase;
import dev.protontool.mail.internal.store.cache.Signature;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and searches bodies, for one call. It fetches text parts only, never an attachment. */
public final class Bodies {
  /** Far above real mail, and within what a small heap can render as HTML. */
  private static final long MOST_BYTES = 10 << 20;

  // Past either, the caller decodes the body itself, which bounds the memory that bodies hold.
  private static final long MOST_BYTES_QUEUED = 256 << 10;
  private static final int MOST_QUEUED = 16;

  /** Not the common pool, which an embedder may keep busy. Its threads end when idle. */
  private static final ForkJoinPool DECODERS =
      new ForkJoinPool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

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
    return read(message, BodyText.Detail.LINKS);
  }

  public PlainText read(MailItem message, BodyText.Detail detail) {
    if (encodedSize(parts(message)) > MOST_BYTES) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "The text of this message is over %s MB, which is too much to read here. Its headers and attachments can still be read."
              .formatted(MOST_BYTES >> 20));
    }
    for (boolean withTwin : List.of(false, true)) {
      List<Encoded> found = new ArrayList<>();
      fetch(List.of(message), withTwin, found::add);
      Optional<PlainText> text =
          found.stream()
              .findFirst()
              .orElseThrow(() -> contents.unavailable(message.copy()))
              .decode(detail);
      if (text.isPresent()) {
        return text.get();
      }
    }
    throw contents.unavailable(message.copy());
  }

  /** What {@code reader} makes, on any thread, of each readable body without its links' targets. */
  public <T> Map<Copy, T> eachVisible(List<MailItem> messages, Function<String, T> reader) {
    return decodeEach(messages, false, body -> body.words().map(reader));
  }

  /** Text parts as the server sent them. */
  private record Encoded(MailItem message, boolean withTwin, Function<Part, byte[]> bytes) {
    /** Empty if the plain twin has to be fetched, which is seldom. */
    Optional<PlainText> decode(BodyText.Detail detail) {
      BodyText body = new BodyText(message.envelope().layout(), detail);
      PlainText text = withTwin ? body.whole(bytes) : body.read(parts(message), bytes);
      if (text.notes().contains(BodyText.HOLDS_FILES)) {
        message.copy().noteFilesInBody();
      }
      return withTwin || !body.needsTwin(text) ? Optional.of(text) : Optional.empty();
    }

    Optional<String> words() {
      return decode(BodyText.Detail.WORDS).map(PlainText::text);
    }
  }

  private void fetch(List<MailItem> messages, boolean withTwin, Consumer<Encoded> reader) {
    Map<String, Map<Copy, MailItem>> byItems = new HashMap<>();
    for (MailItem message : messages) {
      boolean tooComplex = message.envelope().isTooComplex();
      List<Part> parts =
          tooComplex
              ? List.of()
              : withTwin
                  ? Stream.concat(
                          parts(message).stream(), message.envelope().layout().twin().stream())
                      .toList()
                  : parts(message);
      if (tooComplex || encodedSize(parts) > MOST_BYTES) {
        fetcher.unreadable().add(message.copy());
      } else if (parts.isEmpty()) {
        reader.accept(new Encoded(message, withTwin, part -> new byte[0]));
      } else {
        byItems
            .computeIfAbsent(items(parts), items -> new HashMap<>())
            .put(message.copy(), message);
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
                        new Encoded(
                            Objects.requireNonNull(alike.get(copy)),
                            withTwin,
                            part -> reply.section(part.section())))));
  }

  /** Whether a body holds a phrase, as far as the cache can tell. */
  public MatchSoFar holds(Copy copy, Phrase phrase) {
    Signature signature = copy.signature();
    if (signature != null && !phrase.mayBeIn(signature)) {
      return MatchSoFar.NO;
    }
    String text = cache.text(copy);
    return text == null ? MatchSoFar.UNKNOWN : MatchSoFar.of(phrase.isIn(text));
  }

  /** Which of the phrases each readable body holds. */
  public Map<Copy, List<Phrase>> scan(List<MailItem> messages, List<Phrase> phrases) {
    return decodeEach(
        messages,
        false,
        body -> skimRulesOut(body, phrases) ? Optional.of(List.of()) : held(body, phrases));
  }

  /** Other cores decode while the rest arrives. No result from {@code reader} asks for the twin. */
  private <T> Map<Copy, T> decodeEach(
      List<MailItem> messages, boolean withTwin, Function<Encoded, Optional<T>> reader) {
    // Unlike a ForkJoinTask, a future lets go of its body once that is decoded.
    Map<MailItem, CompletableFuture<Optional<T>>> decoding = new HashMap<>();
    fetch(
        messages,
        withTwin,
        body -> {
          MailItem message = body.message();
          boolean here =
              encodedSize(parts(message)) > MOST_BYTES_QUEUED
                  || DECODERS.getQueuedSubmissionCount() > MOST_QUEUED;
          decoding.put(
              message,
              CompletableFuture.supplyAsync(
                  () -> reader.apply(body), here ? Runnable::run : DECODERS));
        });
    Map<Copy, T> found = new HashMap<>();
    List<MailItem> blank = new ArrayList<>();
    decoding.forEach(
        (message, result) -> {
          try {
            result
                .join()
                .ifPresentOrElse(one -> found.put(message.copy(), one), () -> blank.add(message));
          } catch (CompletionException e) {
            fetcher.unreadable().add(message.copy());
          }
        });
    if (!blank.isEmpty()) {
      found.putAll(decodeEach(blank, true, reader));
    }
    return found;
  }

  /** False only if every document of the message has been read before, and none holds it. */
  public boolean documentsMayHold(Copy copy, Phrase phrase) {
    Signature signature = copy.documentSignature();
    return signature == null || phrase.mayBeIn(signature);
  }

  public void rememberDocuments(Copy copy, String allFolded) {
    if (copy.documentSignature() == null) {
      cache.keepDocumentSignature(copy, Signature.of(allFolded), call);
    }
  }

  /** As {@link #documentsMayHold}, for as much of the documents as can ever be read. */
  public boolean readPartMayHold(Copy copy, Phrase phrase) {
    Signature signature = copy.readPartSignature();
    return signature == null || phrase.mayBeIn(signature);
  }

  /** Does nothing if the server withheld something, which it may give another time. */
  public void rememberReadPart(Copy copy, String allFolded) {
    if (copy.readPartSignature() == null && !fetcher.unreadable().contains(copy)) {
      cache.keepReadPartSignature(copy, Signature.of(allFolded), call);
    }
  }

  /** A skim only ever says no. The full reader decides whatever it lets through. */
  private boolean skimRulesOut(Encoded body, List<Phrase> phrases) {
    Copy copy = body.message().copy();
    Optional<Signature> skimmed =
        copy.signature() != null
            ? Optional.empty()
            : BodyText.skim(body.message().envelope().layout(), body.bytes())
                .map(Signature::ofSkim);
    skimmed.ifPresent(signature -> cache.keepSignature(copy, signature, call));
    return skimmed.isPresent() && !mayHoldAny(skimmed.get(), phrases);
  }

  private Optional<List<Phrase>> held(Encoded body, List<Phrase> phrases) {
    return body.words().map(words -> held(body.message().copy(), Folding.loosely(words), phrases));
  }

  private List<Phrase> held(Copy copy, String text, List<Phrase> phrases) {
    Signature signature = copy.signature();
    if (signature == null || signature.isSkimmed()) {
      signature = Signature.of(text);
      cache.keepSignature(copy, signature, call);
    }
    cache.keepText(copy, text, mayHoldAny(signature, phrases));
    return phrases.stream().filter(phrase -> phrase.isIn(text)).toList();
  }

  private static boolean mayHoldAny(Signature signature, List<Phrase> phrases) {
    return phrases.stream().anyMatch(phrase -> phrase.mayBeIn(signature));
  }

  /**
   * Reads those that no scan has read, and gives how many bytes that asked for. While their text
   * can be kept it reads in full, also what was only skimmed, so that a later hit needs no fetch.
   */
  long readAhead(List<MailItem> messages) {
    boolean inFull = cache.hasRoomForTexts();
    List<MailItem> unread =
        messages.stream()
            .filter(
                message -> {
                  Signature known = message.copy().signature();
                  return (known == null || (inFull && known.isSkimmed()))
                      && !message.envelope().isTooComplex();
                })
            .toList();
    if (inFull) {
      decodeEach(unread, false, body -> held(body, List.of()));
    } else {
      scan(unread, List.of());
    }
    return unread.stream().mapToLong(message -> encodedSize(parts(message))).sum();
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
