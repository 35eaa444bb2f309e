package dev.protontool.mail.internal.later.orders;

import dev.protontool.mail.internal.model.MailboxEnd;
import dev.protontool.safety.shared.files.StateFile;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which mail is no longer new to the rules and snoozes, wherever it has been moved since. */
public record SeenMail(StateFile file) {
  /**
   * What has been looked at.
   *
   * @param horizon whatever arrived before this second is old, and so is not listed; 0 while there
   *     is no record
   */
  public record Known(long horizon, Map<String, MailboxEnd> folders, Set<Identity> messages) {}

  private static final StateFile.Section<Known> SECTION =
      new StateFile.Section<>("seen", Known.class, new Known(0, Map.of(), Set.of()));

  public Known read() {
    return file.read(SECTION);
  }

  public void restart(Known known) {
    file.update(SECTION, unused -> known);
  }

  public void advance(long horizon, Map<String, MailboxEnd> folders, Collection<Identity> more) {
    file.update(SECTION, known -> with(known, Math.max(horizon, known.horizon()), folders, more));
  }

  public void add(Collection<Identity> more) {
    file.update(SECTION, known -> with(known, known.horizon(), known.folders(), more));
  }

  private static Known with(
      Known known, long horizon, Map<String, MailboxEnd> folders, Collection<Identity> more) {
    return new Known(
        horizon,
        folders,
        Stream.concat(known.messages().stream(), more.stream())
            .filter(message -> message.arrival() >= horizon)
            .collect(Collectors.toSet()));
  }
}
