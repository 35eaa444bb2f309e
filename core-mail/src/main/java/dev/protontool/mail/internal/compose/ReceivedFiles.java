package dev.protontool.mail.internal.compose;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.reading.FileChoice;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.outgoing.OutgoingFiles;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The files that {@code attach_from} names, which go from one message to another in memory. */
public record ReceivedFiles(
    MailView view, AttachmentFiles source, OutgoingFiles limits, Contents contents) {
  private static final Pattern UID = Pattern.compile("/(\\d{1,10})(?:@(\\d{1,10}))?(?=/|$)");

  private record Found(MailItem message, Layout.File file) {}

  /** {@code whose} follows the folder's name where a person is told of a file's source. */
  public List<Content> named(List<String> entries, String whose) {
    limits.requireWithinLimits(entries.size(), 0);
    Map<List<Object>, Found> distinct = new LinkedHashMap<>();
    for (String entry : entries) {
      find(entry.strip())
          .forEach(
              one ->
                  distinct.putIfAbsent(
                      List.of(one.message.copy(), one.file.part().section()), one));
    }
    Collection<Found> all = distinct.values();
    long bytes = all.stream().mapToLong(one -> one.file.size()).sum();
    limits.requireWithinLimits(all.size(), bytes);
    contents.makeRoom(bytes * Content.MEMORY_PER_BYTE);
    List<Content> files = new ArrayList<>();
    for (Found one : all) {
      view.noteAsRead(view.ref(one.message.copy()), one.file.name());
      files.add(
          Content.file(nameAmong(all, one), one.file, source.content(one.message, one.file))
              .from(placeOf(one.message, whose)));
    }
    return files;
  }

  /**
   * A folder's name may hold numbers and a file's slashes, so the longest folder that exists wins.
   */
  private List<Found> find(String entry) {

    List<MatchResult> splits = UID.matcher(entry).results().filter(uid -> uid.start() > 0).toList();
    Require.that(
        !splits.isEmpty(),
        "attach_from takes FOLDER/UID@UIDVALIDITY/FILENAME, such as INBOX/42@7/invoice.pdf. With no FILENAME it takes every document.");
    MatchResult split =
        splits.stream()
            .filter(uid -> exists(entry.substring(0, uid.start())))
            .reduce((shorter, longer) -> longer)
            .orElse(splits.get(0));
    MailItem message =
        view.one(
            new MessageRef(
                entry.substring(0, split.start()),
                Long.parseLong(split.group(1)),
                split.group(2) == null ? null : Long.valueOf(split.group(2))));
    String name = entry.substring(Math.min(entry.length(), split.end() + 1));
    return new FileChoice(message, view, source)
        .all(name.isEmpty() ? AttachmentChoice.DOCUMENTS : AttachmentChoice.named(name)).stream()
            .map(file -> new Found(message, file))
            .toList();
  }

  private boolean exists(String folder) {
    try {
      view.folders().find(folder);
      return true;
    } catch (ToolException e) {
      return e.code() == ErrorCode.AMBIGUOUS;
    }
  }

  /** Files of one name are told apart by their day, and then by their order. */
  private String nameAmong(Collection<Found> all, Found one) {
    List<Found> namesakes =
        all.stream().filter(other -> ownName(other).equals(ownName(one))).toList();
    List<Found> ofTheDay =
        namesakes.stream().filter(other -> dayOf(other).equals(dayOf(one))).toList();
    return namesakes.size() == 1
        ? ownName(one)
        : dayOf(one)
            + (ofTheDay.size() == 1 ? " " : " " + (ofTheDay.indexOf(one) + 1) + " ")
            + ownName(one);
  }

  private String placeOf(MailItem message, String whose) {
    MessageRef ref = view.ref(message.copy());
    return "message %s of %s, by %s"
        .formatted(
            ref.uid(),
            ref.folder() + whose,
            message.envelope().from().addresses().stream()
                .map(Address::address)
                .findFirst()
                .orElse("nobody"));
  }

  private static String ownName(Found one) {
    return one.file.name().substring(one.file.name().lastIndexOf('/') + 1);
  }

  private LocalDate dayOf(Found one) {
    return view.localTime(one.message.copy().arrival()).toLocalDate();
  }
}
