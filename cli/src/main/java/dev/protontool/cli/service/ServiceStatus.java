package dev.protontool.cli.service;

import dev.protontool.safety.shared.json.Sparse;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a profile's service stands.
 *
 * @param lastRun when the system last started it
 * @param problem why it does not do its work, and what mends that
 */
public record ServiceStatus(
    boolean installed,
    @Sparse List<Path> files,
    @Nullable OffsetDateTime lastRun,
    @Nullable String problem,
    @Sparse List<String> notes) {
  public String inWords() {
    if (!installed) {
      return "The service is not installed, so pending work waits for a running mail server.";
    }
    return problem != null
        ? "The service is installed, but does not work. " + problem
        : "The service is installed, and "
            + (lastRun == null ? "runs within a minute." : "last ran at " + lastRun + ".");
  }
}
