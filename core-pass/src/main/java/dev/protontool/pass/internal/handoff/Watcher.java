package dev.protontool.pass.internal.handoff;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A child process that deletes one batch of handoff files when its parent's pipe closes, as it does
 * however the parent dies. It uses nothing but the JDK, so that it starts quickly.
 */
public final class Watcher {
  private static final int ATTEMPTS = 1200;
  private static final int PAUSE_MILLIS = 250;

  private Watcher() {}

  /** Takes the folder and the batch. */
  public static void main(String[] args) throws InterruptedException {
    System.out.write('\n');
    System.out.flush();
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException brokenPipe) {
      // The parent is just as gone.
    }
    for (int attempt = 0; attempt < ATTEMPTS && !sweep(Path.of(args[0]), args[1]); attempt++) {
      Thread.sleep(PAUSE_MILLIS);
    }
  }

  /** Returns once the child is watching. Closing its input ends it. */
  static Process start(Path folder, String batch) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "-cp",
                classPath(),
                Watcher.class.getName(),
                folder.toString(),
                batch)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .keySet()
        .removeIf(name -> !name.matches("(?i)LANG|LC_ALL|LC_CTYPE|SystemRoot"));
    Process child = builder.start();
    if (child.getInputStream().read() != '\n') {
      child.destroyForcibly();
      throw new IOException("the watcher did not start");
    }
    return child;
  }

  private static String classPath() throws IOException {
    try {
      return Path.of(Watcher.class.getProtectionDomain().getCodeSource().getLocation().toURI())
          .toString();
    } catch (URISyntaxException | RuntimeException e) {
      throw new IOException("core-pass is not in a plain jar or folder", e);
    }
  }

  private static boolean sweep(Path folder, String batch) {
    File[] files = folder.toFile().listFiles((parent, name) -> name.startsWith(batch));
    if (files == null) {
      return !Files.exists(folder);
    }
    // A value sorts before its claim, which must go last.
    Arrays.sort(files);
    return Stream.of(files).filter(file -> !file.delete() && file.exists()).count() == 0;
  }
}
