package dev.protontool.pass.internal.handoff;

import dev.protontool.safety.shared.process.ChildJava;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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
    ProcessBuilder builder = ChildJava.of(Watcher.class, "-Xmx16m");
    builder.command().addAll(List.of(folder.toString(), batch));
    Process child = builder.start();
    if (child.getInputStream().read() != '\n') {
      child.destroyForcibly();
      throw new IOException("the watcher did not start");
    }
    return child;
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
