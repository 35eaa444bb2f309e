package dev.protontool.mail.internal.view;

import dev.protontool.mail.internal.documents.Documents;
import dev.protontool.mail.internal.documents.Unpacking;
import dev.protontool.mail.internal.mime.Enclosed;
import dev.protontool.mail.internal.mime.Parts;
import dev.protontool.mail.internal.mime.Transfer;
import dev.protontool.mail.internal.mime.Uuencoded;
import dev.protontool.mail.internal.mime.Wrapper;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A message's files and the files inside those, fetched into memory, for one call. */
public final class AttachmentFiles {
  /** Measured on a large text file, which is held as it was sent, as bytes and as text. */
  private static final int MEMORY_PER_BYTE = 5;

  private static final String INSIDE = "/";

  /** What has been opened of one message, by each file's place. */
  private record Opened(
      @Nullable Copy copy,
      Unpacking unpacking,
      Map<String, List<Layout.File>> members,
      Map<String, ToolException> troubles,
      Map<String, byte[]> bytes) {
    Opened(@Nullable Copy copy) {
      this(copy, new Unpacking(), new HashMap<>(), new HashMap<>(), new HashMap<>());
    }
  }

  private final Contents contents;
  private final Documents documents;
  private final long maxBytes;
  private Opened latest = new Opened(null);

  public AttachmentFiles(Contents contents, Documents documents, long maxBytes) {
    this.contents = contents;
    this.documents = documents;
    this.maxBytes = maxBytes;
  }

  public Documents documents() {
    return documents;
  }

  public long maxBytes() {
    return maxBytes;
  }

  /** As a mail program lists them. An envelope that was opened counts as inline. */
  public List<Layout.File> shown(MailItem message) {
    return expanded(
        message, outer(message, message.copy().hasFilesInBody()), Wrapper.ENVELOPE::equals);
  }

  /** Each file, followed by what is inside it. */
  public List<Layout.File> all(MailItem message) {
    return expanded(message, outer(message, true), wrapper -> wrapper != Wrapper.NONE);
  }

  /** The files with each archive replaced by its documents. One that will not open stays. */
  public List<Layout.File> readable(MailItem message, List<Layout.File> files, boolean intoMail) {
    List<Layout.File> readable = new ArrayList<>();
    for (Layout.File file : files) {
      Wrapper wrapper = Wrapper.of(file);
      List<Layout.File> inside =
          wrapper == Wrapper.NONE || (wrapper == Wrapper.MAIL && !intoMail)
              ? List.of()
              : inside(message, file).stream().filter(one -> !one.inline()).toList();
      if (inside.isEmpty() || wrapper == Wrapper.MAIL) {
        readable.add(file);
      }
      readable.addAll(readable(message, inside, intoMail));
    }
    return readable;
  }

  /** Why the files inside this one could not be listed. */
  public Optional<ToolException> trouble(MailItem message, Layout.File file) {
    return Optional.ofNullable(opened(message).troubles().get(file.part().section()));
  }

  /** The bytes of a file that {@link #documents} can read. */
  public byte[] toRead(MailItem message, Layout.File file) {
    Wrapper wrapper = Wrapper.of(file);
    if (wrapper == Wrapper.ARCHIVE || wrapper == Wrapper.ENVELOPE) {
      throw trouble(message, file)
          .orElseGet(() -> new ToolException(ErrorCode.NOT_FOUND, "This file holds no documents."));
    }
    if (!documents.mayRead(file)) {
      throw Documents.unsupported();
    }
    return withinLimit(message, file);
  }

  public byte[] content(MailItem message, Layout.File file) {
    String place = file.part().section();
    if (!place.contains(INSIDE)) {
      return Transfer.decode(file.part(), contents.section(message.copy(), place));
    }
    if (!opened(message).bytes().containsKey(place)) {
      all(message);
    }
    return Optional.ofNullable(opened(message).bytes().get(place))
        .orElseThrow(() -> contents.unavailable(message.copy()));
  }

  private byte[] withinLimit(MailItem message, Layout.File file) {
    if (file.size() > maxBytes) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "This attachment is about %s KB, over the limit of %s KB. Raise PROTON_MAX_ATTACH_MB to read it."
              .formatted(file.size() >> 10, maxBytes >> 10));
    }
    contents.makeRoom(file.size() * MEMORY_PER_BYTE + opened(message).unpacking().bytes());
    return content(message, file);
  }

  private List<Layout.File> outer(MailItem message, boolean withUuencoded) {
    Layout layout = message.envelope().layout();
    List<Layout.File> files = new ArrayList<>(layout.files());
    for (Part text : layout.body()) {
      if (withUuencoded && Uuencoded.mayBeIn(text)) {
        Layout.File body = new Layout.File(text, "", text.type(), text.encodedSize(), true);
        if (files.addAll(members(message, body, Uuencoded::filesIn))) {
          message.copy().noteFilesInBody();
        }
      }
    }
    return files;
  }

  private List<Layout.File> expanded(
      MailItem message, List<Layout.File> files, Predicate<Wrapper> opens) {
    List<Layout.File> all = new ArrayList<>();
    for (Layout.File file : files) {
      Wrapper wrapper = Wrapper.of(file);
      List<Layout.File> inside = opens.test(wrapper) ? inside(message, file) : List.of();
      boolean spent = wrapper == Wrapper.ENVELOPE && trouble(message, file).isEmpty();
      all.add(
          new Layout.File(
              file.part(), file.name(), file.type(), file.size(), file.inline() || spent));
      all.addAll(expanded(message, inside, opens));
    }
    return all;
  }

  private List<Layout.File> inside(MailItem message, Layout.File file) {
    int depth = file.part().section().split(INSIDE, -1).length;
    return members(message, file, bytes -> opened(message).unpacking().open(file, bytes, depth));
  }

  private List<Layout.File> members(
      MailItem message, Layout.File file, Function<byte[], List<Enclosed>> opener) {
    Opened opened = opened(message);
    String place = file.part().section();
    List<Layout.File> members = opened.members().get(place);
    if (members == null) {
      members = new ArrayList<>();
      try {
        for (Enclosed one : opener.apply(withinLimit(message, file))) {
          String own = place + INSIDE + (members.size() + 1);
          members.add(Parts.enclosed(own, one));
          opened.bytes().put(own, one.bytes);
        }
      } catch (ToolException e) {
        if (CallBudget.endsTheCall(e)) {
          throw e;
        }
        opened.troubles().put(place, e);
      }
      opened.members().put(place, members);
    }
    return members;
  }

  private Opened opened(MailItem message) {
    if (!message.copy().equals(latest.copy())) {
      latest = new Opened(message.copy());
    }
    return latest;
  }
}
