package dev.protontool.pass.internal.access;

import dev.protontool.pass.HealthCheck;
import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.NewLogin;
import dev.protontool.pass.NoteSearch;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.internal.fields.FieldReader;
import dev.protontool.pass.internal.fields.FieldRequest;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.signup.SignUp;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.shared.approval.Request;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.Shell;
import dev.protontool.safety.shared.vault.AccessPolicy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says which uses of Pass a person must approve, and what one yes covers. */
final class PassApproval {
  /** Long enough to try a login again, or to page through a search. */
  private static final Duration REPEATS = Duration.ofMinutes(5);

  private enum Scope {
    OFF,
    SECRETS,
    ALL
  }

  private final Scope scope;
  private final AccessPolicy policy;
  private final NoteQueries queries;

  PassApproval(Settings settings, AccessPolicy policy, NoteQueries queries) {
    this.scope =
        settings.choice(
            Setting.PROTON_PASS_APPROVAL,
            "secrets",
            Map.of("off", Scope.OFF, "secrets", Scope.SECRETS, "all", Scope.ALL));
    this.policy = policy;
    this.queries = queries;
  }

  /** A yes is for this operation, these fields and this origin. */
  Optional<Request> toRelease(Operation operation, FieldReader item) {
    if (!needsYes(item)) {
      return Optional.empty();
    }
    FieldRequest request = item.request();
    return repeatable(
        key(operation, fieldsOf(item), request.site() == null ? "" : request.site().origin()),
        () ->
            operation == Operation.READ_FIELD
                ? PassQuestions.reading(item)
                : PassQuestions.handingOver(item));
  }

  /** A yes is for one run of this very command. */
  Optional<Request> toRun(List<String> words, List<FieldReader> items, String reason) {
    if (items.stream().noneMatch(this::needsYes)) {
      return Optional.empty();
    }
    String command = Shell.HERE.join(words);
    return once(
        key(Operation.RUN_COMMAND, items.stream().map(PassApproval::fieldsOf).toList(), command),
        () -> PassQuestions.running(command, items, reason));
  }

  /** The same text in another vault, or on another page, is the same query. */
  Optional<Request> toSearch(NoteSearch search) {
    String query = key(Operation.SEARCH_NOTES, search.matchCase(), search.query());
    if (scope == Scope.OFF || (scope == Scope.SECRETS && queries.admits(query))) {
      return Optional.empty();
    }
    String doubt =
        scope == Scope.ALL
            ? ""
            : "There have been %s other searches of your notes in a day. Enough guesses spell out a secret."
                .formatted(NoteQueries.A_DAY);
    return repeatable(query, () -> PassQuestions.searching(search).doubt(doubt));
  }

  Optional<Request> toCheck(HealthCheck check, Supplier<Listing<Share>> shares) {
    if (scope == Scope.OFF || check.cursor() != null) {
      return Optional.empty();
    }
    List<Share> all = shares.get().entries();
    return once(
        key(Operation.PASSWORD_HEALTH, all.stream().map(Share::shareId).sorted().toList()),
        () -> PassQuestions.checking(check, all));
  }

  Optional<Request> toCreate(Supplier<SignUp> prepared) {
    if (scope == Scope.OFF) {
      return Optional.empty();
    }
    SignUp signUp = prepared.get();
    NewLogin login = signUp.login();
    return once(
        key(
            Operation.CREATE_LOGIN,
            login.shareId(),
            login.title(),
            signUp.site(),
            Objects.toString(login.username(), ""),
            Objects.toString(login.email(), ""),
            login.newAlias(),
            login.length(),
            signUp.existing().entries().stream().map(Item::id).toList()),
        () -> PassQuestions.creating(signUp));
  }

  /** The access policy is a standing yes for what it lists. */
  private boolean needsYes(FieldReader item) {
    String share = item.request().item().shareId();
    String id = item.request().item().itemId();
    return scope == Scope.ALL
        || (scope == Scope.SECRETS
            && !item.request().fields().stream().allMatch(field -> policy.lists(share, id, field))
            && item.isSecret());
  }

  private Optional<Request> repeatable(String key, Supplier<Proposal> shown) {
    return scope == Scope.ALL
        ? once(key, shown)
        : Optional.of(
            new Request(
                key,
                () -> shown.get().folded("Note", "A yes covers exactly this for five minutes."),
                null,
                REPEATS));
  }

  private static Optional<Request> once(String key, Supplier<Proposal> shown) {
    return Optional.of(new Request(key, shown));
  }

  private static String fieldsOf(FieldReader item) {
    return key(item.request().item(), key(item.request().fields().stream().sorted().toArray()));
  }

  /** Each part is hashed by itself, so that no text can pass for two parts. */
  private static String key(Object... parts) {
    return Fingerprints.of(
        Stream.of(parts)
            .map(part -> Fingerprints.of(part.toString()))
            .collect(Collectors.joining()));
  }
}
