package dev.protontool.safety.shared.intake;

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
  public void note(List<?> read, Set<? extends MessageName> unvouching) {
    ResultAddresses addresses = new ResultAddresses(unvouching);
    addresses.add(read);
    seen.record(addresses.found());
  }

  /**
   * Records the addresses in a result that is about to be shown.
   *
   * @param implied texts and records that it shows in part or in another form
   * @param unvouching messages whose headers make nobody a correspondent
   */
  public <T extends Record> T admit(
      T result, List<?> implied, Set<? extends MessageName> unvouching) {
    ResultAddresses addresses = new ResultAddresses(unvouching);
    addresses.add(result);
    if (addresses.sawText() && !(result instanceof Untrusted)) {
      throw new IllegalStateException(result.getClass() + " holds text and must be Untrusted");
    }
    addresses.add(implied);
    seen.record(addresses.found());
    return result;
  }
}
