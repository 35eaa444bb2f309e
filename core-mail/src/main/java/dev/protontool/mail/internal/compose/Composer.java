package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.ForwardRequest;
import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.InviteResponse;
import dev.protontool.mail.Letter;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.ReplyRequest;
import dev.protontool.mail.Route;
import dev.protontool.mail.UnsubscribeOptions;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.planning.Planner;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.reading.events.EventMail;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.outgoing.Senders;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a request to send or draft into its plan. */
public record Composer(
    MailView view,
    Contents contents,
    Function<MailItem, Original> originals,
    KnownPeople people,
    LetterWriter author,
    Senders senders,
    Owner owner,
    EventMail events,
    DraftMemory drafts,
    Planner planner,
    Delivery delivery,
    AttachmentFiles files,
    ThreadingCheck threads,
    Clock clock) {
  public OutgoingPlan write(Letter letter, Route route) {
    return routed(OutgoingMail.fresh(author.write(letter), letter.body()), route);
  }

  public OutgoingPlan reply(ReplyRequest request, Route route) {
    return routed(answers(original(request.original())).reply(request), route);
  }

  public OutgoingPlan forward(ForwardRequest request, Route route) {
    return routed(answers(original(request.original())).forward(request), route);
  }

  public OutgoingPlan respond(InviteResponse response) {
    Original original = original(response.invitation());
    return routed(
        new InviteWriter(original, author, events, addressing(original), files, view)
            .respond(response, clock.instant()),
        Route.SEND);
  }

  public UnsubscribeOptions unsubscribeOptions(MessageRef ref) {
    return Unsubscribing.options(originals.apply(view.one(ref)).report());
  }

  public OutgoingPlan unsubscribe(MessageRef ref, Route route) {
    Original original = original(ref);
    HeaderReport report = original.report();
    OutgoingMail request =
        Unsubscribing.request(
            report,
            author.sender(
                null, addressing(original).sender(report.alias() != null), Letterhead.NONE));
    view.noteAsRead(
        report.ref(),
        report,
        request.mail().subject(),
        request.mail().content().read().body().text());
    return routed(request, route);
  }

  public OutgoingPlan updateDraft(MessageRef ref, Letter changes) {
    return plan(
        Effect.REDRAFT, revised(original(inDrafts(ref)), changes), planner.trash(ref, true));
  }

  /** Changes with the sender, recipients, subject, thread, words or files of a stored draft. */
  public String sealOf(MessageRef draft) {
    Composed mail = revised(original(inDrafts(draft)), Letter.builder().build()).mail();
    return Fingerprints.of(
        List.of(mail.addressedAs(), mail.to(), mail.cc(), mail.content().read().fingerprint())
            .toString());
  }

  public OutgoingPlan sendDraft(MessageRef ref) {
    return sendDraftAs(null, ref);
  }

  /** With no {@code sender}, the draft's own. With no Trash to move it to, the draft stays. */
  public OutgoingPlan sendDraftAs(@Nullable String sender, MessageRef ref) {
    Original draft = original(inDrafts(ref));
    Address stored = draft.report().from();
    boolean same = stored != null && stored.address().equals(sender);
    OutgoingMail mail = revised(draft, Letter.builder().fromAddress(same ? null : sender).build());
    return view.folders().withRole(Role.TRASH).isPresent()
        ? plan(Effect.SEND, mail, planner.trash(ref, false))
        : plan(
            Effect.SEND,
            mail.remarking(List.of("This account has no Trash, so the draft stays in Drafts.")),
            null);
  }

  public ChangePlan deleteDraft(MessageRef ref) {
    return planner.trash(inDrafts(ref), true);
  }

  private OutgoingPlan routed(OutgoingMail mail, Route route) {
    if (route == Route.DRAFTS) {
      view.folders().required(Role.DRAFTS);
    }
    return plan(route == Route.SEND ? Effect.SEND : Effect.DRAFT, mail, null);
  }

  private OutgoingPlan plan(Effect effect, OutgoingMail mail, @Nullable ChangePlan replaces) {
    Require.that(
        effect != Effect.SEND || !mail.mail().recipients().isEmpty(),
        "The mail has no recipient. Give to, cc or bcc.");
    OutgoingMessage message =
        OutgoingMessage.of(
            effect,
            mail.remarking(threads.warnings(mail, effect == Effect.SEND))
                .warning(
                    author.otherAccounts().stream()
                        .map("It takes a file from your account %s."::formatted)
                        .toList()),
            OffsetDateTime.now(clock),
            !delivery.repeatWindow().isZero(),
            replaces);
    author.requireWithinLimits(message.content());
    if (effect == Effect.SEND) {
      delivery.requireNotJustSent(message);
    }
    return new OutgoingPlan(
        message,
        () -> MailProposal.of(message, parentOf(mail), senders, owner, drafts),
        () -> keepsAnAddressInUse(mail),
        !author.otherAccounts().isEmpty(),
        view,
        people,
        delivery);
  }

  private boolean keepsAnAddressInUse(OutgoingMail mail) {
    return mail.source()
        .map(ref -> addressing(originals.apply(view.one(ref))).sender(false))
        .filter(mail.mail().from().address()::equalsIgnoreCase)
        .isPresent();
  }

  private Optional<Original> parentOf(OutgoingMail mail) {
    try {
      return mail.parent().map(parent -> originals.apply(view.one(parent.message())));
    } catch (ToolException | Refused movedSince) {
      return Optional.empty();
    }
  }

  private OutgoingMail revised(Original draft, Letter changes) {
    HeaderReport before = draft.report();
    return OutgoingMail.ofDraft(
        author.revise(draft, drafts, changes),
        changes.body(),
        before.ref(),
        drafts.parentOf(draft).filter(unused -> changes.inReplyTo() == null),
        new OutgoingMail.Revision(
            drafts.isOwners(draft),
            spellings(Stream.of(before.to(), before.cc(), before.bcc(), before.replyTo())),
            spellings(Stream.of(before.bcc())),
            !changes.attach().isEmpty() || !changes.attachFrom().isEmpty()));
  }

  private static Set<String> spellings(Stream<List<Address>> headers) {
    return headers
        .flatMap(List::stream)
        .map(entry -> AddressSpellings.withTag(entry.address()))
        .collect(Collectors.toSet());
  }

  private ReplyAddressing addressing(Original original) {
    return new ReplyAddressing(original, senders, owner, view, contents);
  }

  private ReplyWriter answers(Original original) {
    return new ReplyWriter(original, author, senders, addressing(original), view);
  }

  private MessageRef inDrafts(MessageRef ref) {
    Require.that(
        view.folders().find(ref.folder()).role() == Role.DRAFTS,
        "This is only for a message in Drafts. Search Drafts, and use that row.");
    return ref;
  }

  private Original original(MessageRef ref) {
    Require.uidValidity(ref.uidvalidity());
    return originals.apply(view.one(ref));
  }
}
