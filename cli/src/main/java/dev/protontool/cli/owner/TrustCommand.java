package dev.protontool.cli.owner;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Person;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.pins.CertificatePins;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Pins a local server's new certificate, once the owner has said yes at a terminal. */
@Command(
    name = "trust",
    description = "Accept Bridge's new certificate after it was refused. Asks at a terminal.")
public final class TrustCommand implements Callable<Record> {
  record Trusted(List<String> trusted) {}

  private final Map<String, String> environment;
  private final Output output;

  public TrustCommand(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  @Override
  public Record call() {
    Person owner = Person.required(output);
    Settings settings = Settings.load(environment);
    CertificatePins pins = new CertificatePins(settings);
    List<CertificatePins.Change> changes = pins.changes();
    if (changes.isEmpty()) {
      return output.show(
          new Trusted(List.of()),
          unused -> owner.screen().line("No certificate has been refused."));
    }
    for (CertificatePins.Change change : changes) {
      owner.screen().heading(change.server() + " showed another certificate. Their SHA-256:");
      owner.screen().line("  Before: " + change.pinned());
      owner.screen().line("  Now:    " + change.offered());
    }
    owner
        .screen()
        .lines(
            """
        First unlock your keychain and restart Bridge. It uses another certificate when it starts
        without the keychain, and the old one returns with it.
        Bridge gets a new one when it is reset, loses its vault or imports one. If none of that
        happened, another program has its port, and a yes gives that program your password.""");
    owner.requireYes("Trust it?");
    List<String> servers = changes.stream().map(CertificatePins.Change::server).toList();
    Trusted trusted =
        new AuditLog(settings, Clock.system(ZoneId.systemDefault()))
            .around(
                "trust",
                Map.of("servers", servers),
                () -> {
                  changes.forEach(pins::accept);
                  return new Trusted(servers);
                });
    return output.show(
        trusted, unused -> output.terminal().line("Trusted. Running servers need no restart."));
  }
}
