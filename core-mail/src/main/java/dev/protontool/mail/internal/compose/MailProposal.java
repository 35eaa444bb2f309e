package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.compose.EarlierMail.Unquoted;
import dev.protontool.mail.internal.compose.verbatim.Disguises;
import dev.protontool.mail.internal.compose.verbatim.Transcript;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Link;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.outgoing.Senders;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An outgoing message as a person is asked about it, read from the bytes that will leave. Whatever
 * a caller can have put into them is shown, unless every recipient already has it.
 */
final class MailProposal {
  private final OutgoingMessage message;
  private final Composed mail;
  private final Optional<EarlierMail> earlier;
  private final Transcript said;
  private final Optional<Unquoted> unquoted;
  private final Senders senders;
  private final DraftMemory drafts;
  private Proposal shown;

  private MailProposal(
      OutgoingMessage message,
      Optional<Original> parent,
      Senders senders,
      Owner owner,
      DraftMemory drafts) {
    this.message = message;
    this.mail = message.mail();
    this.earlier = parent.map(one -> new EarlierMail(one, mail.recipients(), senders, owner));
    this.said = Transcript.of(message.content().message());
    this.unquoted = earlier.flatMap(one -> one.unquoted(said.text()));
    this.senders = senders;
    this.drafts = drafts;
    this.shown = Proposal.of(title(message));
  }

  /** {@code parent} is the message that it answers or passes on, if that is still there. */
  static Proposal of(
      OutgoingMessage message,
      Optional<Original> parent,
      Senders senders,
      Owner owner,
      DraftMemory drafts) {
    MailProposal parts = new MailProposal(message, parent, senders, owner, drafts);
    parts.addRecipients();
    parts.addDoubts();
    parts.addText();
    parts.addFiles();
    parts.addSmallPrint();
    return parts.shown;
  }

  private static String title(OutgoingMessage message) {
    if (message.effect() != Effect.SEND) {
      return message.origin().revision().isPresent()
          ? "Change your draft to this?"
          : "Save this draft?";
    }
    return message.origin().unsubscribes()
        ? "Send this request to unsubscribe?"
        : "Send this mail?";
  }

  private void addRecipients() {
    mail.to().forEach(entry -> shown = shown.who("To", entry.address()));
    mail.cc().forEach(entry -> shown = shown.who("Cc", entry.address()));
    mail.bcc().forEach(entry -> shown = shown.who("Bcc", entry.address()));
    mail.replyTo().forEach(entry -> shown = shown.who("Reply-To", entry.address()));
  }

  private void addDoubts() {
    List<String> blind =
        mail.bcc().stream()
            .map(Address::address)
            .filter(one -> senders.own(one).isEmpty())
            .toList();
    if (!blind.isEmpty()) {
      shown = shown.doubt("A blind copy goes to " + String.join(", ", blind) + ".");
    }
    List<Link> links = new ArrayList<>(said.links());
    if (!Disguises.among(links).isEmpty()) {
      earlier.ifPresent(one -> links.removeAll(new HashSet<>(one.links())));
    }
    shown = shown.doubt(Disguises.among(links));
    if (!said.unread().isEmpty()) {
      shown =
          shown.doubt(
              "An attached mail is too intricate to be shown here: " + said.unread().get(0));
    }
    message.origin().warnings().forEach(warning -> shown = shown.doubt(warning));
  }

  private void addText() {
    shown =
        shown
            .fact("From", mail.from().address())
            .fact("Subject", mail.subject())
            .text("", unquoted.map(Unquoted::words).orElse(said.text()));
    unquoted.ifPresent(
        quotation ->
            shown =
                shown.folded(
                    "Quoted", count(quotation.lines(), "line") + " that they already have"));
  }

  private void addFiles() {
    List<Layout.File> files = new ArrayList<>();
    List<String> pictures = new ArrayList<>();
    for (Layout.File file : message.content().files()) {
      if (Transcript.isAlternative(file)) {
        shown = shown.folded("Calendar", "the same, for their calendar program");
      } else if (!isEmbedded(file)) {
        files.add(file);
      } else if (unquoted.isEmpty() || !earlier.orElseThrow().embeds(file.part())) {
        pictures.add(file.name());
      }
    }
    shown = shown.who("With", files.isEmpty() ? "" : count(files.size(), "file"));
    for (Layout.File file : files) {
      byte[] bytes = Content.decoded(message.content().message(), file.part());
      shown =
          shown.fact("File", "%s (%s)%s".formatted(file.name(), size(bytes.length), source(bytes)));
    }
    shown = shown.fact("Pictures", String.join(", ", pictures));
    said.versions().forEach(version -> shown = shown.text("Another version of the text", version));
    for (Transcript.Enclosure enclosure : said.enclosures()) {
      shown = shown.fact("Inside", enclosure.name()).text("", enclosure.text());
    }
  }

  /** A draft is only a stop on a file's way. */
  private String source(byte[] file) {
    OutgoingMail origin = message.origin();
    return mail.content()
        .sourceOf(file)
        .or(() -> origin.revision().flatMap(stored -> drafts.sourceOf(file)))
        .or(() -> origin.sourceOf(file))
        .map(source -> ", from " + source)
        .orElse("");
  }

  /** Names and message IDs come last, and only those that the earlier mail does not explain. */
  private void addSmallPrint() {
    shown =
        shown.folded(
            "Names",
            Stream.of(mail.to(), mail.cc(), mail.bcc(), mail.replyTo())
                .flatMap(List::stream)
                .filter(entry -> !entry.name().isEmpty())
                .filter(entry -> earlier.filter(one -> one.names(entry)).isEmpty())
                .map(entry -> "\"%s\" for %s".formatted(entry.name(), entry.address()))
                .collect(Collectors.joining("; ")));
    Threading threading = mail.threading();
    if (earlier.filter(one -> one.accountsFor(threading)).isEmpty()) {
      shown =
          shown.folded(
              "Thread",
              Stream.concat(threading.references().stream(), threading.inReplyTo().stream())
                  .distinct()
                  .collect(Collectors.joining(" ")));
    }
    message.origin().remarks().forEach(remark -> shown = shown.folded("Note", remark));
  }

  private static boolean isEmbedded(Layout.File file) {
    return file.type().startsWith("image/")
        && file.part().hasContentId()
        && !file.part().attached();
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String size(int bytes) {
    return bytes < 1 << 20
        ? (bytes + 1023) / 1024 + " KB"
        : String.format(Locale.ROOT, "%.1f MB", bytes / (double) (1 << 20));
  }
}
