package dev.protontool.cli.mail;

import dev.protontool.mail.Route;
import dev.protontool.mail.Timing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class TimingOptions {
  @Option(
      names = "--send-at",
      paramLabel = "TIME",
      description = "Keep it in Drafts, and send it then, such as 2027-01-04T09:00.")
  @Nullable String sendAt;

  @Option(
      names = "--remind-at",
      paramLabel = "TIME",
      description = "Star it then, if no recipient has answered.")
  @Nullable String remindAt;

  Timing timing(Route route) {
    Timing timing = new Timing(sendAt, remindAt);
    RefOptions.require(
        timing.isNone() || route == Route.SEND,
        "--send-at and --remind-at are for mail that is sent. Leave out --draft.");
    return timing;
  }
}
