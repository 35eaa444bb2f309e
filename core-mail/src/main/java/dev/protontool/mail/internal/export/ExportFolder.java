package dev.protontool.mail.internal.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.mail.Exported;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.safety.shared.files.OwnerOnly;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An export while it is written, in PATH.partial. A message counts once its line is in the index,
 * and PATH appears only when all are there.
 */
final class ExportFolder {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final DateTimeFormatter ASCTIME =
      DateTimeFormatter.ofPattern("EEE MMM ppd HH:mm:ss uuuu", Locale.US).withZone(ZoneOffset.UTC);

  private final Path target;
  private final Path folder;
  private final Path index;
  private final Path mbox;
  private final Exported.Format format;
  private final List<String> unindexed = new ArrayList<>();
  private long mboxEnd;

  ExportFolder(Path target, Exported.Format format) {
    this.target = target;
    this.format = format;
    folder = target.resolveSibling(target.getFileName() + ".partial");
    index = folder.resolve("index.jsonl");
    mbox = folder.resolve("mail.mbox");
  }

  Path lock() {
    return folder.resolve("lock");
  }

  boolean isBegun() {
    return Files.exists(index);
  }

  /** Where the mail is until the export is finished. */
  Path partial() {
    return format == Exported.Format.EML ? folder : mbox;
  }

  Path partialIndex() {
    return index;
  }

  Path finalIndex() {
    return format == Exported.Format.EML
        ? target.resolve(index.getFileName())
        : target.resolveSibling(target.getFileName() + ".index.jsonl");
  }

  void requireRoom() throws IOException {
    boolean emptyFolder =
        format == Exported.Format.EML
            && Files.isDirectory(target, NOFOLLOW_LINKS)
            && namesIn(target).isEmpty();
    for (Path path : List.of(target, finalIndex())) {
      Require.that(
          emptyFolder || Files.notExists(path, NOFOLLOW_LINKS),
          path + " exists, and an export overwrites nothing. Give another path.");
    }
    Require.that(
        Files.notExists(folder)
            || Files.exists(index)
            || List.of("lock").containsAll(namesIn(folder)),
        folder + " is in the way. Move it, or give another path.");
  }

  /** Gives the keys of the messages that are there, and cuts off what a kill left unindexed. */
  Set<String> open(String identity) throws IOException {
    if (Files.notExists(index)) {
      OwnerOnly.replace(
          index, (JSON.createObjectNode().put("export", identity) + "\n").getBytes(UTF_8));
    }
    Set<String> keys = new HashSet<>();
    try (FileChannel channel = FileChannel.open(index, READ, WRITE);
        BufferedReader lines = Files.newBufferedReader(index, ISO_8859_1)) {
      String first = Objects.toString(lines.readLine(), "");
      Require.that(
          first.contains('"' + identity + '"'),
          folder
              + " holds an unfinished export of another query, format or account. Finish or remove it.");
      long whole = first.length() + 1L;
      for (String line = lines.readLine();
          line != null && whole + line.length() < channel.size();
          line = lines.readLine()) {
        JsonNode entry = JSON.readTree(line);
        keys.add(entry.path("key").asText());
        mboxEnd = entry.path("offset").asLong() + entry.path("length").asLong();
        whole += line.length() + 1L;
      }
      channel.truncate(whole);
    }
    if (format == Exported.Format.MBOX) {
      try (FileChannel channel = OwnerOnly.open(mbox, CREATE, WRITE)) {
        Require.that(
            channel.size() >= mboxEnd,
            mbox + " has been cut short. Remove " + folder + " and start again.");
        channel.truncate(mboxEnd);
      }
    }
    return keys;
  }

  void write(String key, Row row, Set<String> flags, byte[] message) throws IOException {
    ObjectNode entry =
        JSON.createObjectNode()
            .put("key", key)
            .put("folder", row.ref().folder())
            .put("arrived", row.date().toInstant().toString());
    row.alsoIn().forEach(entry.putArray("labels")::add);
    flags.stream()
        .filter(flag -> !flag.equals("\\RECENT"))
        .sorted()
        .forEach(entry.putArray("flags")::add);
    if (format == Exported.Format.EML) {
      String name = row.date().toLocalDate() + "-" + key + ".eml";
      try (FileChannel channel =
          OwnerOnly.open(folder.resolve(name), CREATE, WRITE, TRUNCATE_EXISTING)) {
        OwnerOnly.write(channel, message);
      }
      entry.put("file", name);
    } else {
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(mbox, APPEND), 1 << 16)) {
        writeMboxrd(row.date().toInstant(), message, out);
      }
      long start = mboxEnd;
      mboxEnd = Files.size(mbox);
      entry.put("offset", start).put("length", mboxEnd - start);
    }
    unindexed.add(entry + "\n");
  }

  /** The mail reaches the disk before the lines that vouch for it. */
  void commit() throws IOException {
    if (format == Exported.Format.MBOX) {
      try (FileChannel channel = FileChannel.open(mbox, WRITE)) {
        channel.force(true);
      }
    }
    try (FileChannel channel = FileChannel.open(index, APPEND)) {
      OwnerOnly.write(channel, String.join("", unindexed).getBytes(UTF_8));
    }
    unindexed.clear();
  }

  void finish() throws IOException {
    requireRoom();
    Files.delete(lock());
    if (format == Exported.Format.EML) {
      Files.deleteIfExists(target);
      Files.move(folder, target);
    } else {
      Files.move(mbox, target);
      Files.move(index, finalIndex());
      Files.delete(folder);
    }
  }

  private static void writeMboxrd(Instant arrived, byte[] message, OutputStream out)
      throws IOException {
    out.write(("From MAILER-DAEMON " + ASCTIME.format(arrived) + "\n").getBytes(ISO_8859_1));
    byte[] from = "From ".getBytes(ISO_8859_1);
    for (int start = 0, end; start < message.length; start = end) {
      int words = start;
      while (words < message.length && message[words] == '>') {
        words++;
      }
      if (Arrays.equals(
          message, words, Math.min(message.length, words + from.length), from, 0, from.length)) {
        out.write('>');
      }
      end = words;
      while (end < message.length && message[end++] != '\n') {}
      out.write(message, start, end - start);
    }
    out.write(
        (message.length > 0 && message[message.length - 1] == '\n' ? "\n" : "\n\n")
            .getBytes(ISO_8859_1));
  }

  private static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> String.valueOf(file.getFileName())).toList();
    }
  }
}
