package dev.protontool.pass.internal.handoff.files;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A handoff's file says in its name who made it and when it ends, so that any process can clean up.
 *
 * @param batch the maker's process ID and start time, and a random part shared by one watcher's
 *     files
 */
public record FileName(String batch, Instant expiresAt, String id, Form form) {
  /** What the file holds. */
  public enum Form {
    /** One value, as it is. */
    VALUE(""),
    /** A {@link Parcel} with one TOTP field. */
    CODE(".code"),
    /** A {@link Parcel} whose consumer gets each value under its name. */
    FIELDS(".fields");

    private final String mark;

    Form(String mark) {
      this.mark = mark;
    }
  }

  /** Ends the name of the empty file that a consumer creates to win the race. */
  public static final String CLAIM = ".claim";

  private static final Pattern NAME =
      Pattern.compile(
          "([0-9]{1,18}-[0-9]{1,12}-[0-9a-f]{8})-([0-9]{1,15})-([0-9a-f]{32})(|\\.code|\\.fields)\\.secret(\\.claim)?");
  private static final SecureRandom RANDOM = new SecureRandom();

  /** Start times derive from the boot time, which moves as the clock is corrected. */
  private static final long START_SLACK_SECONDS = 10;

  public static String newBatch() {
    ProcessHandle self = ProcessHandle.current();
    return self.pid() + "-" + started(self) + "-" + random(4);
  }

  public static FileName fresh(String batch, Instant expiresAt, Form form) {
    return new FileName(batch, expiresAt, random(16), form);
  }

  /** Of a handoff's file or its claim. Other files are not ours. */
  public static Optional<FileName> of(Path file) {
    Matcher parts = NAME.matcher(String.valueOf(file.getFileName()));
    return parts.matches()
        ? Optional.of(
            new FileName(
                parts.group(1),
                Instant.ofEpochMilli(Long.parseLong(parts.group(2))),
                parts.group(3),
                Stream.of(Form.values())
                    .filter(form -> form.mark.equals(parts.group(4)))
                    .findFirst()
                    .orElseThrow()))
        : Optional.empty();
  }

  public boolean isExpired(Instant now) {
    return !now.isBefore(expiresAt);
  }

  /** A process ID alone may have been given to another process since. */
  public boolean makerIsAlive() {
    String[] maker = batch.split("-", 3);
    return ProcessHandle.of(Long.parseLong(maker[0]))
        .filter(
            process -> Math.abs(started(process) - Long.parseLong(maker[1])) <= START_SLACK_SECONDS)
        .isPresent();
  }

  @Override
  public String toString() {
    return batch + "-" + expiresAt.toEpochMilli() + "-" + id + form.mark + ".secret";
  }

  private static long started(ProcessHandle process) {
    return process.info().startInstant().orElse(Instant.EPOCH).getEpochSecond();
  }

  private static String random(int bytes) {
    byte[] value = new byte[bytes];
    RANDOM.nextBytes(value);
    return HexFormat.of().formatHex(value);
  }
}
