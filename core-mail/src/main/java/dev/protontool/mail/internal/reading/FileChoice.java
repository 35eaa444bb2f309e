package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Attachment;
import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.AttachmentList;
import dev.protontool.mail.internal.model.Folding;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;

/** Lists a message's files, and finds the ones that a caller means. */
public record FileChoice(MailItem message, MailView view) {

  public AttachmentList list(boolean includeInline) {
    return listOf(files(includeInline));
  }

  /** At least one file. A name that fits exactly wins over one that differs in letter case. */
  public List<Layout.File> all(AttachmentChoice choice) {
    String part = choice.part();
    String name = choice.filename();
    List<Layout.File> pool =
        files(choice.includeInline() || part != null).stream()
            .filter(file -> part == null || file.part().section().equals(part.strip()))
            .toList();
    List<Layout.File> chosen =
        pool.stream().filter(file -> name == null || file.name().equals(name)).toList();
    if (chosen.isEmpty() && name != null) {
      String folded = Folding.of(name);
      chosen = pool.stream().filter(file -> Folding.of(file.name()).equals(folded)).toList();
    }
    if (chosen.isEmpty()) {
      throw new ToolException(ErrorCode.NOT_FOUND, nothingFits(choice)).withDetails(list(true));
    }
    return chosen;
  }

  Layout.File one(AttachmentChoice choice) {
    List<Layout.File> chosen = all(choice);
    if (chosen.size() > 1) {
      throw new ToolException(
              ErrorCode.AMBIGUOUS,
              "%s attachments fit. Give the filename or part of one, or give uids to read them all."
                  .formatted(chosen.size()))
          .withDetails(listOf(chosen));
    }
    return chosen.get(0);
  }

  private String nothingFits(AttachmentChoice choice) {
    if (files(true).isEmpty()) {
      return "This message has no attachments.";
    }
    return choice.filename() == null && choice.part() == null
        ? "This message has no documents, only inline files. Set include_inline to read those."
        : "This message has no such attachment. Give the filename or part of one that it has, with include_inline for an inline one.";
  }

  private List<Layout.File> files(boolean includeInline) {
    return message.envelope().layout().files().stream()
        .filter(file -> includeInline || !file.inline())
        .toList();
  }

  private AttachmentList listOf(List<Layout.File> files) {
    return new AttachmentList(
        view.ref(message.copy()),
        files.stream()
            .map(
                file ->
                    new Attachment(
                        file.part().section(),
                        file.name(),
                        file.type(),
                        file.size(),
                        file.inline()))
            .toList());
  }
}
