package dev.protontool.mail.internal.documents.office;

import dev.protontool.mail.internal.documents.reader.Refusals;
import dev.protontool.mail.internal.documents.reader.Signatures;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;

/** The XML parts of a docx, xlsx or pptx file. Only those that are asked for are unpacked. */
public final class OfficeZip implements AutoCloseable {
  private static final int MAX_ENTRIES = 10_000;
  private static final long MAX_UNPACKED_BYTES = 50 << 20;
  private static final int MAX_ELEMENTS = 3_000_000;

  /** What opening a part counts for, so that naming a tiny one over and over has an end. */
  private static final long MIN_PART_BYTES = 4096;

  /**
   * What one part says of another, or of a web address.
   *
   * @param type the last word of the type's URI, such as {@code styles}
   */
  record Relation(String type, String target) {}

  /** A part's relations by their id. */
  public record Relations(Map<String, Relation> byId) {
    /** Empty when there is no such relation. */
    public String target(String id) {
      Relation relation = byId.get(id);
      return relation == null ? "" : relation.target();
    }

    public List<String> targetsOf(String type) {
      return byId.values().stream()
          .filter(relation -> relation.type().equals(type))
          .map(Relation::target)
          .toList();
    }
  }

  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> entries = new HashMap<>();
  private final Map<String, String> referredTo = new HashMap<>();
  private final Set<String> opened = new HashSet<>();
  private long unpacked;
  private int elements;

  public OfficeZip(byte[] bytes) throws IOException {
    if (Signatures.count(bytes, "PK\1\2") > MAX_ENTRIES) {
      throw Refusals.tooLarge("has more than " + MAX_ENTRIES + " parts");
    }
    zip = ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get();
    zip.getEntries().asIterator().forEachRemaining(entry -> entries.put(key(entry), entry));
  }

  /** Reads a part, named by its path from the root with a leading slash. */
  public void read(String part, Consumer<Xml> reader) {
    try (InputStream bytes = open(part)) {
      reader.accept(new Xml(bytes, this::countElement));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A part that is not XML. */
  public byte[] bytesOf(String part) {
    try (InputStream bytes = open(part)) {
      return bytes.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private InputStream open(String part) throws IOException {
    opened.add(part.toLowerCase(Locale.ROOT));
    ZipArchiveEntry entry = entries.get(part.toLowerCase(Locale.ROOT));
    if (entry == null
        || (entry.getMethod() != ZipEntry.DEFLATED && entry.getMethod() != ZipEntry.STORED)) {
      throw new IllegalArgumentException("a part is missing, or packed as no office program does");
    }
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw Refusals.needsPassword();
    }
    long size = Math.max(entry.getSize(), MIN_PART_BYTES);
    if (size > MAX_UNPACKED_BYTES - unpacked) {
      throw Refusals.tooLarge("unpacks to more than " + (MAX_UNPACKED_BYTES >> 20) + " MB");
    }
    unpacked += size;
    // A part that is longer than it claims is cut short, and so fails as damaged.
    return BoundedInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setMaxCount(size)
        .get();
  }

  public boolean has(String part) {
    return entries.containsKey(part.toLowerCase(Locale.ROOT));
  }

  /** The paths of all parts, in lower case. */
  public Set<String> parts() {
    return Collections.unmodifiableSet(entries.keySet());
  }

  /** The type of each part that another refers to, and that has not been read. */
  public List<String> typesNotRead() {
    return referredTo.entrySet().stream()
        .filter(part -> entries.containsKey(part.getKey()) && !opened.contains(part.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Those of {@code /} lead to the main part. */
  public Relations relationsOf(String part) {
    String folder = part.substring(0, part.lastIndexOf('/') + 1);
    String list = folder + "_rels/" + part.substring(folder.length()) + ".rels";
    Map<String, Relation> byId = new LinkedHashMap<>();
    if (entries.containsKey(list.toLowerCase(Locale.ROOT))) {
      read(list, xml -> xml.children(name -> byId.put(xml.attribute("Id"), relation(xml, folder))));
    }
    byId.values().forEach(one -> referredTo.put(one.target().toLowerCase(Locale.ROOT), one.type()));
    return new Relations(byId);
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  private void countElement() {
    if (++elements > MAX_ELEMENTS) {
      throw Refusals.tooLarge("has more than " + MAX_ELEMENTS + " XML elements");
    }
  }

  private static Relation relation(Xml xml, String folder) {
    String type = xml.attribute("Type");
    String target = xml.attribute("Target");
    return new Relation(
        type.substring(type.lastIndexOf('/') + 1),
        xml.attribute("TargetMode").equals("External") ? target : resolved(folder, target));
  }

  private static String resolved(String folder, String target) {
    try {
      return URI.create(folder).resolve(target.replace('\\', '/')).toString();
    } catch (IllegalArgumentException notAUri) {
      return folder + target;
    }
  }

  private static String key(ZipArchiveEntry entry) {
    return "/" + entry.getName().toLowerCase(Locale.ROOT);
  }
}
