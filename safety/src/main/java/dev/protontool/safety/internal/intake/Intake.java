package dev.protontool.safety.internal.intake;

import dev.protontool.safety.Untrusted;
import java.util.List;

/**
 * The one way by which a stranger's words reach a caller: marked, and with their addresses noted.
 */
public final class Intake {
  private final SeenAddresses seen;

  public Intake(SeenAddresses seen) {
    this.seen = seen;
  }

  /**
   * Records the addresses in a result that is about to be shown.
   *
   * @param seams the text around each place where a page was cut, since a cut can halve an address
   */
  public <T extends Record> T admit(T result, List<String> seams) {
    Sightings sightings = new Sightings();
    sightings.add(result);
    if (sightings.sawText() && !(result instanceof Untrusted)) {
      throw new IllegalStateException(result.getClass() + " holds text and must be Untrusted");
    }
    sightings.add(seams);
    seen.record(sightings.correspondents, sightings.content);
    return result;
  }
}
