package dev.protontool.cli.mail;

import dev.protontool.mail.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a text is written. */
final class FormatOption {
  @Option(names = "--format", paramLabel = "NAME", description = "plain, or markdown to send HTML.")
  @Nullable String name;

  Format format() {
    return Format.named(name);
  }
}
