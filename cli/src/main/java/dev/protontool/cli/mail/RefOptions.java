package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Search;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Shell;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** What names a message besides its UID. */
final class RefOptions {
  @Option(
      names = {"-f", "--folder"},
      paramLabel = "NAME",
      description = "The message's folder. Default: ${DEFAULT-VALUE}.")
  String folder;

  @Option(
      names = "--uidvalidity",
      paramLabel = "N",
      description = "The numbering that the UID belongs to. Default: the one last reported.")
  @Nullable Long uidvalidity;

  RefOptions() {
    this(MessageRef.INBOX);
  }

  RefOptions(String usualFolder) {
    folder = usualFolder;
  }

  MessageRef one(long uid) {
    return new MessageRef(folder, uid, uidvalidity);
  }

  MessageRefs several(List<Long> uids) {
    return new MessageRefs(folder, uids, uidvalidity);
  }

  /** A query looks in all folders, unless the command names one. */
  Search search(String query, @Nullable CommandSpec command) {
    boolean inOneFolder =
        Objects.requireNonNull(command).commandLine().getParseResult().hasMatchedOption("--folder");
    return Search.builder().query(query).folder(inOneFolder ? folder : null).build();
  }

  MessageRef oneToChange(long uid, Mail mail) {
    return new MessageRef(folder, uid, numbering(mail));
  }

  MessageRefs severalToChange(List<Long> uids, Mail mail) {
    return new MessageRefs(folder, uids, numbering(mail));
  }

  /** The server's current value would pass any UID, even one from before a renumbering. */
  private long numbering(Mail mail) {
    return Optional.ofNullable(uidvalidity)
        .or(() -> mail.frontEnd().lastReportedUidValidity(folder))
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.BAD_ARGUMENT,
                    "No UID of %s has been shown yet, so this one could mean any message. List them first with: mail search --folder %s, or give --uidvalidity."
                        .formatted(folder, Shell.HERE.quote(folder))));
  }

  static void require(boolean holds, String message) {
    if (!holds) {
      throw new ToolException(ErrorCode.BAD_ARGUMENT, message);
    }
  }
}
