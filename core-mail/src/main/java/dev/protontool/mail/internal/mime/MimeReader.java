package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.BodyDescriptorBuilder;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RecursionMode;
import org.jspecify.annotations.Nullable;

/** Steps through a message in memory with Mime4j, which splits it and decodes nothing. */
final class MimeReader implements BodyDescriptorBuilder {
  /** The limits are those of the layout, and of whoever fetched the bytes. */
  private static final MimeConfig ANY_SIZE =
      MimeConfig.copy(MimeConfig.PERMISSIVE)
          .setMaxLineLen(-1)
          .setMaxHeaderCount(-1)
          .setMaxHeaderLen(-1)
          .setMaxContentLen(-1)
          .setMaxTotalHeaderCount(-1)
          .setMaxTotalHeaderLen(-1)
          .setMaxPartCount(-1)
          .setMaxNestingDepth(-1)
          .build();

  private final MimeTokenStream tokens = new MimeTokenStream(ANY_SIZE, this);
  private Boundary boundary = new Boundary(null);

  MimeReader(InputStream message) {
    tokens.setRecursionMode(RecursionMode.M_NO_RECURSE);
    tokens.parse(message);
  }

  EntityState next() {
    try {
      return tokens.next();
    } catch (IOException | MimeException e) {
      throw impossible(e);
    }
  }

  /** Those of the message or part that has just begun. */
  Headers headers() {
    List<Headers.Field> fields = new ArrayList<>();
    for (EntityState state = next(); state != EntityState.T_END_HEADER; state = next()) {
      if (state == EntityState.T_FIELD) {
        fields.add(unfolded(tokens.getField()));
      }
    }
    return new Headers(List.copyOf(fields));
  }

  /** Goes from the headers to what follows, which is parts if they name a boundary. */
  void enter(@Nullable String namedBoundary) {
    boundary = new Boundary(namedBoundary);
    next();
  }

  /** Of the body or preamble that has just begun. */
  byte[] content() {
    try {
      return tokens.getInputStream().readAllBytes();
    } catch (IOException e) {
      throw impossible(e);
    }
  }

  @Override
  public void reset() {}

  @Override
  public Field addField(RawField field) {
    return field;
  }

  @Override
  public BodyDescriptor build() {
    return boundary;
  }

  @Override
  public BodyDescriptorBuilder newChild() {
    return this;
  }

  private static Headers.Field unfolded(Field field) {
    String raw = new String(field.getRaw().toByteArray(), ISO_8859_1);
    String value = raw.substring(raw.indexOf(':') + 1).replace("\r\n", "").replace("\n", "");
    return new Headers.Field(field.getName(), value.strip());
  }

  /** Nothing is read from outside, and no limit or strictness is set. */
  private static UncheckedIOException impossible(Exception e) {
    return new UncheckedIOException(new IOException(e));
  }
}
