package dev.protontool.mail.internal.store.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.People;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailboxCache;
import dev.protontool.mail.internal.store.cache.Signature;
import dev.protontool.mail.internal.store.envelope.Structure;
import dev.protontool.safety.Address;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies as bytes, with all that a search has decoded of them, and no text of a body. */
final class CopyCodec {
  /** Rises with every change to these bytes, or to how envelopes, text or signatures are made. */
  static final int FORMAT = 4;

  private CopyCodec() {}

  /** Changes when a copy comes or goes, or more is known of one. */
  static long stamp(List<Copy> copies) {
    long stamp = copies.size();
    for (Copy copy : copies) {
      long mixed = (copy.uid() << 8 | known(copy)) * 0x9E37_79B9_7F4A_7C15L;
      stamp += (mixed ^ mixed >>> 29) * 0xBF58_476D_1CE4_E5B9L;
    }
    return stamp;
  }

  static byte[] write(List<Copy> copies) throws IOException {
    Writer writer = new Writer();
    for (Copy copy : copies) {
      writer.copy(copy);
    }
    return writer.bytes.toByteArray();
  }

  /** Takes only bytes that {@link #write} made. The copies are not in the cache yet. */
  static List<Copy> read(ByteBuffer bytes, MailboxCache shelf) {
    Reader reader = new Reader(bytes);
    List<Copy> copies = new ArrayList<>();
    while (bytes.hasRemaining()) {
      copies.add(reader.copy(shelf));
    }
    return copies;
  }

  private static int known(Copy copy) {
    return (copy.cachedEnvelope() == null ? 0 : 1)
        | (copy.signature() == null ? 0 : 2)
        | (copy.documentSignature() == null ? 0 : 4)
        | (copy.origin() == null ? 0 : 8)
        | (copy.hasFilesInBody() ? 16 : 0);
  }

  private static final class Writer {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 16);
    private final DataOutputStream out = new DataOutputStream(bytes);
    private final Map<List<Address>, Integer> met = new HashMap<>();

    void copy(Copy copy) throws IOException {
      out.writeLong(copy.uid());
      out.writeLong(copy.arrival());
      out.writeLong(copy.size());
      signature(copy.signature());
      signature(copy.documentSignature());
      // After the signature, as reading a body notes its files first.
      out.writeBoolean(copy.hasFilesInBody());
      Origin origin = copy.origin();
      out.writeBoolean(origin != null);
      if (origin != null) {
        text(origin.listId());
        out.writeBoolean(origin.bulk());
        out.writeBoolean(origin.automatic());
        text(origin.deliveredTo());
      }
      Envelope envelope = copy.cachedEnvelope();
      out.writeBoolean(envelope != null);
      if (envelope != null) {
        envelope(envelope);
      }
    }

    private void envelope(Envelope envelope) throws IOException {
      Envelope.Subject subject = envelope.decodedSubject();
      text(subject.shown());
      text(subject.folded());
      text(subject.topic());
      Envelope.FileNames names = envelope.fileNames();
      out.writeBoolean(names.tooComplex());
      texts(names.documents());
      text(names.folded());
      text(envelope.wireSubject());
      text(envelope.date());
      for (People header :
          List.of(
              envelope.from(), envelope.replyTo(), envelope.to(), envelope.cc(), envelope.bcc())) {
        people(header);
      }
      texts(Stream.ofNullable(envelope.messageId()).toList());
      texts(envelope.inReplyTo());
      text(envelope.wireStructure());
    }

    /** A header is spelled out once, and has a number from then on. */
    private void people(People header) throws IOException {
      int next = met.size();
      int number = met.computeIfAbsent(header.addresses(), unused -> next);
      out.writeInt(number);
      if (number == next) {
        out.writeInt(header.addresses().size());
        for (Address entry : header.addresses()) {
          text(entry.name());
          text(entry.address());
        }
        text(header.folded());
      }
    }

    private void signature(@Nullable Signature signature) throws IOException {
      long[] bits = signature == null ? new long[0] : signature.bits();
      ByteBuffer words = ByteBuffer.allocate(bits.length * Long.BYTES);
      words.asLongBuffer().put(bits);
      out.writeInt(bits.length);
      out.write(words.array());
      out.writeBoolean(signature != null && signature.isSkimmed());
    }

    private void texts(List<String> texts) throws IOException {
      out.writeInt(texts.size());
      for (String text : texts) {
        text(text);
      }
    }

    private void text(String text) throws IOException {
      byte[] encoded = text.getBytes(UTF_8);
      out.writeInt(encoded.length);
      out.write(encoded);
    }
  }

  private static final class Reader {
    private final ByteBuffer in;
    private final List<People> met = new ArrayList<>();
    private final Structure structures = new Structure();

    Reader(ByteBuffer in) {
      this.in = in;
    }

    Copy copy(MailboxCache shelf) {
      Copy copy = new Copy(shelf, in.getLong(), in.getLong(), in.getLong());
      Signature signature = signature();
      Signature documentSignature = signature();
      if (flag()) {
        copy.noteFilesInBody();
      }
      Origin origin = flag() ? new Origin(text(), flag(), flag(), text()) : null;
      copy.restore(signature, documentSignature, origin, flag() ? envelope() : null);
      return copy;
    }

    private Envelope envelope() {
      String shown = text();
      String folded = text();
      String topic = text();
      Envelope.Subject subject =
          new Envelope.Subject(shown, folded, topic.equals(folded) ? folded : topic);
      Envelope.FileNames names = new Envelope.FileNames(flag(), texts(), text());
      String wireSubject = text();
      String date = text();
      Envelope.Parties parties =
          new Envelope.Parties(people(), people(), people(), people(), people());
      List<String> id = texts();
      return new Envelope(
              date,
              wireSubject,
              parties,
              id.isEmpty() ? null : id.get(0),
              texts(),
              text(),
              structures)
          .knowing(subject, names);
    }

    private People people() {
      int number = in.getInt();
      if (number == met.size()) {
        Address[] addresses = new Address[in.getInt()];
        Arrays.setAll(addresses, unused -> new Address(text(), text()));
        met.add(new People(List.of(addresses), text()));
      }
      return met.get(number);
    }

    private @Nullable Signature signature() {
      long[] bits = new long[in.getInt()];
      in.asLongBuffer().get(bits);
      in.position(in.position() + bits.length * Long.BYTES);
      boolean skimmed = in.get() != 0;
      return bits.length == 0 ? null : new Signature(bits, skimmed);
    }

    private List<String> texts() {
      String[] texts = new String[in.getInt()];
      for (int i = 0; i < texts.length; i++) {
        texts[i] = text();
      }
      return List.of(texts);
    }

    private String text() {
      int length = in.getInt();
      int start = in.position();
      in.position(start + length);
      return length == 0 ? "" : new String(in.array(), in.arrayOffset() + start, length, UTF_8);
    }

    private boolean flag() {
      return in.get() != 0;
    }
  }
}
