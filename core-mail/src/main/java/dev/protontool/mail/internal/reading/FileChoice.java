package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Attachment;
import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.AttachmentList;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists a message's files, and finds the ones that a caller means. */
public record FileChoice(MailItem message, MailView view, AttachmentFiles source) {
  /** Keeps a list within a result. */
  private static final int BYTES_LISTED = 24_000;

  public AttachmentList list(boolean includeInline, int offset) {
    List<Layout.File> files =
        source.all(message).stream().filter(file -> includeInline || !file.inline()).toList();
    Require.between("offset", offset, 0, files.size());
    return listOf(files, offset);
  }

  /** At least one file. Wrappers are opened, and the body looked into, only if none else fits. */
  public List<Layout.File> all(AttachmentChoice choice) {
    List<Layout.File> chosen = fitting(source.shown(message), choice);
    if (chosen.isEmpty()) {
      chosen = fitting(source.all(message), choice);
    }
    if (chosen.isEmpty()) {
      throw new ToolException(ErrorCode.NOT_FOUND, nothingFits(choice)).withDetails(list(true, 0));
    }
    return chosen;
  }

  /** What there is to read in the chosen files. */
  List<Layout.File> readable(AttachmentChoice choice, boolean intoMail) {
    return source.readable(message, all(choice), intoMail).stream().distinct().toList();
  }

  Layout.File one(AttachmentChoice choice) {
    List<Layout.File> chosen = readable(choice, false);
    if (chosen.size() > 1) {
      throw new ToolException(
              ErrorCode.AMBIGUOUS,
              "%s attachments fit. Give the filename or part of one, or give uids to read them all."
                  .formatted(chosen.size()))
          .withDetails(listOf(chosen, 0));
    }
    return chosen.get(0);
  }

  /** A name that fits exactly wins over one that differs in letter case or leaves out a folder. */
  private static List<Layout.File> fitting(List<Layout.File> files, AttachmentChoice choice) {
    String part = choice.part();
    String name = choice.filename();
    List<Layout.File> pool =
        files.stream()
            .filter(
                file ->
                    part != null
                        ? file.part().section().equals(part.strip())
                        : name != null || choice.includeInline() || !file.inline())
            .toList();
    if (name == null) {
      return pool;
    }
    String folded = "/" + Folding.of(name);
    List<Predicate<Layout.File>> readings =
        List.of(
            file -> file.name().equals(name),
            file -> ("/" + Folding.of(file.name())).endsWith(folded));
    return Stream.of(choice.includeInline(), true)
        .flatMap(
            inlineToo ->
                readings.stream()
                    .map(
                        fits ->
                            pool.stream()
                                .filter(fits.and(file -> inlineToo || !file.inline()))
                                .toList()))
        .filter(chosen -> !chosen.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private String nothingFits(AttachmentChoice choice) {
    if (source.all(message).isEmpty()) {
      return "This message has no attachments.";
    }
    return choice.filename() == null && choice.part() == null
        ? "This message has no documents, only inline files. Set include_inline to read those."
        : "This message has no such attachment. Give the filename or part of one that it has.";
  }

  private AttachmentList listOf(List<Layout.File> files, int offset) {
    List<Attachment> listed =
        Fitting.within(
            BYTES_LISTED,
            files.stream()
                .skip(offset)
                .map(
                    file ->
                        new Attachment(
                            file.part().section(),
                            file.name(),
                            file.type(),
                            file.size(),
                            file.inline(),
                            source
                                .trouble(message, file)
                                .map(why -> "Not opened: " + why.getMessage())
                                .orElse(null)))
                .toList(),
            Json::of);
    int end = offset + listed.size();
    return new AttachmentList(view.ref(message.copy()), listed, end < files.size() ? end : null);
  }
}
