package dev.protontool.safety.internal.intake;

import dev.protontool.safety.Untrusted;
import java.util.List;
import java.util.Set;

/**
 * The one way by which a stranger's words reach a caller: marked, and with their addresses noted.
 */
public final class Intake {
  private final SeenAddresses seen;

  public Intake(SeenAddresses seen) {
    this.seen = seen;
  }

  /** Records texts and records that new mail is made from, as if they had been shown. */
  public void note(List<?> read) {
    Sightings sightings = new Sightings();
    sightings.add(read);
    seen.record(sightings.correspondents, sightings.content);
  }

  /**
   * Records the addresses in a result that is about to be shown.
   *
   * @param implied texts and records that it shows in part or in another form
   * @param unvouched addresses that its headers do not make correspondents
   */
  public <T extends Record> T admit(T result, List<?> implied, Set<String> unvouched) {
    Sightings sightings = new Sightings();
    sightings.add(result);
    if (sightings.sawText() && !(result instanceof Untrusted)) {
      throw new IllegalStateException(result.getClass() + " holds text and must be Untrusted");
    }
    sightings.add(implied);
    unvouched.stream().map(AddressSpellings::canonical).forEach(sightings.correspondents::remove);
    seen.record(sightings.correspondents, sightings.content);
    return result;
  }
}
