package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;

/**
 * A finished export.
 *
 * @param index a JSON line for each message, with its folder, labels and flags
 * @param resumed how many of the messages an interrupted run had written already
 * @param failed those that the server would not give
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
