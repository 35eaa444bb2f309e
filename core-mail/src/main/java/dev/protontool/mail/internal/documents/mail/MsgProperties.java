package dev.protontool.mail.internal.documents.mail;

import dev.protontool.mail.internal.mime.OutlookItem;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.poi.hsmf.MAPIMessage;
import org.apache.poi.hsmf.datatypes.NameIdChunks;
import org.apache.poi.hsmf.datatypes.PropertyValue.TimePropertyValue;
import org.apache.poi.hsmf.datatypes.StringChunk;

/** The properties of a msg file by their tags, including those that POI has no name for. */
record MsgProperties(MAPIMessage message) implements OutlookItem {
  @Override
  public String text(int tag) {
    return Stream.of(message.getMainChunks().getChunks())
        .filter(chunk -> chunk.getChunkId() == tag && chunk instanceof StringChunk)
        .map(chunk -> OutlookFiles.textOf((StringChunk) chunk))
        .findFirst()
        .orElse("");
  }

  @Override
  public Optional<Instant> time(int tag) {
    return message.getMainChunks().getRawProperties().values().stream()
        .filter(value -> value.getProperty().id == tag && value instanceof TimePropertyValue)
        .map(value -> ((TimePropertyValue) value).getValue().toInstant())
        .findFirst();
  }

  @Override
  public int tagOf(int appointmentProperty) {
    NameIdChunks names = message.getNameIdChunks();
    return names == null ? 0 : (int) names.getPropertyTag(APPOINTMENT, null, appointmentProperty);
  }
}
