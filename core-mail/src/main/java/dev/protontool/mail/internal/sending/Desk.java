package dev.protontool.mail.internal.sending;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.ForwardRequest;
import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.Letter;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Posted;
import dev.protontool.mail.ReplyRequest;
import dev.protontool.mail.Route;
import dev.protontool.mail.UnsubscribeOptions;
import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.composing.Threading;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.organising.Moves;
import dev.protontool.mail.internal.organising.Organiser;
import dev.protontool.mail.internal.organising.Work;
import dev.protontool.mail.internal.reading.MessageReader;
import dev.protontool.mail.internal.reading.Named;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.gate.Permit;
import dev.protontool.safety.internal.intake.AddressSpellings;
import dev.protontool.safety.internal.intake.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a request to send or draft into its action. */
public final class Desk {
  private final Account account;
  private final Visit visit;
  private final Author author;
  private final Courier courier;

  public Desk(Account account, Visit visit) {
    this.account = account;
    this.visit = visit;
    this.author = new Author(account.guards(), visit.index());
    this.courier = new Courier(account, visit);
  }

  public Planned<Posted> write(Letter letter, Route route) {
    return routed(Proposal.fresh(author.write(letter)), route);
  }

  public Planned<Posted> reply(ReplyRequest request, Route route) {
    return routed(answers(original(request.original())).reply(request), route);
  }

  public Planned<Posted> forward(ForwardRequest request, Route route) {
    return routed(answers(original(request.original())).forward(request), route);
  }

  public UnsubscribeOptions unsubscribeOptions(MessageRef ref) {
    return Unsubscribing.options(load(Named.one(visit, account.numbering(), ref)).report());
  }

  public Planned<Posted> unsubscribe(MessageRef ref, Route route) {
    Original original = original(ref);
    String sender = answers(original).addressedSender(original.report().alias() != null);
    Proposal request = Unsubscribing.request(original.report(), author.sender(null, sender));
    account.noteAsRead(
        new Excerpt(
            original.row().ref(),
            List.of(
                original.report(),
                request.mail().subject(),
                request.mail().content().read().body().text())),
        visit.call());
    return routed(request, route);
  }

  /** The new version is stored before the old one goes, so no failure loses both. */
  public Planned<Posted> updateDraft(MessageRef ref, Letter changes) {
    Original draft = draft(ref);
    Mailbox drafts = draft.message().copy().mailbox();
    Moves.withRole(visit, Role.TRASH);
    return post(
        Effect.REDRAFT,
        revised(draft, changes),
        (permit, post) ->
            thenTrash(permit, draft.message(), courier.saveDraft(permit, post, drafts)));
  }

  /** The lock is taken only once the send is permitted, which may wait for a person. */
  public Planned<Posted> sendDraft(MessageRef ref) {
    return sending(
        revised(draft(ref), Letter.builder().build()),
        (permit, post) ->
            account.exclusively(
                () -> {
                  Described stillThere = Named.one(visit, account.numbering(), ref);
                  return thenTrash(permit, stillThere, courier.send(permit, post));
                }));
  }

  public Planned<Changed> deleteDraft(MessageRef ref) {
    return trashing(inDrafts(ref), account.undoLog()::add);
  }

  private Planned<Posted> routed(Proposal proposal, Route route) {
    if (route == Route.SEND) {
      return sending(proposal, courier::send);
    }
    Mailbox drafts = Moves.withRole(visit, Role.DRAFTS);
    return post(Effect.DRAFT, proposal, (permit, post) -> courier.saveDraft(permit, post, drafts));
  }

  private Post sending(Proposal proposal, BiFunction<Permit, Post, Posted> work) {
    Require.that(
        !proposal.mail().recipients().isEmpty(), "The mail has no recipient. Give to, cc or bcc.");
    return post(Effect.SEND, proposal, work);
  }

  private Post post(Effect effect, Proposal proposal, BiFunction<Permit, Post, Posted> work) {
    Post post = new Post(visit, effect, proposal, work);
    long documents = post.reading().files().stream().filter(file -> !file.inline()).count();
    account.guards().files().requireWithinLimits((int) documents, post.reading().fileBytes());
    return post;
  }

  private Proposal revised(Original draft, Letter changes) {
    Threading threading = new DraftParents(account.state()).of(draft.headers());
    HeaderReport before = draft.report();
    boolean ours =
        new OwnDrafts(account.state())
            .has(
                before.messageId(),
                before.subject(),
                new MessageReader(visit).body(draft.message()).text());
    Set<String> recipients =
        Stream.of(before.to(), before.cc(), before.bcc(), before.replyTo())
            .flatMap(List::stream)
            .map(entry -> AddressSpellings.withTag(entry.address()))
            .collect(Collectors.toSet());
    return Proposal.ofDraft(
        author.revise(draft, threading, changes),
        draft.row().ref(),
        new Proposal.Revision(!ours, recipients, !changes.attach().isEmpty()));
  }

  private Posted thenTrash(Permit permit, Described draft, Posted posted) {
    List<String> notes = new ArrayList<>(posted.notes());
    if (!Courier.succeeds(() -> trashing(draft, steps -> Optional.empty()).run(permit))) {
      notes.add(
          "The old draft could not be moved to Trash and may still be in Drafts. Use delete_draft on it.");
    }
    return new Posted(
        posted.draft(), posted.sent(), posted.messageId(), posted.recipients(), notes);
  }

  private Planned<Changed> trashing(Described draft, Work.Undoable undoable) {
    Work work = new Work(visit);
    work.add(draft);
    return new Organiser(work, undoable).trash();
  }

  private Answers answers(Original original) {
    return new Answers(
        original,
        author,
        account.guards().senders(),
        read -> account.noteAsRead(new Excerpt(original.row().ref(), read), visit.call()));
  }

  private Original draft(MessageRef ref) {
    return load(inDrafts(ref));
  }

  private Described inDrafts(MessageRef ref) {
    Described message = exactly(ref);
    Require.that(
        message.copy().mailbox().role() == Role.DRAFTS,
        "This is only for a message in Drafts. Search Drafts, and use that row.");
    return message;
  }

  private Original original(MessageRef ref) {
    return load(exactly(ref));
  }

  private Described exactly(MessageRef ref) {
    Require.uidValidity(ref.uidvalidity());
    return Named.one(visit, account.numbering(), ref);
  }

  private Original load(Described message) {
    return Original.load(visit, message, account.settings().authservId());
  }
}
