package dev.protontool.mail.internal.model;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A message's parts, sorted as a mail client would.
 *
 * @param body the parts that make the body, in order
 * @param twin the plain alternative to an HTML body, for when that shows nothing
 */
public record Layout(List<Part> body, List<Part> twin, List<File> files) {
  public static final int MAX_NESTING = 50;
  public static final int MAX_PARTS = 2000;

  /**
   * A part that is listed as a file.
   *
   * @param name never empty
   * @param size the estimated decoded size, in bytes
   * @param inline a decoration image, signature or key rather than a real document
   */
  public record File(Part part, String name, String type, long size, boolean inline) {}

  /** The first charset that the body names. */
  public @Nullable String charset() {
    return body.stream().map(Part::charset).filter(Objects::nonNull).findFirst().orElse(null);
  }

  public List<String> documentNames() {
    return files.stream().filter(file -> !file.inline()).map(File::name).toList();
  }

  /** What it takes in memory, but for the strings that most parts share. */
  int bytes() {
    int bytes = 24 + Footprint.ofList(body.size()) + Footprint.ofList(twin.size());
    bytes += 56 * (body.size() + twin.size()) + Footprint.ofList(files.size());
    for (File file : files) {
      bytes += 200 + Footprint.of(file.name()) + Footprint.of(file.part().contentId());
    }
    return bytes;
  }

  public static ToolException tooComplex() {
    return new ToolException(
        ErrorCode.TOO_LARGE,
        "This message has more than %d parts or %d levels of nesting. Open it in a mail client."
            .formatted(MAX_PARTS, MAX_NESTING));
  }
}
