package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.prose.LongLinks;
import dev.protontool.mail.internal.prose.Snippet;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Phrase;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Folding;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for phrases in the documents of a message. */
public record DocumentSearch(AttachmentFiles files, Bodies bodies, CallBudget call) {
  /** A few seconds' work. One endless document must not use up the time of every search. */
  private static final int MOST_PAGES = 2000;

  /**
   * What the documents hold.
   *
   * @param names of those that hold a phrase
   * @param snippet from the first of those
   * @param whole false if one could not be read, or has no text
   */
  record Findings(
      Set<Phrase> phrases, List<String> names, @Nullable Snippet snippet, boolean whole) {}

  /** As far as is known without opening anything. */
  static boolean mayFindIn(MailItem message) {
    Envelope envelope = message.envelope();
    return message.copy().hasFilesInBody()
        || (!envelope.documentNames().isEmpty()
            && envelope.layout().files().stream().anyMatch(DocumentSearch::mayHoldWords));
  }

  /** Pictures, sound and film have no words to find. */
  private static boolean mayHoldWords(Layout.File file) {
    return !file.inline()
        && Stream.of("image/", "audio/", "video/").noneMatch(file.type()::startsWith);
  }

  private List<Layout.File> filesOf(MailItem message) {
    List<Layout.File> shown =
        files.shown(message).stream().filter(DocumentSearch::mayHoldWords).toList();
    return files.readable(message, shown, true).stream()
        .filter(DocumentSearch::mayHoldWords)
        .toList();
  }

  Findings search(MailItem message, List<Phrase> phrases) {
    if (phrases.stream().noneMatch(phrase -> bodies.readPartMayHold(message.copy(), phrase))) {
      return new Findings(Set.of(), List.of(), null, false);
    }
    Duration begun = call.spent();
    Set<Phrase> found = new HashSet<>();
    List<String> names = new ArrayList<>();
    StringJoiner all = new StringJoiner("\n");
    Snippet snippet = null;
    boolean whole = true;
    for (Layout.File file : filesOf(message)) {
      StringBuilder read = new StringBuilder();
      whole &= files.trouble(message, file).isEmpty();
      whole &=
          (all.length() == 0 || !call.outOfTime())
              && readInto(read, message, file)
              && !read.toString().isBlank();
      String text = LongLinks.withoutTargets(read.toString());
      String folded = Folding.loosely(text);
      all.add(folded);
      List<Phrase> held = phrases.stream().filter(phrase -> phrase.isIn(folded)).toList();
      if (!held.isEmpty()) {
        found.addAll(held);
        names.add(file.name());
        snippet =
            snippet != null
                ? snippet
                : Snippet.ofDocument(text, held.stream().map(Phrase::toString).toList());
      }
    }
    if (whole) {
      bodies.rememberDocuments(message.copy(), all.toString());
    } else if (!call.outOfTime() || begun.compareTo(call.allowed().dividedBy(2)) < 0) {
      // Another search would get no further, unless this one had little time left for it.
      bodies.rememberReadPart(message.copy(), all.toString());
    }
    return new Findings(found, names, snippet, whole);
  }

  /** False if some of the file stays unread. */
  private boolean readInto(StringBuilder text, MailItem message, Layout.File file) {
    try {
      byte[] bytes = files.toRead(message, file);
      boolean whole = true;
      for (Integer page = 1; page != null; ) {
        Extracted part = files.documents().read(file, bytes, page);
        text.append(Objects.toString(part.text(), "")).append('\n');
        whole &= part.images().isEmpty();
        page = part.nextPage();
        if (page != null && (page > MOST_PAGES || call.outOfTime())) {
          return false;
        }
      }
      return whole;
    } catch (ToolException e) {
      if (CallBudget.endsTheCall(e)) {
        throw e;
      }
      return false;
    }
  }
}
