package dev.protontool.cli.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An agent in the login session of the user with this {@code uid}. */
record Launchd(Path agents, long uid) implements Scheduler {
  /** A calendar that names no field means each minute, and catches up once after sleep. */
  @Override
  public Map<Path, byte[]> files(Task task) {
    String plist =
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <plist version="1.0">
        <dict>
          <key>Label</key><string>%s</string>
          <key>ProgramArguments</key>
          <array>
        %s  </array>
          <key>EnvironmentVariables</key>
          <dict><key>PATH</key><string>%s</string></dict>
          <key>RunAtLoad</key><true/>
          <key>StartCalendarInterval</key><dict/>
        </dict>
        </plist>
        """
            .formatted(
                label(task),
                task.command().stream()
                    .map(word -> "    <string>" + Scheduler.inXml(word) + "</string>\n")
                    .collect(Collectors.joining()),
                Scheduler.inXml(Scheduler.pathWithJava()));
    return Map.of(file(task), plist.getBytes(UTF_8));
  }

  @Override
  public List<Step> toStart(Task task) {
    return List.of(
        toStop(task).get(0),
        Step.must("launchctl", "bootstrap", "gui/" + uid, file(task).toString()));
  }

  @Override
  public List<Step> toStop(Task task) {
    return List.of(Step.may("launchctl", "bootout", target(task)));
  }

  @Override
  public List<String> toCheck(Task task) {
    return List.of("launchctl", "print", target(task));
  }

  private String target(Task task) {
    return "gui/" + uid + "/" + label(task);
  }

  private Path file(Task task) {
    return agents.resolve(label(task) + ".plist");
  }

  private static String label(Task task) {
    return "dev.protontool." + task.name();
  }
}
