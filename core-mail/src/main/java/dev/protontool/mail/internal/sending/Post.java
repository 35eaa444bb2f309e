package dev.protontool.mail.internal.sending;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Posted;
import dev.protontool.mail.Preview;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.composing.Composed;
import dev.protontool.mail.internal.composing.Reading;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.safety.Address;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.approval.RequestText;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.gate.Permit;
import dev.protontool.safety.internal.intake.AddressSpellings;
import dev.protontool.safety.internal.intake.Sighting;
import dev.protontool.safety.internal.outgoing.Outgoing;
import java.io.Reader;
import java.io.StringReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The action of sending or drafting one exact message. */
final class Post implements Planned<Posted>, Outgoing {
  private static final int RECENT_MAIL = 500;

  private final Visit visit;
  private final Effect effect;
  private final Proposal proposal;
  private final Composed mail;
  private final Reading reading;
  private final SentMail sentMail;
  private final BiFunction<Permit, Post, Posted> work;

  Post(Visit visit, Effect effect, Proposal proposal, BiFunction<Permit, Post, Posted> work) {
    this.visit = visit;
    this.effect = effect;
    this.proposal = proposal;
    this.mail = proposal.mail();
    this.reading = mail.content().read();
    this.sentMail = new SentMail(visit);
    this.work = work;
  }

  Proposal proposal() {
    return proposal;
  }

  Reading reading() {
    return reading;
  }

  @Override
  public Effect effect() {
    return effect;
  }

  @Override
  public int size() {
    return effect == Effect.SEND ? mail.recipients().size() : 1;
  }

  @Override
  public Map<String, Object> facts() {
    return Map.of(
        "action", action(),
        "from", sender(),
        "to", bare(mail.to()),
        "cc", bare(mail.cc()),
        "bcc", bare(mail.bcc()),
        "subject", mail.subject(),
        "body_length", reading.body().text().length(),
        "files", reading.fileNames(),
        "messages", proposal.source().stream().toList());
  }

  @Override
  public Map<String, Object> factsOf(Posted result) {
    return result.draft() != null
        ? Map.of("draft", result.draft())
        : Map.of("message_id", Objects.requireNonNull(result.messageId()));
  }

  @Override
  public Preview shown() {
    Preview.Written written =
        new Preview.Written(
            mail.from(),
            mail.to(),
            mail.cc(),
            mail.bcc(),
            mail.replyTo(),
            mail.subject(),
            mail.threading().inReplyTo().stream().findFirst().orElse(null),
            reading.body().text(),
            reading.fileNames());
    if (proposal.revision().isPresent()) {
      // Nobody can tell whose words a stored draft holds, so showing them is reading it.
      visit.call().implies(new StoredWords(written));
    }
    return new Preview(action(), List.of(), List.of(), written, warnings());
  }

  @Override
  public Posted run(Permit permit) {
    return work.apply(permit, this);
  }

  @Override
  public String sender() {
    return mail.from().address();
  }

  @Override
  public List<String> recipients() {
    return Stream.concat(mail.recipients().stream(), bare(mail.replyTo()).stream()).toList();
  }

  @Override
  public List<String> addedRecipients() {
    Set<String> earlier =
        proposal
            .revision()
            .filter(unused -> effect == Effect.REDRAFT)
            .map(Proposal.Revision::earlierRecipients)
            .orElse(Set.of());
    return recipients().stream()
        .filter(one -> !earlier.contains(AddressSpellings.withTag(one)))
        .toList();
  }

  @Override
  public boolean extendsOwnersDraft() {
    return effect == Effect.REDRAFT
        && proposal
            .revision()
            .filter(was -> was.owners() && (was.addsFiles() || !addedRecipients().isEmpty()))
            .isPresent();
  }

  @Override
  public Set<String> everyoneWrittenTo() {
    return sentMail.everyone();
  }

  @Override
  public Set<String> recentSenders() {
    List<Copy> inbox = visit.index().of(visit.call().folders().find(MessageRef.INBOX)).candidates();
    return visit.contents().describe(inbox.subList(0, Math.min(inbox.size(), RECENT_MAIL))).stream()
        .flatMap(message -> bare(message.envelope().from().addresses()).stream())
        .collect(Collectors.toSet());
  }

  @Override
  public Optional<String> describe(Sighting.Source source) {
    try {
      return visit.call().folders().exactly(source.folder()).stream()
          .flatMap(
              mailbox ->
                  visit
                      .contents()
                      .describe(
                          visit
                              .index()
                              .present(mailbox, List.of(source.uid()), source.uidvalidity()))
                      .stream())
          .map(
              message ->
                  "of %s from %s: %s"
                      .formatted(
                          visit.call().localTime(message.copy().arrival()).toLocalDate(),
                          String.join(", ", bare(message.envelope().from().addresses())),
                          message.envelope().subject()))
          .findFirst();
    } catch (ToolException | Refused renumbered) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<String> servedAddress() {
    return proposal.servedAddress();
  }

  @Override
  public boolean ownerHasWrittenTo(String address) {
    return sentMail.wentTo(address);
  }

  @Override
  public String fingerprint() {
    return mail.fingerprint();
  }

  @Override
  public Duration repeatWindow() {
    return visit.imap().dialect().repeatWindow();
  }

  @Override
  public Stream<Reader> texts() {
    List<String> texts = new ArrayList<>(List.of(mail.subject()));
    texts.addAll(mail.threading().inReplyTo());
    texts.addAll(mail.threading().references());
    Stream.of(List.of(mail.from()), mail.to(), mail.cc(), mail.bcc(), mail.replyTo())
        .flatMap(List::stream)
        .forEach(entry -> texts.addAll(List.of(entry.name(), entry.address())));
    return Stream.concat(texts.stream().map(StringReader::new), reading.texts());
  }

  /** The recipients come again at the end, as a long text pushes the top out of sight. */
  @Override
  public RequestText inFull(RequestText why) {
    RequestText text =
        new RequestText()
            .say(effect == Effect.SEND ? "Send this mail?" : "Change your draft to this?");
    Map<String, List<Address>> headers = new LinkedHashMap<>();
    headers.put("From", List.of(mail.from()));
    headers.put("To", mail.to());
    headers.put("Cc", mail.cc());
    headers.put("Bcc", mail.bcc());
    headers.put("Reply-To", mail.replyTo());
    // The address comes first, since anyone can choose a name.
    headers.forEach(
        (label, entries) ->
            entries.forEach(
                entry ->
                    text.field(
                        label,
                        entry.address()
                            + (entry.name().isEmpty() ? "" : " (named: " + entry.name() + ")"))));
    text.field("Subject", mail.subject());
    reading
        .files()
        .forEach(
            file -> text.field("File of about " + (file.size() / 1024 + 1) + " KB", file.name()));
    warnings().forEach(warning -> text.field("Warning", warning));
    text.then(why)
        .block("Text", reading.body().text())
        .field("In-Reply-To", String.join(" ", mail.threading().inReplyTo()))
        .field("References", String.join(" ", mail.threading().references()));
    mail.recipients().forEach(recipient -> text.field("Goes to", recipient));
    return text;
  }

  private List<String> warnings() {
    List<String> warnings = new ArrayList<>(proposal.warnings());
    if (reading.body().hiddenTextRemoved()) {
      warnings.add(
          "The message also holds hidden text or invisible characters, which are not shown here.");
    }
    return warnings;
  }

  private String action() {
    return effect == Effect.SEND ? "send" : "save draft";
  }

  private static List<String> bare(List<Address> entries) {
    return entries.stream().map(Address::address).toList();
  }
}
