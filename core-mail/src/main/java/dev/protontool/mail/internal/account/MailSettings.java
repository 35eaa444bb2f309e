package dev.protontool.mail.internal.account;

import dev.protontool.mail.internal.compose.Letterhead;
import dev.protontool.mail.internal.credentials.CacheKey;
import dev.protontool.mail.internal.credentials.Login;
import dev.protontool.mail.internal.credentials.StoredPasswords;
import dev.protontool.mail.internal.network.Endpoint;
import dev.protontool.mail.internal.reading.headers.Provider;
import dev.protontool.mail.internal.store.disk.DiskCache;
import dev.protontool.mail.internal.view.HiddenNames;
import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.outgoing.MailGuards;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The settings of mail, apart from those of its rules. */
public record MailSettings(
    Endpoint imap,
    Login login,
    Endpoint smtp,
    Login smtpLogin,
    Letterhead letterhead,
    String authservId,
    int maxBulk,
    HiddenNames hidden,
    long maxAttachmentBytes,
    int maxPdfPages,
    long maxImageBytes,
    long cacheBytes,
    boolean readsAhead,
    CacheFolder cacheFolder,
    @Nullable Supplier<Secret> cacheKey,
    Path stateFile) {

  public static MailSettings from(Settings settings) {
    return from(settings, new StoredPasswords(settings));
  }

  public static MailSettings from(Settings settings, StoredPasswords stored) {
    Endpoint imap = Endpoint.imap(settings);
    Endpoint smtp = Endpoint.smtp(settings);
    return new MailSettings(
        imap,
        Login.imap(settings, imap, stored),
        smtp,
        Login.smtp(settings, smtp, stored),
        Letterhead.from(settings),
        settings
            .text(Setting.PROTON_AUTHSERV_ID)
            .orElseGet(() -> Provider.authservIdOf(imap.host())),
        MailGuards.maxBulk(settings),
        HiddenNames.of(settings.names(Setting.PROTON_HIDDEN_FOLDERS)),
        settings.bytes(Setting.PROTON_MAX_ATTACH_MB, 25),
        settings.integer(Setting.PROTON_MAX_PDF_PAGES, 200, 1, 100_000),
        settings.bytes(Setting.PROTON_MAX_FETCH_MB, 2),
        settings.bytes(Setting.PROTON_CACHE_MB, 256),
        settings.isOn(Setting.PROTON_READ_AHEAD, true),
        new CacheFolder(settings),
        settings.isOn(Setting.PROTON_CACHE_ON_DISK, false) ? CacheKey.of(settings, stored) : null,
        settings.path(Setting.PROTON_STATE_FILE, "state.json"));
  }

  /** Keeps apart the state of accounts that share a private folder. Bridge's port may change. */
  public String account() {
    return login.accountName() + " at " + imap.host();
  }

  DiskCache.Place diskCache() {
    return new DiskCache.Place(
        cacheFolder.path().resolve(Fingerprints.of(account(), 9)),
        cacheFolder.lock(),
        account() + "\n" + hidden.folded(),
        cacheKey,
        cacheFolder::isStillWanted);
  }

  /** On Bridge any of an account's addresses logs in, under any name for this machine. */
  String lockName() {
    return imap.isLoopback() ? "port " + imap.port() : account();
  }
}
