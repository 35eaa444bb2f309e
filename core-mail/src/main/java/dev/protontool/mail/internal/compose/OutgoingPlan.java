package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Posted;
import dev.protontool.mail.Preview;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.compose.verbatim.Spellings;
import dev.protontool.mail.internal.smtp.Smtp;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.intake.MaybeDraft;
import dev.protontool.safety.shared.outgoing.Acquaintances;
import dev.protontool.safety.shared.outgoing.Discarding;
import dev.protontool.safety.shared.outgoing.Outgoing;
import java.io.Reader;
import java.io.StringReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An outgoing message as the gate and its rules see it. */
public final class OutgoingPlan implements Planned<Posted>, Outgoing, Discarding {
  /** The preview of a stored draft, as the intake is to see it. */
  public record StoredWords(Preview.Written written, boolean draft) implements MaybeDraft {}

  /** A list chooses the words: a code or a short request is usual, and other sentences are not. */
  private static final Pattern ASKS_TO_LEAVE =
      Pattern.compile("(?is)\\S*|(?=.{0,200}$).*(unsub|remove|leave|opt.?out|signoff|abmeld).*");

  private final OutgoingMessage message;
  private final Supplier<Proposal> proposal;
  private final BooleanSupplier keepsAnAddressInUse;
  private final boolean crossesAccounts;
  private final Effect effect;
  private final OutgoingMail origin;
  private final Composed mail;
  private final ParsedContent reading;
  private final MailView view;
  private final Acquaintances people;
  private final Delivery delivery;
  private Deferral deferral = Deferral.NONE;

  OutgoingPlan(
      OutgoingMessage message,
      Supplier<Proposal> proposal,
      BooleanSupplier keepsAnAddressInUse,
      boolean crossesAccounts,
      MailView view,
      Acquaintances people,
      Delivery delivery) {
    this.message = message;
    this.proposal = proposal;
    this.keepsAnAddressInUse = keepsAnAddressInUse;
    this.crossesAccounts = crossesAccounts;
    this.effect = message.effect();
    this.origin = message.origin();
    this.mail = message.mail();
    this.reading = message.content();
    this.view = view;
    this.people = people;
    this.delivery = delivery;
  }

  /** The same mail under a standing order. Its time is part of what a person approves. */
  public OutgoingPlan deferred(Deferral how) {
    OutgoingPlan copy =
        new OutgoingPlan(
            message, proposal, keepsAnAddressInUse, crossesAccounts, view, people, delivery);
    copy.deferral = how;
    return copy;
  }

  public String messageId() {
    return message.messageId();
  }

  /** Who receives it, which a Reply-To does not. */
  public List<String> receivers() {
    return mail.recipients();
  }

  @Override
  public Set<String> digests() {
    Set<String> digests = new HashSet<>(Set.of(message.digest()));
    Optional.ofNullable(message.replaces()).ifPresent(plan -> digests.add(plan.digest()));
    if (effect == Effect.SEND && deferral.when() == null) {
      digests.add(Smtp.digestOf(sender(), mail.recipients(), message.bytes(false)));
    }
    return digests;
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
        "messages", origin.source().stream().toList());
  }

  @Override
  public Map<String, Object> factsOf(Posted result) {
    Map<String, Object> facts = new HashMap<>();
    Optional.ofNullable(result.draft()).ifPresent(draft -> facts.put("draft", draft));
    Optional.ofNullable(result.undoId()).ifPresent(id -> facts.put("undo_id", id));
    Optional.ofNullable(result.messageId()).ifPresent(id -> facts.put("message_id", id));
    Optional.ofNullable(result.timed()).ifPresent(timed -> facts.put("order", timed.id()));
    return facts;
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
    if (origin.revision().isPresent()) {
      // Nobody can tell whose words a stored draft holds, so showing them is reading it.
      view.implies(new StoredWords(written, true));
    }
    return new Preview(
        action(), List.of(), 0, List.of(), written, List.of(), List.of(), warnings(), List.of());
  }

  @Override
  public Posted run(Permit permit) {
    Supplier<Posted> work =
        deferral.when() == null
            ? () -> delivery.run(message, this, permit)
            : () -> delivery.keep(message, permit);
    return deferral.around().apply(work, permit);
  }

  @Override
  public String sender() {
    return mail.from().address();
  }

  @Override
  public boolean keepsAnAddressInUse() {
    return keepsAnAddressInUse.getAsBoolean();
  }

  @Override
  public boolean crossesAccounts() {
    return crossesAccounts;
  }

  @Override
  public List<String> recipients() {
    return Stream.concat(mail.recipients().stream(), bare(mail.replyTo()).stream()).toList();
  }

  @Override
  public List<String> addedRecipients() {
    return recipients().stream()
        .filter(wasAmong(OutgoingMail.Revision::earlierRecipients).negate())
        .toList();
  }

  @Override
  public List<String> addedBcc() {
    return bare(mail.bcc()).stream()
        .filter(wasAmong(OutgoingMail.Revision::earlierBcc).negate())
        .toList();
  }

  @Override
  public List<String> exposedBcc() {
    return Stream.concat(bare(mail.to()).stream(), bare(mail.cc()).stream())
        .filter(wasAmong(OutgoingMail.Revision::earlierBcc))
        .toList();
  }

  private Predicate<String> wasAmong(Function<OutgoingMail.Revision, Set<String>> header) {
    Set<String> earlier =
        origin.revision().filter(unused -> effect == Effect.REDRAFT).map(header).orElse(Set.of());
    return address -> earlier.contains(AddressSpellings.withTag(address));
  }

  @Override
  public boolean extendsOwnersDraft() {
    return effect == Effect.REDRAFT
        && origin
            .revision()
            .filter(was -> was.owners() && (was.addsFiles() || !addedRecipients().isEmpty()))
            .isPresent();
  }

  /** A draft that is sent goes to Trash too, but its words stay in Sent. */
  @Override
  public int discarded() {
    return effect == Effect.REDRAFT ? 1 : 0;
  }

  @Override
  public Optional<String> servedAddress() {
    return origin.servedAddress();
  }

  @Override
  public Acquaintances people() {
    return people;
  }

  @Override
  public String fingerprint() {
    return message.fingerprint();
  }

  @Override
  public String identity() {
    return Fingerprints.of(
        List.of(
                action(),
                effect,
                fingerprint(),
                mail.from(),
                mail.to(),
                mail.cc(),
                mail.bcc(),
                mail.replyTo())
            .toString());
  }

  @Override
  public boolean onlyUnsubscribes() {
    return origin.unsubscribes()
        && Stream.of(mail.subject(), reading.body().text().strip())
            .allMatch(ASKS_TO_LEAVE.asMatchPredicate());
  }

  @Override
  public Duration repeatWindow() {
    return delivery.repeatWindow();
  }

  @Override
  public Stream<Reader> texts() {
    List<String> texts = new ArrayList<>(List.of(mail.subject(), origin.typed()));
    texts.addAll(mail.threading().inReplyTo());
    texts.addAll(mail.threading().references());
    Stream.of(List.of(mail.from()), mail.to(), mail.cc(), mail.bcc(), mail.replyTo())
        .flatMap(List::stream)
        .forEach(entry -> texts.addAll(List.of(entry.name(), entry.address())));
    return Stream.concat(
        texts.stream().flatMap(Spellings::of).map(StringReader::new), reading.texts());
  }

  @Override
  public Proposal proposal() {
    String when = deferral.when();
    return when == null
        ? proposal.get()
        : proposal
            .get()
            .titled("Send this mail later?")
            .who("When", when)
            .who("Only if", "This computer must be awake then, or within 12 hours after.");
  }

  private List<String> warnings() {
    List<String> warnings = new ArrayList<>(origin.notes());
    if (reading.body().hiddenTextRemoved()) {
      warnings.add(
          "The message also holds hidden text or invisible characters, which are not shown here.");
    }
    return warnings;
  }

  private String action() {
    String when = deferral.when();
    return effect != Effect.SEND ? "save draft" : when == null ? "send" : "send on " + when;
  }

  private static List<String> bare(List<Address> entries) {
    return entries.stream().map(Address::address).toList();
  }
}
