package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.text.Folding;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compares a message of ours with one that the server holds, whose bytes it may have rebuilt. */
public record CopyCheck(
    MailStore store, Contents contents, Function<MailItem, Original> originals) {
  /** New mail takes the highest UIDs, so half an hour of sending lies among these. */
  private static final int NEWEST_SENT = 300;

  /** A setting has Proton attach the owner's public key to all mail. */
  private static final String NOT_A_KEY = "(?!application/pgp-keys).*";

  /** What the server has changed or lost of a draft, in words; empty if nothing. */
  List<String> changesTo(OutgoingMessage draft, Copy copy) {
    Original stored =
        originals.apply(
            contents.describe(List.of(copy)).stream()
                .findFirst()
                .orElseThrow(() -> contents.unavailable(copy)));
    Composed mail = draft.mail();
    HeaderReport report = stored.report();
    RawMessage ours = draft.content().message();
    RawMessage theirs = stored.whole();
    Map<String, Boolean> kept = new LinkedHashMap<>();
    kept.put("its sender", isFrom(mail, report.from()));
    kept.put(
        "its recipients",
        bare(mail.to()).equals(bare(report.to()))
            && bare(mail.cc()).equals(bare(report.cc()))
            && bare(mail.bcc()).equals(bare(report.bcc())));
    kept.put("its subject", Folding.of(mail.subject()).equals(Folding.of(report.subject())));
    kept.put("its text", wordsOf(ours).equals(wordsOf(theirs)));
    // A server may give a text or an attached mail another charset or other line ends.
    List<String> files = filesOf(theirs, ".*");
    kept.put(
        "its files",
        files.size() >= draft.content().files().size()
            && files.containsAll(filesOf(ours, "(?!text/|message/).*")));
    return kept.entrySet().stream()
        .filter(part -> !part.getValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Whether Sent shows the same mail since that time, from whichever program. */
  boolean wasSentSince(OutgoingMessage message, Instant since) {
    Optional<Mailbox> sent = store.folders().withRole(Role.SENT);
    if (sent.isEmpty()) {
      return false;
    }
    long older = store.uidNext(sent.get()) - 1 - NEWEST_SENT;
    List<Copy> recent =
        store.after(sent.get(), uidValidity -> older).newestFirst().stream()
            .filter(copy -> copy.arrival() >= since.getEpochSecond())
            .toList();
    RawMessage ours = message.content().message();
    return contents.describe(recent).stream()
        .filter(copy -> isAddressedAlike(message.mail(), copy.envelope()))
        .map(copy -> originals.apply(copy).whole())
        .anyMatch(
            theirs ->
                BodyText.of(ours).text().strip().equals(BodyText.of(theirs).text().strip())
                    && filesOf(ours, NOT_A_KEY).equals(filesOf(theirs, NOT_A_KEY)));
  }

  private static boolean isAddressedAlike(Composed mail, Envelope other) {
    return mail.subject().equals(other.subject())
        && other.from().addresses().stream().anyMatch(from -> isFrom(mail, from))
        && mail.threading().inReplyTo().equals(other.inReplyTo())
        && bare(mail.to(), mail.cc(), mail.bcc())
            .equals(bare(other.to().addresses(), other.cc().addresses(), other.bcc().addresses()));
  }

  /** Bridge takes a +tag off a draft's sender. */
  private static boolean isFrom(Composed mail, @Nullable Address from) {
    return from != null
        && AddressSpellings.canonical(from.address())
            .equals(AddressSpellings.canonical(mail.from().address()));
  }

  @SafeVarargs
  private static Set<String> bare(List<Address>... headers) {
    Set<String> all = new HashSet<>();
    for (List<Address> header : headers) {
      header.forEach(entry -> all.add(entry.address().toLowerCase(Locale.ROOT)));
    }
    return all;
  }

  private static String wordsOf(RawMessage message) {
    return BodyText.of(message).text().replaceAll("(?U)\\s+", "");
  }

  private static List<String> filesOf(RawMessage message, String types) {
    return Layouts.of(message.root()).files().stream()
        .filter(file -> file.type().matches(types))
        .map(file -> Fingerprints.of(Content.decoded(message, file.part())))
        .sorted()
        .toList();
  }
}
