package dev.protontool.mail.internal.store.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.mail.internal.imap.Token;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.envelope.EnvelopeReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a budget holds. It is a hundredth of the default here, and so is the mail. */
class CacheTest {
  private static final long BUDGET = (256 << 20) / 100;
  private static final int MESSAGES = 500_000 / 100;
  private static final Cache.Call CALL = () -> Instant.EPOCH;

  private final Cache cache = new Cache(BUDGET);
  private final EnvelopeReader reader = new EnvelopeReader();

  @Test
  void halfAMillionEnvelopesStayWhateverIsDecodedOfThem() {
    List<Copy> copies = fill("INBOX", MESSAGES, CALL);

    for (Copy copy : copies) {
      Envelope envelope = copy.cachedEnvelope();
      assertThat(envelope.topic()).isEqualTo("your order of garden tools, no. " + copy.uid());
      assertThat(envelope.layout().body().get(0).encodedSize()).isEqualTo(9000 + copy.uid());
      assertThat(envelope.documentNames()).hasSize(copy.uid() % 10 == 0 ? 1 : 0);
    }
    cache.trim();

    assertThat(cache.bytes()).isLessThanOrEqualTo(BUDGET);
    assertThat(cache.sizeOf(copies.get(0).mailbox())).hasValue(MESSAGES);
  }

  @Test
  void newMailPushesNoMailboxOutOfAFullCache() {
    List<Copy> copies = fill("INBOX", MESSAGES, CALL);
    for (int more = 0; fill("Folder " + more, 100, CALL).get(99).cachedEnvelope() != null; ) {
      more++;
    }
    fill("Sent", 100, CALL);
    cache.trim();

    assertThat(cache.sizeOf(copies.get(0).mailbox())).hasValue(MESSAGES);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void signaturesPushOutUnusedSignaturesButNotEnvelopesAlone(boolean archiveWasScanned) {
    Signature signature = new Signature(new long[64], false);
    List<Copy> archive = fill("Archive", MESSAGES / 2, CALL);
    if (archiveWasScanned) {
      archive.forEach(copy -> cache.keepSignature(copy, signature, CALL));
    }
    Cache.Call later = () -> Instant.EPOCH.plusSeconds(1);

    List<Copy> inbox = fill("INBOX", archiveWasScanned ? 100 : MESSAGES / 2, later);
    inbox.forEach(copy -> cache.keepSignature(copy, signature, later));

    assertThat(cache.sizeOf(archive.get(0).mailbox()).isEmpty()).isEqualTo(archiveWasScanned);
    assertThat(inbox.get(inbox.size() - 1).signature() != null).isEqualTo(archiveWasScanned);
  }

  @Test
  void whatIsDecodedCountsAndAllIsGivenBackWithItsMail() {
    List<Copy> copies = fill("INBOX", 200, CALL);
    long undecoded = cache.bytes();
    for (Copy copy : copies) {
      Envelope envelope = copy.cachedEnvelope();
      assertThat(envelope.decodedSubject()).isSameAs(envelope.decodedSubject());
      assertThat(envelope.layout()).isSameAs(envelope.layout());
    }
    assertThat(cache.bytes()).isGreaterThan(undecoded + 200 * 200);

    copies.forEach(cache::remove);
    fill("Archive", 200, () -> Instant.EPOCH.plusSeconds(1));
    cache.makeRoom(BUDGET - undecoded);

    assertThat(cache.bytes()).isEqualTo(undecoded);
    cache.makeRoom(BUDGET);
    assertThat(cache.bytes()).isZero();
  }

  @Test
  void theTableOfCopiesAgreesWithAMap() {
    MailboxCache shelf = shelf("INBOX", CALL);
    CopyTable table = new CopyTable();
    Map<Long, Copy> model = new HashMap<>();
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      Copy copy = new Copy(shelf, 1 + random.nextInt(300) * 1009L, 0, 0);
      Copy known = model.get(copy.uid());
      assertThat(table.get(copy.uid())).isSameAs(known);
      assertThat(table.remove(copy)).isFalse();
      if (known != null && random.nextBoolean()) {
        assertThat(table.remove(model.remove(copy.uid()))).isTrue();
      } else {
        assertThat(table.putIfAbsent(copy)).isSameAs(model.putIfAbsent(copy.uid(), copy));
      }
    }
    assertThat(table.all()).containsExactlyInAnyOrderElementsOf(model.values());
  }

  private List<Copy> fill(String mailbox, int count, Cache.Call call) {
    MailboxCache shelf = shelf(mailbox, call);
    List<Copy> copies = new ArrayList<>();
    for (int uid = 1; uid <= count; uid++) {
      Copy copy = cache.add(new Copy(shelf, uid, uid, 20_000));
      cache.keepEnvelope(copy, reader.read(new Fetched(Token.listOf(asFromBridge(uid)))), call);
      copies.add(copy);
    }
    return copies;
  }

  private MailboxCache shelf(String name, Cache.Call call) {
    return cache.shelf(new Mailbox(name, name, "/", Folder.Kind.SYSTEM, null, true), 1, call);
  }

  /** With Bridge's long boundaries, a sender to every 25 messages and a file to every tenth. */
  private static String asFromBridge(int n) {
    String unique = "%016x".formatted(n * 0x9E37_79B9_7F4A_7C15L);
    String from = "((\"Shop %1$s\" NIL \"orders\" \"shop%1$s.example\"))".formatted(n / 25);
    String text = "(\"text\" \"%s\" (\"charset\" \"utf-8\") NIL NIL \"quoted-printable\" %s %s)";
    String boundary = "(\"boundary\" \"" + unique.repeat(4) + "\")";
    String structure =
        "(%s%s \"alternative\" %s)"
            .formatted(
                text.formatted("plain", 900 + n, n % 70),
                text.formatted("html", 9000 + n, n % 300),
                boundary);
    if (n % 10 == 0) {
      structure =
          "(%s(\"application\" \"pdf\" NIL NIL NIL \"base64\" %s NIL (\"attachment\" (\"filename\" \"%s.pdf\"))) \"mixed\" %s)"
              .formatted(structure, 80_000 + n, unique, boundary);
    }
    return "ENVELOPE (\"Tue, 14 Jul 2026 09:30:00 +0200\" \"Your order of garden tools, no. %s\" %s %2$s %2$s ((NIL NIL \"me\" \"proton.example\")) NIL NIL %s \"<%s@mail.shop.example>\") BODYSTRUCTURE %s"
        .formatted(
            n,
            from,
            n % 4 == 0 ? "\"<" + unique.repeat(2) + "@proton.example>\"" : "NIL",
            unique.repeat(2),
            structure);
  }
}
