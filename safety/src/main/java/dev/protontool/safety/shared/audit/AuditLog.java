package dev.protontool.safety.shared.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.OwnerOnly;
import dev.protontool.safety.shared.files.SharedLock;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One JSON object to a line. A full log is renamed to end in the time of that, in milliseconds, and
 * is removed at a later rotation once that time is a week ago.
 */
public final class AuditLog {
  private static final Duration KEPT = Duration.ofDays(7);

  private final Path file;
  private final boolean enabled;
  private final long mostBytes;
  private final Clock clock;

  public AuditLog(Settings settings, Clock clock) {
    this.file = settings.path(Setting.PROTON_AUDIT_LOG, "audit.log");
    this.enabled = settings.isOn(Setting.PROTON_AUDIT, true);
    this.mostBytes = settings.bytes(Setting.PROTON_AUDIT_MAX_MB, 5);
    this.clock = clock;
    if (mostBytes == 0) {
      throw settings.invalid(Setting.PROTON_AUDIT_MAX_MB, "more than 0");
    }
  }

  public AuditEntry entry(String tool, boolean dryRun) {
    AuditEntry entry = new AuditEntry(this, UUID.randomUUID().toString().substring(24), tool);
    entry.describe(dryRun ? Map.of("dry_run", true) : Map.of());
    return entry;
  }

  /** Carries out a decision of the owner's. It loosens a rule, so the log tells of it. */
  public <R> R around(String name, Map<String, Object> facts, Supplier<R> work) {
    AuditEntry entry = entry(name, false);
    entry.describe(facts);
    entry.started();
    try {
      R result = work.get();
      entry.succeeded();
      return result;
    } catch (ToolException e) {
      entry.failed(e);
      throw e;
    }
  }

  public Path file() {
    return file;
  }

  /** The files that hold the log, oldest first. */
  public List<Path> files() throws IOException {
    List<Path> all = new ArrayList<>(rotated());
    if (Files.exists(file)) {
      all.add(file);
    }
    return all;
  }

  /** Reads with no line being added and no file renamed. An absent log is not created. */
  <T> T whileStill(SharedLock.Work<T> reading) throws IOException {
    return files().isEmpty() ? reading.run() : SharedLock.holding(sibling("lock"), reading);
  }

  OffsetDateTime now() {
    return OffsetDateTime.now(clock).truncatedTo(ChronoUnit.MILLIS);
  }

  void append(ObjectNode line) throws IOException {
    if (enabled) {
      SharedLock.holding(sibling("lock"), () -> appendLocked(line + "\n"));
    }
  }

  private Path appendLocked(String line) throws IOException {
    if (Files.isRegularFile(file) && Files.size(file) >= mostBytes) {
      rotate();
    }
    try (FileChannel channel = OwnerOnly.open(file, CREATE, READ, WRITE)) {
      long end = channel.size();
      ByteBuffer last = ByteBuffer.allocate(1);
      // A kill or a full disk may have left half a line, which must not spoil this one.
      boolean torn = end > 0 && channel.read(last, end - 1) == 1 && last.get(0) != '\n';
      OwnerOnly.write(channel.position(end), ((torn ? "\n" : "") + line).getBytes(UTF_8));
    }
    return file;
  }

  private void rotate() throws IOException {
    long stamp = clock.millis();
    for (Path old : rotated()) {
      if (stampOf(old) < clock.millis() - KEPT.toMillis()) {
        Files.delete(old);
      }
      stamp = Math.max(stamp, stampOf(old) + 1);
    }
    Files.move(file, sibling(Long.toString(stamp)));
  }

  private List<Path> rotated() throws IOException {
    Path folder = file.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    Pattern name = Pattern.compile(Pattern.quote(file.getFileName() + ".") + "[0-9]{13}");
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(path -> name.matcher(path.getFileName().toString()).matches())
          .sorted(Comparator.comparingLong(AuditLog::stampOf))
          .toList();
    }
  }

  private Path sibling(String ending) {
    return file.resolveSibling(file.getFileName() + "." + ending);
  }

  private static long stampOf(Path rotated) {
    String name = rotated.toString();
    return Long.parseLong(name.substring(name.lastIndexOf('.') + 1));
  }
}
