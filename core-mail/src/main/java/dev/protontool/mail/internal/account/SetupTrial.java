package dev.protontool.mail.internal.account;

import dev.protontool.mail.HideChoice;
import dev.protontool.mail.PasswordSource;
import dev.protontool.mail.SetupResult;
import dev.protontool.mail.SetupResult.Login;
import dev.protontool.mail.internal.account.LoginCheck.Verdict;
import dev.protontool.mail.internal.credentials.CacheKey;
import dev.protontool.mail.internal.credentials.StoredPasswords;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.CommaList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One set of answers to setup: tried against the servers, and saved if they can work. */
public final class SetupTrial {
  private static final Setting HIDDEN = Setting.PROTON_HIDDEN_FOLDERS;
  private static final Setting CACHE = Setting.PROTON_CACHE_ON_DISK;

  private record SmtpTry(Secret password, Verdict verdict) {}

  private final Map<Setting, String> values;
  private final Settings trying;
  private final StoredPasswords stored;
  private final MailSettings mail;
  private final SetupPasswords passwords;

  /** Such answers are saved without a login, so that a stricter mode never waits for Bridge. */
  private final boolean sameAccount;

  public SetupTrial(
      Settings present,
      Function<Settings, StoredPasswords> store,
      Map<String, String> answers,
      @Nullable Secret typed) {
    values = SetupAnswers.read(answers);
    trying = present.trying(values);
    stored = store.apply(trying);
    mail = SetupAnswers.checked(trying, stored);
    passwords = new SetupPasswords(trying, mail, stored, typed);
    sameAccount = typed == null && SetupAnswers.keepTheAccount(trying);
  }

  public List<HideChoice> hideChoices() {
    return hidden().choices(trying.names(HIDDEN));
  }

  public SetupResult save() {
    PasswordSource source = passwords.source();
    if (sameAccount && passwords.areMissing()) {
      String why = "It was not tried, as no stored password could be read.";
      return new SetupResult(
          true, Login.UNTRIED, why, Login.UNTRIED, why, source, passwords.storeProblem(), write());
    }
    Secret secret = passwords.imap();
    // Side by side, because a wrong port can take ten seconds to show.
    CompletableFuture<SmtpTry> sending = CompletableFuture.supplyAsync(() -> trySmtp(0));
    Verdict imap = Verdict.of(LoginCheck::imap, mail.imap(), mail.login().trying(secret));
    Verdict smtp = sending.join().verdict;

    boolean works = imap.login() == Login.ACCEPTED && smtp.login() == Login.ACCEPTED;
    if (works && !mail.hidden().isEmpty()) {
      checkHidden();
    }
    boolean saved = works || sameAccount;
    String cacheProblem = saved ? write() : null;
    String storeProblem = null;
    if (works && source != PasswordSource.ENVIRONMENT) {
      storeProblem = store(secret, sending.join().password);
      source = storeProblem == null ? PasswordSource.STORE : source;
    }
    return new SetupResult(
        saved,
        imap.login(),
        imap.problem(smtp),
        smtp.login(),
        smtp.problem(imap),
        source,
        storeProblem,
        cacheProblem);
  }

  private SmtpTry trySmtp(int nth) {
    Secret secret = passwords.smtp().get(nth);
    Verdict verdict = Verdict.of(LoginCheck::smtp, mail.smtp(), mail.smtpLogin().trying(secret));
    return verdict.login() == Login.REFUSED && nth + 1 < passwords.smtp().size()
        ? trySmtp(nth + 1)
        : new SmtpTry(secret, verdict);
  }

  private SetupHidden hidden() {
    return new SetupHidden(LoginCheck.imap(mail.imap(), mail.login().trying(passwords.imap())));
  }

  private void checkHidden() {
    SetupHidden hidden = hidden();
    String typed = values.get(HIDDEN);
    List<String> names = typed == null ? trying.names(HIDDEN) : hidden.namesIn(typed);
    hidden.requireUsable(names);
    values.replace(HIDDEN, CommaList.join(names));
  }

  /** Gives the store's problem, if it has one. */
  private @Nullable String store(Secret imap, Secret smtp) {
    Map<StoredPasswords.Owner, Secret> secrets = new LinkedHashMap<>();
    secrets.put(mail.login().owner(), imap);
    secrets.put(mail.smtpLogin().owner(), smtp);
    return problemOf(() -> stored.replaceAll(secrets));
  }

  /** Gives the cache's problem, if it has one. */
  private @Nullable String write() {
    boolean switched = values.containsKey(CACHE) && trying.isOverridden(CACHE);
    Supplier<Secret> key = mail.cacheKey();
    String noKey = key == null ? null : problemOf(() -> Objects.requireNonNull(key.get()));
    if (noKey != null && switched) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT, CACHE + " cannot be turned on without a key. " + noKey);
    }
    trying.save(values);
    String notRemoved = problemOf(() -> removeOutdatedCache(switched));
    return noKey != null ? "The cache on disk has no key, so it is not used. " + noKey : notRemoved;
  }

  /** Whoever turns the cache off, or hides more, expects that mail to be gone from the disk. */
  private void removeOutdatedCache(boolean switched) {
    CacheFolder folder = new CacheFolder(trying.inForce());
    if (folder.suits(trying)) {
      return;
    }
    boolean wasUsed = folder.clear() > 0 || switched;
    if (wasUsed && mail.cacheKey() == null) {
      CacheKey.remove(trying, stored);
    }
  }

  private static @Nullable String problemOf(Runnable step) {
    try {
      step.run();
      return null;
    } catch (ToolException e) {
      return e.getMessage();
    }
  }
}
