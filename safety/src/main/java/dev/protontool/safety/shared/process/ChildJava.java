package dev.protontool.safety.shared.process;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts a class of ours in a JVM of its own, which inherits no secret from the environment. */
public final class ChildJava {
  private ChildJava() {}

  /** The class may use only the JDK and its own jar. Add its arguments to the command. */
  public static ProcessBuilder of(Class<?> main, String... javaOptions) throws IOException {
    return of(main, main, javaOptions);
  }

  /** The same for a class that also uses the jar that holds {@code library}. */
  public static ProcessBuilder of(Class<?> main, Class<?> library, String... javaOptions)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xlog:disable"));
    command.addAll(List.of(javaOptions));
    command.addAll(
        List.of("-cp", classPath(main) + File.pathSeparator + classPath(library), main.getName()));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .keySet()
        .removeIf(name -> !name.matches("(?i)LANG|LC_ALL|LC_CTYPE|SystemRoot"));
    return builder;
  }

  private static String classPath(Class<?> main) throws IOException {
    try {
      return Path.of(main.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    } catch (URISyntaxException | RuntimeException e) {
      throw new IOException(main.getName() + " is not in a plain jar or folder", e);
    }
  }
}
