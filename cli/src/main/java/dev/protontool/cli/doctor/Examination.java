package dev.protontool.cli.doctor;

import dev.protontool.cli.service.Service;
import dev.protontool.cli.service.ServiceStatus;
import dev.protontool.mail.Mail;
import dev.protontool.mail.MailSetup;
import dev.protontool.pass.Pass;
import dev.protontool.pass.SessionStatus;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.nio.file.Files;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs the checks in order, and skips one that a failure before it would only repeat. */
record Examination(Map<String, String> environment, Consumer<Check> found) {
  private static final String STORE = "credential store";
  private static final String IMAP = "IMAP";
  private static final String SMTP = "SMTP";
  private static final String SERVICE = "service";
  private static final String PASS_CLI = "pass-cli";
  private static final String FILES = "file permissions";

  void run() {
    Check understood = Check.of("settings", this::readSettings);
    found.accept(understood);
    if (understood.failed()) {
      skip("Mend the settings first.", STORE, IMAP, SMTP, SERVICE, PASS_CLI, FILES);
      return;
    }
    Settings settings = Settings.load(environment);
    mail(settings);
    found.accept(service(settings));
    found.accept(passCli(settings));
    found.accept(Check.of(FILES, () -> Permissions.check(settings)));
  }

  private String readSettings() {
    Mail.open(environment).close();
    Pass.open(environment).close();
    Settings settings = Settings.load(environment);
    return Files.exists(settings.file())
        ? settings.file().toString()
        : "There is no %s, so the environment and the defaults apply.".formatted(settings.file());
  }

  private void mail(Settings settings) {
    boolean given = settings.secret(Setting.PROTON_BRIDGE_PASSWORD).isPresent();
    if (settings.text(Setting.PROTON_USER).isEmpty() && !given) {
      String setup = settings.profile().command("mail setup");
      skip("No mail account is set up. To add one: " + setup, STORE);
      skip("No mail account.", IMAP, SMTP);
      return;
    }
    MailSetup account = MailSetup.of(environment);
    Check password =
        given
            ? Check.skipped(STORE, "PROTON_BRIDGE_PASSWORD is set, so the store is not used.")
            : passing(STORE, account::checkPassword, "It holds the password.");
    found.accept(password);
    if (password.failed()) {
      skip("There is no password to log in with.", IMAP, SMTP);
      return;
    }
    String user = settings.text(Setting.PROTON_USER).orElse("");
    String smtpUser = settings.text(Setting.PROTON_SMTP_USER).orElse(user);
    found.accept(passing(IMAP, account::checkImap, "Logged in as " + user + "."));
    found.accept(passing(SMTP, account::checkSmtp, "Logged in as " + smtpUser + "."));
    if (settings.isOn(Setting.PROTON_CACHE_ON_DISK, false)) {
      found.accept(passing("cache on disk", account::checkCacheKey, "Its key is at hand."));
    }
  }

  private static Check service(Settings settings) {
    Service service = new Service(settings);
    if (!service.isInstalled()) {
      return Check.skipped(
          SERVICE,
          "Snoozes, scheduled mail and rules wait for a running mail server. To add the service: "
              + settings.profile().command("service install"));
    }
    return Check.of(
        SERVICE,
        () -> {
          ServiceStatus status = service.status();
          if (status.problem() != null) {
            throw new ToolException(ErrorCode.FAILED, status.inWords());
          }
          return status.inWords();
        });
  }

  private Check passCli(Settings settings) {
    Check check = Check.of(PASS_CLI, this::passSession);
    boolean notInUse =
        ErrorCode.CLI_MISSING.toString().equals(check.error())
            && settings.text(Setting.PASS_CLI_PATH).isEmpty();
    return notInUse ? Check.skipped(PASS_CLI, check.message()) : check;
  }

  private String passSession() {
    try (Pass pass = Pass.open(environment)) {
      SessionStatus status = pass.checkSession();
      if (!status.authenticated()) {
        throw new ToolException(ErrorCode.NOT_LOGGED_IN, String.valueOf(status.hint()));
      }
      return "Version %s, logged in.".formatted(status.cliVersion());
    }
  }

  private static Check passing(String name, Runnable test, String success) {
    return Check.of(
        name,
        () -> {
          test.run();
          return success;
        });
  }

  private void skip(String why, String... names) {
    Stream.of(names).map(name -> Check.skipped(name, why)).forEach(found);
  }
}
