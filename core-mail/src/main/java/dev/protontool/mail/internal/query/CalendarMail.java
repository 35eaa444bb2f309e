package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.documents.calendar.Notice;
import dev.protontool.mail.internal.mime.FileTypes;
import dev.protontool.mail.internal.mime.Transfer;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.ToolException;
import java.lang.ref.SoftReference;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Reads the calendar files of messages, for one call. */
public record CalendarMail(Contents contents, CallBudget call, Memory memory, ZoneId zone) {
  /** At most this many are fetched together. */
  public static final int MESSAGES_PER_STEP = 100;

  private static final int MOST_BYTES = 1 << 20;
  private static final int MOST_FILES = 20;

  /** A file with more events is somebody's whole calendar. */
  private static final int MOST_EVENTS = 50;

  private static final int MOST_NOTICES = 500;

  /**
   * What one message's calendars say.
   *
   * @param whole false if a file is damaged or too large, and so left out
   */
  public record Notices(List<Notice> all, boolean whole) {
    public boolean has(Notice.Kind kind) {
      return all.stream().anyMatch(notice -> notice.kind() == kind);
    }
  }

  /** Keeps what was read while the cache has its message and the heap has room. Calls share it. */
  public static final class Memory {
    private final Map<Copy, SoftReference<Notices>> kept = new WeakHashMap<>();

    synchronized @Nullable Notices of(Copy copy) {
      SoftReference<Notices> notices = kept.get(copy);
      return notices == null ? null : notices.get();
    }

    synchronized void keep(Copy copy, Notices notices) {
      kept.put(copy, new SoftReference<>(notices));
    }
  }

  public static boolean isCalendar(Layout.File file) {
    return file.type().equals("text/calendar")
        || file.type().equals("application/ics")
        || FileTypes.ofName(file.name()).equals("text/calendar");
  }

  public static List<Layout.File> filesOf(Envelope envelope) {
    return envelope.documentNames().isEmpty()
        ? List.of()
        : envelope.layout().files().stream().filter(CalendarMail::isCalendar).toList();
  }

  /** For each message that is there and readable. One with no calendar costs nothing. */
  public Map<Copy, Notices> read(List<MailItem> messages) {
    Map<Copy, Notices> found = new HashMap<>();
    List<MailItem> unread = new ArrayList<>();
    for (MailItem message : messages) {
      Notices known =
          filesOf(message.envelope()).isEmpty()
              ? new Notices(List.of(), true)
              : memory.of(message.copy());
      if (known == null) {
        unread.add(message);
      } else {
        found.put(message.copy(), known);
      }
    }
    for (int done = 0; done < unread.size(); done += MESSAGES_PER_STEP) {
      call.requireWanted();
      found.putAll(
          fetched(unread.subList(done, Math.min(unread.size(), done + MESSAGES_PER_STEP))));
    }
    return found;
  }

  private Map<Copy, Notices> fetched(List<MailItem> messages) {
    Map<String, Map<Copy, Part>> bySection = new HashMap<>();
    Map<Copy, List<Notices>> byFile = new HashMap<>();
    for (MailItem message : messages) {
      byFile.put(message.copy(), new ArrayList<>());
      for (Layout.File file : readable(message)) {
        bySection
            .computeIfAbsent(file.part().section(), unused -> new HashMap<>())
            .put(message.copy(), file.part());
      }
    }
    bySection.forEach(
        (section, parts) ->
            contents
                .sections(parts.keySet(), section)
                .forEach(
                    (copy, bytes) ->
                        Objects.requireNonNull(byFile.get(copy))
                            .add(parsed(Objects.requireNonNull(parts.get(copy)), bytes))));
    Map<Copy, Notices> found = new HashMap<>();
    for (MailItem message : messages) {
      List<Notices> files = byFile.getOrDefault(message.copy(), List.of());
      if (files.size() == readable(message).size()) {
        Notices notices =
            new Notices(
                files.stream().flatMap(file -> file.all().stream()).toList(),
                files.size() == filesOf(message.envelope()).size()
                    && files.stream().allMatch(Notices::whole));
        memory.keep(message.copy(), notices);
        found.put(message.copy(), notices);
      }
    }
    return found;
  }

  private static List<Layout.File> readable(MailItem message) {
    List<Layout.File> files = filesOf(message.envelope());
    return files.size() > MOST_FILES
            || files.stream().mapToLong(Layout.File::size).sum() > MOST_BYTES
        ? List.of()
        : files;
  }

  private Notices parsed(Part part, byte[] encoded) {
    try {
      List<Notice> all = Notice.in(Transfer.decode(part, encoded), part.charset(), zone);
      boolean few =
          all.size() <= MOST_NOTICES
              && all.stream().map(Notice::uid).distinct().count() <= MOST_EVENTS;
      return new Notices(few ? all : List.of(), few);
    } catch (ToolException e) {
      if (CallBudget.endsTheCall(e)) {
        throw e;
      }
      return new Notices(List.of(), false);
    }
  }
}
