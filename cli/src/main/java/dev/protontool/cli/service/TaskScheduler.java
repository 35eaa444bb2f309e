package dev.protontool.cli.service;

import dev.protontool.safety.shared.files.Fingerprints;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A task of one Windows {@code user}, which runs while they are logged on, on battery too. */
record TaskScheduler(Path folder, String user) implements Scheduler {
  @Override
  public Map<Path, byte[]> files(Task task) {
    String xml =
        """
        <?xml version="1.0" encoding="UTF-16"?>
        <Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
          <RegistrationInfo>
            <Description>proton-tool: snoozed mail, scheduled mail, reminders and rules</Description>
          </RegistrationInfo>
          <Triggers>
            <TimeTrigger>
              <Repetition><Interval>PT1M</Interval></Repetition>
              <StartBoundary>2020-01-01T00:00:00</StartBoundary>
            </TimeTrigger>
            <LogonTrigger><UserId>%1$s</UserId></LogonTrigger>
          </Triggers>
          <Principals>
            <Principal id="Owner">
              <UserId>%1$s</UserId>
              <LogonType>InteractiveToken</LogonType>
              <RunLevel>LeastPrivilege</RunLevel>
            </Principal>
          </Principals>
          <Settings>
            <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
            <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
            <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
            <StartWhenAvailable>true</StartWhenAvailable>
            <ExecutionTimeLimit>PT30M</ExecutionTimeLimit>
          </Settings>
          <Actions Context="Owner">
            <Exec>
              <Command>%2$s</Command>
              <Arguments>%3$s</Arguments>
            </Exec>
          </Actions>
        </Task>
        """
            .formatted(
                Scheduler.inXml(user),
                quoted(task.command().get(0)),
                task.command().stream()
                    .skip(1)
                    .map(TaskScheduler::quoted)
                    .collect(Collectors.joining(" ")));
    return Map.of(file(), ("\uFEFF" + xml).getBytes(StandardCharsets.UTF_16LE));
  }

  @Override
  public List<Step> toStart(Task task) {
    return List.of(
        Step.must("schtasks.exe", "/Create", "/TN", name(task), "/XML", file().toString(), "/F"));
  }

  @Override
  public List<Step> toStop(Task task) {
    return List.of(Step.may("schtasks.exe", "/Delete", "/TN", name(task), "/F"));
  }

  @Override
  public List<String> toCheck(Task task) {
    return List.of("schtasks.exe", "/Query", "/TN", name(task));
  }

  /** All users' tasks share one list of names. */
  private String name(Task task) {
    return task.name() + "-" + Fingerprints.of(user, 3);
  }

  private Path file() {
    return folder.resolve("service-task.xml");
  }

  /** No path of Windows holds a double quote. */
  private static String quoted(String word) {
    return '"' + Scheduler.inXml(word) + '"';
  }
}
