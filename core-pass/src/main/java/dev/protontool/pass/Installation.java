package dev.protontool.pass;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where pass-cli is after a setup.
 *
 * @param installed false when it was there already, and nothing was downloaded
 * @param version the release that was installed, or null
 * @param nextSteps how to log in on this system
 */
public record Installation(
    Path path, boolean installed, @Nullable String version, List<String> nextSteps) {}
