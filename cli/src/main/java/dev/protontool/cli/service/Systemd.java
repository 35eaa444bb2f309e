package dev.protontool.cli.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A user's timer and the service that it starts, in the folder of their own units. */
record Systemd(Path units) implements Scheduler {
  @Override
  public Map<Path, byte[]> files(Task task) {
    // A dollar sign stands for a variable everywhere but in the program's own path.
    String command =
        quoted(task.command().get(0))
            + task.command().stream()
                .skip(1)
                .map(word -> " " + quoted(word.replace("$", "$$")))
                .collect(Collectors.joining());
    String service =
        """
        [Unit]
        Description=proton-tool: snoozed mail, scheduled mail, reminders and rules

        [Service]
        Type=oneshot
        ExecStart=%s
        Environment=%s LC_ALL=C.UTF-8
        TimeoutStartSec=30min
        StandardOutput=null
        StandardError=journal
        """
            .formatted(command, quoted("PATH=" + Scheduler.pathWithJava()));
    String timer =
        """
        [Unit]
        Description=proton-tool: do what is due, each minute

        [Timer]
        OnCalendar=minutely
        AccuracySec=5s
        Persistent=true

        [Install]
        WantedBy=timers.target
        """;
    return Map.of(
        units.resolve(task.name() + ".service"), service.getBytes(UTF_8),
        units.resolve(timer(task)), timer.getBytes(UTF_8));
  }

  @Override
  public List<Step> toStart(Task task) {
    return List.of(
        Step.must("systemctl", "--user", "daemon-reload"),
        Step.must("systemctl", "--user", "enable", "--now", timer(task)));
  }

  @Override
  public List<Step> toStop(Task task) {
    return List.of(Step.may("systemctl", "--user", "disable", "--now", timer(task)));
  }

  @Override
  public List<String> toCheck(Task task) {
    return List.of("systemctl", "--user", "is-active", timer(task));
  }

  private static String timer(Task task) {
    return task.name() + ".timer";
  }

  private static String quoted(String word) {
    return '"' + word.replace("\\", "\\\\").replace("\"", "\\\"").replace("%", "%%") + '"';
  }
}
