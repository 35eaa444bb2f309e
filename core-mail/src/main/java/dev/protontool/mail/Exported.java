package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;

/**
 * An export. It is finished unless some messages {@code failed}: then {@code path} and {@code
 * index} lie in PATH.partial, and the same call goes on from there.
 *
 * @param index a JSON line for each message, with its folder, labels and flags
 * @param resumed how many of the messages an interrupted run had written already
 * @param failed those that the server would not give, or no longer has
 */
public record Exported(
    @NotContent String path,
    @NotContent String index,
    int messages,
    @Sparse int resumed,
    @Sparse List<MessageRef> failed) {
  /** One mboxrd file, or a folder with a file for each message. */
  public enum Format {
    MBOX,
    EML
  }
}
