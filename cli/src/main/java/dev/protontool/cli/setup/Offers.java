package dev.protontool.cli.setup;

import dev.protontool.cli.service.Service;
import dev.protontool.mail.Mail;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What setup offers for an account that works, and that this environment opens. */
record Offers(Map<String, String> environment) {
  private static final Setting SENDERS = Setting.PROTON_ALLOWED_SENDERS;

  List<Offer> all() {
    return Stream.of(otherAddresses(), service())
        .filter(offer -> !offer.choices().isEmpty())
        .toList();
  }

  private Offer otherAddresses() {
    return new Offer(
        "Are these your addresses too?",
        "Your Sent folder has mail from them. Choose only your own: your assistant may then send as them, and write to them without asking you.",
        // A variable would override what is saved.
        Settings.load(environment).isOverridden(SENDERS) ? List.of() : foundInSent(),
        this::addSenders);
  }

  private Offer service() {
    Settings settings = Settings.load(environment);
    Service service = new Service(settings);
    // It could not log in with a password that is not in the credential store.
    boolean possible =
        service.canBeInstalled() && settings.secret(Setting.PROTON_BRIDGE_PASSWORD).isEmpty();
    return new Offer(
        "Keep working while your assistant is closed?",
        "Snoozed mail, scheduled mail, reminders and rules otherwise wait until an assistant is open. A small service of your own does them each minute while you are logged in. It needs no administrator, and proton-tool service remove takes it away.",
        possible && !service.isInstalled() ? List.of("Install the service") : List.of(),
        chosen -> service.install().inWords());
  }

  private List<String> foundInSent() {
    Map<String, String> inMemory = new HashMap<>(environment);
    inMemory.put(Setting.PROTON_CACHE_ON_DISK.name(), "0");
    try (Mail mail = Mail.open(inMemory)) {
      return mail.frontEnd().unlistedSenders().addresses();
    } catch (ToolException e) {
      // The account is saved and works, and the next setup looks again.
      return List.of();
    }
  }

  private String addSenders(List<String> addresses) {
    Settings settings = Settings.load(environment);
    settings.save(
        Map.of(
            SENDERS,
            Stream.concat(settings.words(SENDERS).stream(), addresses.stream())
                .distinct()
                .collect(Collectors.joining(", "))));
    return "Mail can now be sent as " + String.join(", ", addresses) + " too.";
  }
}
