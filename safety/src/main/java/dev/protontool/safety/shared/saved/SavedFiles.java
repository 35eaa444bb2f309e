package dev.protontool.safety.shared.saved;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.OwnerOnly;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The only writer of mail to disk: owner-only, under a safe name, and over nothing. */
public final class SavedFiles implements AutoCloseable {
  public static final String PURGE_DIGEST = "purge";

  /** A file under the name that its sender gave it. */
  public interface Incoming {
    String name();

    byte[] content();
  }

  /** Where files were put, and when they go; never, if that is null. */
  public record Stored(List<String> paths, @Nullable Instant expires) {}

  /** The files that are gone, and those that would not go. */
  public record Removal(List<String> removed, List<String> stuck) {}

  private final AttachmentsFolder folder;
  private final Duration lifetime;
  private final Ledger ledger;
  private final Clock clock;
  private final Sweeper sweeper;

  private final Quarantine quarantine;

  public SavedFiles(Settings settings, Clock clock) {
    this(settings, Quarantine.here(clock), clock);
  }

  SavedFiles(Settings settings, Quarantine quarantine, Clock clock) {
    this.quarantine = quarantine;
    this.folder = new AttachmentsFolder(settings);
    this.lifetime =
        Duration.ofSeconds(
            settings.integer(Setting.PROTON_ATTACH_TTL_SECONDS, 900, 1, Integer.MAX_VALUE));
    this.ledger = new Ledger(settings);
    this.clock = clock;
    this.sweeper = new Sweeper(settings, clock);
  }

  /** Where these files would go now. Refuses a subfolder that is not allowed. */
  public List<String> plan(String subfolder, List<String> names) {
    Path into = folder.subfolder(subfolder);
    List<Path> paths = new ArrayList<>();
    names.forEach(name -> paths.add(unused(into, name, paths)));
    return paths.stream().map(Path::toString).toList();
  }

  public static String digestOf(String subfolder, List<String> names, boolean persist) {
    return Fingerprints.of(persist + subfolder + "\0" + String.join("\0", names));
  }

  /** Saves all of them or none. */
  public Stored save(
      Permit permit, String subfolder, List<? extends Incoming> files, boolean persist) {
    permit.redeem(digestOf(subfolder, files.stream().map(Incoming::name).toList(), persist));
    Path into = folder.subfolder(subfolder);
    Instant expires = clock.instant().plus(lifetime);
    List<Path> created = new ArrayList<>();
    try {
      ledger.update(
          entries -> {
            for (Incoming file : files) {
              byte[] content = file.content();
              String path = write(into, file.name(), content, created).toString();
              // An earlier file of this name is gone, and its entry must not claim this one.
              entries.removeIf(entry -> entry.path().equals(path));
              if (!persist) {
                entries.add(
                    new Ledger.Entry(
                        path, content.length, Fingerprints.of(content), expires.toEpochMilli()));
              }
            }
          });
    } catch (ToolException e) {
      created.stream().map(Path::toFile).forEach(File::delete);
      throw e;
    }
    sweeper.sweepAfter(lifetime);
    return new Stored(created.stream().map(Path::toString).toList(), persist ? null : expires);
  }

  public List<String> removable() {
    return ledger.removable();
  }

  public Removal purge(Permit permit) {
    permit.redeem(PURGE_DIGEST);
    return ledger.remove(entry -> true);
  }

  @Override
  public void close() {
    sweeper.close();
  }

  private Path write(Path into, String name, byte[] content, List<Path> created) {
    Path path = unused(into, name, created);
    try (FileChannel channel = OwnerOnly.open(path, CREATE_NEW, WRITE)) {
      created.add(path);
      // Before its content, so that no kill leaves a stranger's file unmarked.
      quarantine.mark(path);
      OwnerOnly.write(channel, content);
      return path.toRealPath();
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "Nothing was saved, because %s cannot be written to (%s). Check that it is a folder, its permissions, the free space, and that its drive can mark a file as downloaded."
              .formatted(into, e.getClass().getSimpleName()),
          e);
    }
  }

  private static Path unused(Path into, String given, List<Path> taken) {
    SafeName name = SafeName.of(given);
    for (int number = 1; ; number++) {
      Path path = into.resolve(name.numbered(number));
      if (!taken.contains(path) && !Files.exists(path, NOFOLLOW_LINKS)) {
        return path;
      }
    }
  }
}
