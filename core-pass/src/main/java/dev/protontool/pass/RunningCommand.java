package dev.protontool.pass;

import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.secrets.Masker;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** A command that has secrets in its environment, and this process's standard input. */
public final class RunningCommand {
  private final Process process;
  private final List<Secret> secrets;

  RunningCommand(Process process, List<Secret> secrets) {
    this.process = process;
    this.secrets = secrets;
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  /**
   * Passes its output on, with each secret masked, until it ends.
   *
   * @return its exit status, or 128 plus the number of the signal that ended it
   */
  public int await(OutputStream out, OutputStream err) throws InterruptedException {
    Thread output = pump(process.getInputStream(), out);
    Thread errors = pump(process.getErrorStream(), err);
    output.join();
    errors.join();
    return process.waitFor();
  }

  private Thread pump(InputStream from, OutputStream to) {
    Thread pump =
        new Thread(
            () -> {
              try (from;
                  Masker masker = new Masker(to, secrets)) {
                from.transferTo(masker);
              } catch (IOException nobodyReads) {
                // The command's next write fails, as it would in a pipe.
              }
            },
            "command-output");
    pump.setDaemon(true);
    pump.start();
    return pump;
  }
}
