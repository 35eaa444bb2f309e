package dev.protontool.cli.service;

import com.sun.security.auth.module.UnixSystem;
import dev.protontool.cli.clients.ClientConfiguration;
import dev.protontool.cli.clients.Server;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.OwnerOnly;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.files.Stamp;
import dev.protontool.safety.shared.process.SystemProgram;
import dev.protontool.safety.shared.service.ServiceRecord;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.Legible;
import dev.protontool.safety.shared.text.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Installs, checks and removes one profile's service. */
public final class Service {
  /** Longer than one run may take. */
  private static final Duration LONGEST_SILENCE = Duration.ofMinutes(35);

  private final Settings settings;
  private final Clock clock;
  private final ServiceRecord record;
  private final Scheduler scheduler;
  private final Scheduler.Task task;

  public Service(Settings settings) {
    this(settings, System.getProperty("os.name"), Clock.system(ZoneId.systemDefault()));
  }

  Service(Settings settings, String system, Clock clock) {
    this.settings = settings;
    this.clock = clock;
    record = ServiceRecord.of(settings);
    scheduler = schedulerOf(system);
    List<String> command = new ArrayList<>(program(system.startsWith("Windows")));
    command.addAll(List.of("service", "run", "--once", "--installed", record.file().toString()));
    task = new Scheduler.Task(name(), command);
  }

  public boolean isInstalled() {
    return record.exists();
  }

  /** Whether the system's program for it is there, which a container or an old Linux may lack. */
  public boolean canBeInstalled() {
    return SystemProgram.find(scheduler.toCheck(task).get(0), settings.environment()).isPresent();
  }

  /** A failure leaves no service behind. Doing it again brings the definition up to date. */
  public ServiceStatus install() {
    if (task.command().stream().anyMatch(word -> word.matches("(?s).*\\p{Cc}.*"))) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "The path of proton-tool or of its private folder holds a control character, which no service can be given. Move it.");
    }
    Map<String, String> variables = ClientConfiguration.variables(Server.MAIL, settings);
    variables.put("PROTON_TOOL_HOME", settings.sharedHome().path().toString());
    record.write(new ServiceRecord.Installed(task.command().get(0), variables));
    try {
      for (Map.Entry<Path, byte[]> file : scheduler.files(task).entrySet()) {
        OwnerOnly.replace(file.getKey(), file.getValue());
      }
      run(scheduler.toStart(task));
      run(List.of(new Scheduler.Step(true, scheduler.toCheck(task))));
    } catch (IOException e) {
      remove();
      throw new ToolException(
          ErrorCode.FAILED,
          "The service was not installed: %s. Have any other scheduler run this each minute: %s"
              .formatted(e.getMessage(), settings.ownerCommand("service run --once")),
          e);
    }
    return status(null, notes(variables));
  }

  /** What is pending stays, and waits for a running server. */
  public ServiceStatus remove() {
    try {
      run(scheduler.toStop(task));
    } catch (IOException e) {
      // Without the system's program, nothing is running the service either.
    }
    forget();
    return status(null, List.of());
  }

  public ServiceStatus status() {
    return status(record.exists() ? problem() : null, List.of());
  }

  private ServiceStatus status(@Nullable String problem, List<String> notes) {
    return new ServiceStatus(
        record.exists(),
        scheduler.files(task).keySet().stream().filter(Files::exists).sorted().toList(),
        record
            .runs()
            .last()
            .map(time -> time.truncatedTo(ChronoUnit.SECONDS).atZone(clock.getZone()))
            .map(ZonedDateTime::toOffsetDateTime)
            .orElse(null),
        problem,
        notes);
  }

  private @Nullable String problem() {
    String again = " Install it again: " + settings.ownerCommand("service install");
    String program = record.read().program();
    if (!Files.isExecutable(Path.of(program))) {
      return "It starts %s, which is no longer there.%s".formatted(program, again);
    }
    try {
      run(List.of(new Scheduler.Step(true, scheduler.toCheck(task))));
    } catch (IOException e) {
      return "The system is not running it: %s.%s".formatted(e.getMessage(), again);
    }
    if (!record.trouble().isEmpty()) {
      return "Its last run had to wait. " + record.trouble();
    }
    Instant last =
        record.runs().last().or(new Stamp(record.file())::last).orElseGet(clock::instant);
    return last.plus(LONGEST_SILENCE).isBefore(clock.instant())
        ? "It has not run for %s minutes. If this computer has just woken, wait a minute.%s"
            .formatted(Duration.between(last, clock.instant()).toMinutes(), again)
        : null;
  }

  private List<String> notes(Map<String, String> variables) {
    List<String> lost =
        Stream.of(Setting.values())
            .filter(key -> key != Setting.PROTON_PROFILE && !key.name().contains("PASS_"))
            .filter(key -> settings.isOverridden(key) && !variables.containsKey(key.name()))
            .map(Setting::name)
            .toList();
    return lost.isEmpty()
        ? List.of()
        : List.of(
            "The service does not get %s from this environment. It uses what is saved by: %s"
                .formatted(String.join(", ", lost), settings.ownerCommand("mail setup")));
  }

  private void run(List<Scheduler.Step> steps) throws IOException {
    for (Scheduler.Step step : steps) {
      SystemProgram.Ended ended = SystemProgram.run(settings.environment(), step.words());
      if (step.matters() && ended.status() != 0) {
        throw new IOException(
            "%s ended with status %s (%s)"
                .formatted(
                    Shell.HERE.join(step.words()),
                    ended.status(),
                    Legible.cut(Legible.line(ended.output()), 300)));
      }
    }
  }

  private void forget() {
    record.remove();
    for (Path file : scheduler.files(task).keySet()) {
      if (!file.toFile().delete() && Files.exists(file)) {
        throw new ToolException(
            ErrorCode.FAILED, file + " cannot be removed. Check its folder's permissions.");
      }
    }
  }

  /** Each profile has its own, and so has each private folder that is not the usual one. */
  private String name() {
    Map<String, String> usual = new HashMap<>(settings.environment());
    usual.remove("PROTON_TOOL_HOME");
    return "proton-tool"
        + (settings.profile().isDefault() ? "" : "-" + settings.profile().name())
        + (PrivateFolder.locate(usual).equals(settings.sharedHome())
            ? ""
            : "." + Fingerprints.of(settings.sharedHome().path().toString(), 6));
  }

  private Scheduler schedulerOf(String system) {
    Map<String, String> environment = settings.environment();
    if (system.startsWith("Windows")) {
      String domain = environment.getOrDefault("USERDOMAIN", "");
      return new TaskScheduler(
          settings.home().path(),
          (domain.isBlank() ? "" : domain + "\\") + System.getProperty("user.name"));
    }
    if (system.startsWith("Mac")) {
      return new Launchd(settings.expand("~/Library/LaunchAgents"), new UnixSystem().getUid());
    }
    Path named = Path.of(environment.getOrDefault("XDG_CONFIG_HOME", ""));
    return new Systemd(
        (named.isAbsolute() ? named : settings.expand("~/.config")).resolve("systemd/user"));
  }

  /** On Windows the launcher would open a console each minute. A checkout's would start a build. */
  private static List<String> program(boolean windows) {
    String bin = System.getProperty("proton-tool.bin", "");
    if (!bin.isEmpty() && !windows) {
      return List.of(Path.of(bin, "proton-tool").toString());
    }
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", windows ? "javaw.exe" : "java").toString(),
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-Dproton-tool.bin=" + bin,
        "-jar",
        new File(System.getProperty("java.class.path")).getAbsolutePath());
  }
}
