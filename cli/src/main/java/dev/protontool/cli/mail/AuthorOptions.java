package dev.protontool.cli.mail;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What any new message may be given. */
final class AuthorOptions {
  @Option(
      names = {"--from", "--from-address"},
      paramLabel = "ADDRESS",
      description = "One of your allowed senders.")
  @Nullable String from;

  @Option(
      names = "--attach",
      paramLabel = "FILE",
      description = "A file inside PROTON_ATTACH_SOURCE_DIRS. Repeat it for more.")
  List<String> attach = new ArrayList<>();

  @Option(
      names = "--attach-from",
      paramLabel = "FOLDER/UID[/NAME]",
      description =
          "A received file, or all of a message's. UID may be UID@UIDVALIDITY. Repeat it for more.")
  List<String> attachFrom = new ArrayList<>();

  @Mixin FormatOption style = new FormatOption();

  /** At a shell, a relative path means first of all the current directory. */
  List<String> files() {
    return attach.stream()
        .map(typed -> new File(typed).isFile() ? new File(typed).getAbsolutePath() : typed)
        .toList();
  }
}
