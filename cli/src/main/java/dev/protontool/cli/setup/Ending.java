package dev.protontool.cli.setup;

import dev.protontool.cli.clients.ClientConfiguration;
import dev.protontool.cli.clients.Server;
import dev.protontool.mail.PasswordSource;
import dev.protontool.mail.SetupResult;
import dev.protontool.mail.SetupResult.Login;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.outgoing.Senders;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the owner takes away from setup. None of it is secret. */
record Ending(
    String title,
    String summary,
    List<Note> notes,
    List<Offer> offers,
    String configuration,
    String prompt) {
  private static final String PROMPT =
      """
      Please register the MCP server below with the MCP client that you are running in, for my \
      user and not only for this project. It speaks stdio. Keep the servers that are already \
      configured. If you cannot do it yourself, tell me which file to edit and what to put in it. \
      %s When it is done, remind me to restart the client fully.

      %s""";

  /**
   * @param settings as they were saved
   * @param keptFromElsewhere the labels of the settings that are not as the form showed them
   */
  static Ending of(
      Settings settings,
      Map<String, String> shell,
      SetupResult result,
      List<String> keptFromElsewhere,
      List<Offer> offers) {
    Map<String, String> toFillIn = toFillIn(settings, result.password());
    String variables = String.join(" and ", toFillIn.keySet());
    List<Note> notes = new ArrayList<>(Note.verdicts(result));
    aboutThePassword(settings, result, variables).ifPresent(notes::add);
    if (result.cacheProblem() != null) {
      notes.add(Note.warning(result.cacheProblem()));
    }
    if (!keptFromElsewhere.isEmpty()) {
      notes.add(
          Note.warning(
              "These were changed elsewhere while setup was open, and that change was kept: %s."
                  .formatted(String.join(", ", keptFromElsewhere))));
    }
    if (new Senders(settings).all().isEmpty()) {
      notes.add(
          Note.warning(
              "The username is not an address, so mail can be read but not sent. Add the address to send from to the settings file, as PROTON_ALLOWED_SENDERS."));
    }
    List<String> overriding =
        Stream.of(Question.values())
            .filter(question -> question != Question.SMTP_PASSWORD)
            .map(Question::key)
            .filter(key -> !shell.getOrDefault(key, "").isBlank() && !toFillIn.containsKey(key))
            .toList();
    if (!overriding.isEmpty()) {
      notes.add(
          Note.warning(
              "Your shell sets %s. Commands that you run there use that, and not what was saved."
                  .formatted(String.join(", ", overriding))));
    }
    String configuration = new ClientConfiguration().with(Server.MAIL, settings, toFillIn).text();
    return new Ending(
        title(result),
        "The settings are in %s%s."
            .formatted(
                settings.file(),
                result.password() == PasswordSource.STORE
                    ? ", and the password is in your system's credential store"
                    : ""),
        notes,
        offers,
        configuration,
        PROMPT.formatted(
            toFillIn.isEmpty()
                ? "It needs no password, so do not ask me for one."
                : "Do not ask me for any secret: leave "
                    + variables
                    + " empty, and tell me where to fill it in myself.",
            configuration));
  }

  /** The same once the owner has chosen, for each offer in turn. */
  Ending after(List<List<String>> chosen) {
    List<Note> all = new ArrayList<>(notes);
    for (int nth = 0; nth < Math.min(offers.size(), chosen.size()); nth++) {
      Offer offer = offers.get(nth);
      List<String> wanted = offer.choices().stream().filter(chosen.get(nth)::contains).toList();
      try {
        if (!wanted.isEmpty()) {
          all.add(Note.good(offer.accept().apply(wanted)));
        }
      } catch (ToolException e) {
        all.add(Note.bad(e.getMessage()));
      }
    }
    return new Ending(title, summary, all, List.of(), configuration, prompt);
  }

  private static String title(SetupResult result) {
    if (result.imap() == Login.UNTRIED) {
      return "Your changes are saved";
    }
    if (result.imap() != Login.ACCEPTED || result.smtp() != Login.ACCEPTED) {
      return "Saved, without a working login";
    }
    return result.storeProblem() == null ? "Your mail is connected" : "Saved, but not the password";
  }

  /** The secrets that a client's server has no other way to get. */
  private static Map<String, String> toFillIn(Settings settings, PasswordSource password) {
    List<Setting> secrets = new ArrayList<>();
    if (password != PasswordSource.STORE && password != PasswordSource.OUT_OF_REACH) {
      secrets.add(Setting.PROTON_BRIDGE_PASSWORD);
      settings
          .secret(Setting.PROTON_SMTP_PASSWORD)
          .ifPresent(unused -> secrets.add(Setting.PROTON_SMTP_PASSWORD));
    }
    if (settings.isOn(Setting.PROTON_CACHE_ON_DISK, false)) {
      settings
          .secret(Setting.PROTON_CACHE_KEY)
          .ifPresent(unused -> secrets.add(Setting.PROTON_CACHE_KEY));
    }
    Map<String, String> empty = new LinkedHashMap<>();
    secrets.forEach(secret -> empty.put(secret.name(), ""));
    return empty;
  }

  private static Optional<Note> aboutThePassword(
      Settings settings, SetupResult result, String variables) {
    String problem = result.storeProblem();
    String again = settings.ownerCommand("mail setup");
    if (result.password() == PasswordSource.ENVIRONMENT) {
      return Optional.of(
          Note.plain(
              "The password came from your shell, and was not stored. Your client's configuration needs %s too."
                  .formatted(variables)));
    }
    if (result.imap() == Login.UNTRIED) {
      return Optional.of(
          problem != null
              ? Note.warning("The login was not tested. " + problem)
              : Note.plain(
                  "The login was not tested, as no password is stored. That is as it should be if your client's configuration gives %s. Otherwise run %s again, and type it."
                      .formatted(variables, again)));
    }
    if (problem == null || result.password() == PasswordSource.STORE) {
      return Optional.ofNullable(problem).map(Note::warning);
    }
    return Optional.of(
        Note.warning(
            "%s %s, and run %s again. Or fill in %s in your client's configuration, as plain text, and set that in your shell for proton-tool too."
                .formatted(
                    problem,
                    problem.contains("no Secret Service")
                        ? "Install and start one, such as GNOME Keyring or KeePassXC"
                        : "Unlock the store",
                    again,
                    variables)));
  }
}
