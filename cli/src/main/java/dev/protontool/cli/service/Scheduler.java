package dev.protontool.cli.service;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One system's way of starting a command each minute, as its user and with no administrator. */
sealed interface Scheduler permits Systemd, Launchd, TaskScheduler {
  /** The name of a service, and the command line that it runs. */
  record Task(String name, List<String> command) {}

  /** One of the system's commands. A failure stops the work only if it {@code matters}. */
  record Step(boolean matters, List<String> words) {
    static Step must(String... words) {
      return new Step(true, List.of(words));
    }

    static Step may(String... words) {
      return new Step(false, List.of(words));
    }
  }

  /** The files that define the task, with their contents. */
  Map<Path, byte[]> files(Task task);

  /** Once the files are written. It replaces an earlier definition. */
  List<Step> toStart(Task task);

  /** Before the files are removed. */
  List<Step> toStop(Task task);

  /** Succeeds only while the system is going to run it. */
  List<String> toCheck(Task task);

  static String inXml(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  /** A service gets a bare PATH, on which the launcher would find no Java or another. */
  static String pathWithJava() {
    return Path.of(System.getProperty("java.home"), "bin")
        + ":/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin";
  }
}
