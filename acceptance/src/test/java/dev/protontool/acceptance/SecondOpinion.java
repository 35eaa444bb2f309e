package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.james.mime4j.dom.Entity;
import org.apache.james.mime4j.dom.Message;
import org.apache.james.mime4j.dom.Multipart;
import org.apache.james.mime4j.dom.TextBody;
import org.apache.james.mime4j.dom.field.ContentTypeField;
import org.apache.james.mime4j.message.BasicBodyFactory;
import org.apache.james.mime4j.message.DefaultMessageBuilder;
import org.apache.james.mime4j.stream.MimeConfig;
import org.jsoup.Jsoup;

/** A message as Apache Mime4j reads it, which shares no MIME code with the product. */
record SecondOpinion(String subject, List<String> texts, List<String> fileNames) {
  static SecondOpinion of(byte[] raw) throws IOException {
    DefaultMessageBuilder parser = new DefaultMessageBuilder();
    parser.setMimeEntityConfig(MimeConfig.PERMISSIVE);
    parser.setBodyFactory(new BasicBodyFactory(UTF_8));
    Message message = parser.parseMessage(new ByteArrayInputStream(raw));
    SecondOpinion opinion =
        new SecondOpinion(
            Objects.requireNonNullElse(message.getSubject(), ""),
            new ArrayList<>(),
            new ArrayList<>());
    opinion.add(message);
    return opinion;
  }

  private void add(Entity entity) throws IOException {
    String name = nameOf(entity);
    if (entity.getBody() instanceof Multipart multipart) {
      List<Entity> parts = multipart.getBodyParts();
      if (multipart.getSubType().equals("alternative")) {
        parts =
            parts.stream()
                .filter(part -> !part.getMimeType().equals("text/enriched"))
                .reduce((plainer, richer) -> richer)
                .stream()
                .toList();
      }
      for (Entity part : parts) {
        add(part);
      }
    } else if (name != null) {
      fileNames.add(name);
    } else if (entity.getBody() instanceof TextBody body) {
      StringWriter text = new StringWriter();
      try (Reader reader = body.getReader()) {
        reader.transferTo(text);
      }
      boolean html = entity.getMimeType().equals("text/html");
      texts.add(html ? Jsoup.parse(text.toString()).body().text() : text.toString());
    }
  }

  private static String nameOf(Entity entity) {
    if (entity.getFilename() != null) {
      return entity.getFilename();
    }
    return entity.getHeader().getField("Content-Type") instanceof ContentTypeField type
        ? type.getParameter("name")
        : null;
  }
}
