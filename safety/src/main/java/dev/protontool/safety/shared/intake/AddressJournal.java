package dev.protontool.safety.shared.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.OwnerOnly;
import dev.protontool.safety.shared.files.SharedLock;
import dev.protontool.safety.shared.intake.Sighting.Source;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of seen addresses: one for each day, only ever appended to, so that reading mail costs
 * the same however much was read before. A line is a standing, a salt, a source and fingerprints.
 */
final class AddressJournal {
  /** Some four million addresses, which only a flood reaches. */
  static final long MOST_BYTES_A_DAY = 64 << 20;

  private static final int DAYS_REMEMBERED = 90;
  private static final String NO_SOURCE = "-";
  private static final Pattern HEAD = Pattern.compile("(CORRESPONDENT|CONTENT_ONLY) (\\S+) (\\S+)");

  private final Path folder;

  AddressJournal(Path folder) {
    this.folder = folder;
  }

  static String line(
      Standing standing, String salt, @Nullable Source source, Collection<String> fingerprints) {
    String place =
        source == null
            ? NO_SOURCE
            : String.join(
                "/",
                source.profile(),
                URLEncoder.encode(source.folder(), UTF_8),
                Long.toString(source.uid()),
                Long.toString(source.uidvalidity()));
    // It starts a line of its own, whatever a kill has left before it.
    return "\n" + standing + " " + salt + " " + place + " " + String.join(" ", fingerprints);
  }

  static String fingerprint(String salt, Standing standing, String canonical) {
    return Fingerprints.of(
        salt + (standing == Standing.CONTENT_ONLY ? loose(canonical) : canonical), 12);
  }

  void append(long day, String lines) throws IOException {
    SharedLock.holding(
        folder.resolve("lock"),
        () -> {
          if (!has(day)) {
            removeDays(old -> old < day - DAYS_REMEMBERED);
          }
          if (!isFull(day)) {
            try (FileChannel channel =
                OwnerOnly.open(fileOf(day), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
              OwnerOnly.write(channel, lines.getBytes(UTF_8));
            }
          }
          return day;
        });
  }

  boolean has(long day) {
    return Files.exists(fileOf(day));
  }

  boolean isFull(long day) throws IOException {
    return has(day) && Files.size(fileOf(day)) >= MOST_BYTES_A_DAY;
  }

  /** The latest sighting as a correspondent, else the latest in content. */
  Optional<Sighting> find(String canonical, long today) throws IOException {
    Map<Standing, Sighting> latest = new EnumMap<>(Standing.class);
    Map<String, String> wantedBySalt = new HashMap<>();
    for (long day : days()) {
      if (day < today - DAYS_REMEMBERED) {
        continue;
      }
      try (BufferedReader lines = Files.newBufferedReader(fileOf(day), ISO_8859_1)) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          Matcher head = HEAD.matcher(line);
          if (head.lookingAt()) {
            Standing standing = Standing.valueOf(head.group(1));
            String salt = head.group(2);
            String wanted =
                wantedBySalt.computeIfAbsent(
                    standing + salt, unused -> fingerprint(salt, standing, canonical));
            if (line.indexOf(wanted, head.end()) >= 0) {
              latest.put(standing, new Sighting(standing, source(head.group(3))));
            }
          }
        }
      }
    }
    return latest.values().stream().findFirst();
  }

  boolean isEmpty() throws IOException {
    return days().isEmpty();
  }

  void removeDays(Predicate<Long> unwanted) throws IOException {
    for (long day : days()) {
      if (unwanted.test(day)) {
        Files.deleteIfExists(fileOf(day));
      }
    }
  }

  private List<Long> days() throws IOException {
    if (Files.notExists(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.matches("\\d{1,9}"))
          .map(Long::valueOf)
          .sorted()
          .toList();
    }
  }

  private Path fileOf(long day) {
    return folder.resolve(Long.toString(day));
  }

  private static @Nullable Source source(String place) {
    if (!place.matches("[^/]+/([^/%]|%\\p{XDigit}{2})++/\\d{1,10}/\\d{1,10}")) {
      return null;
    }
    String[] parts = place.split("/", -1);
    return new Source(
        parts[0],
        URLDecoder.decode(parts[1], UTF_8),
        Long.parseLong(parts[2]),
        Long.parseLong(parts[3]));
  }

  /** Gmail and Proton deliver a.b and ab to one mailbox, so a planted address stands for both. */
  private static String loose(String canonical) {
    int at = Math.max(0, canonical.lastIndexOf('@'));
    return canonical.substring(0, at).replaceAll("[._-]", "") + canonical.substring(at);
  }
}
