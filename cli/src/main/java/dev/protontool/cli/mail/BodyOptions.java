package dev.protontool.cli.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The text of a message: from an option, a file or standard input. */
final class BodyOptions {
  private static final String STDIN = "-";
  private static final int MOST_MEGABYTES = 4;

  @Option(names = "--body", paramLabel = "TEXT", description = "The text.")
  @Nullable String body;

  @Option(
      names = "--body-file",
      paramLabel = "FILE",
      description = "The text, from a UTF-8 file; - is standard input.")
  @Nullable String file;

  /** Null when neither option is given. */
  @Nullable String given(Terminal terminal) {
    RefOptions.require(body == null || file == null, "Give the text or --body-file, not both.");
    return file == null ? body : read(file, terminal);
  }

  String givenOrTyped(Terminal terminal) {
    String given = given(terminal);
    return given == null ? read(STDIN, terminal) : given;
  }

  private static String read(String name, Terminal terminal) {
    try {
      if (name.equals(STDIN)) {
        return text(terminal.input("Type the text, then Ctrl-D on a line of its own."));
      }
      try (InputStream in = new FileInputStream(name)) {
        return text(in);
      }
    } catch (CharacterCodingException e) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT, "The text is not UTF-8. Save it as UTF-8 and try again.", e);
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT, "--body-file cannot be read: " + e.getMessage() + ".", e);
    }
  }

  private static String text(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
    if (bytes.length > MOST_MEGABYTES << 20) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "The text is longer than " + MOST_MEGABYTES + " MB. Attach it as a file instead.");
    }
    return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replaceFirst("^\uFEFF", "");
  }
}
