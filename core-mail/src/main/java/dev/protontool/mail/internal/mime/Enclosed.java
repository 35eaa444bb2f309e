package dev.protontool.mail.internal.mime;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file that was found inside another, or inside a body. */
public final class Enclosed {
  public final byte[] bytes;
  public final String name;
  final String type;
  final @Nullable String charset;
  final boolean inline;

  public Enclosed(String name, byte[] bytes) {
    this(name, FileTypes.UNKNOWN, null, false, bytes);
  }

  public Enclosed(
      String name, String type, @Nullable String charset, boolean inline, byte[] bytes) {
    this.name = name;
    this.type = type;
    this.charset = charset;
    this.inline = inline;
    this.bytes = bytes;
  }

  /** The files of a whole message, uuencoded ones included. */
  public static List<Enclosed> in(RawMessage message) {
    return Stream.concat(
            Layouts.of(message.root()).files().stream()
                .map(
                    file ->
                        new Enclosed(
                            file.name(),
                            file.type(),
                            file.part().charset(),
                            file.inline(),
                            Transfer.decode(file.part(), message.wireBytes(file.part())))),
            inTextOf(message).stream())
        .toList();
  }

  public static List<Enclosed> inTextOf(RawMessage message) {
    return Layouts.of(message.root()).body().stream()
        .filter(Uuencoded::mayBeIn)
        .flatMap(part -> Uuencoded.filesIn(Transfer.decode(part, message.wireBytes(part))).stream())
        .toList();
  }
}
