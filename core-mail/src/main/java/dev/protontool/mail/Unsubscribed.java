package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.intake.OfMessage;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mailing lists of some messages, each once, and what became of the requests to leave them.
 *
 * @param moreLists how many of a query's lists are left out, which are those with the least mail
 */
public record Unsubscribed(
    List<Entry> lists, @Sparse int moreLists, @NotContent @Sparse List<Failure> failed)
    implements Untrusted {
  /**
   * One list.
   *
   * @param ref its newest message, whose offer this is
   * @param url for the owner to open; it is never fetched
   * @param alias the SimpleLogin alias that is the subscriber
   * @param sent whether the request to {@code mailto} went
   * @param draft where that request was saved instead
   */
  public record Entry(
      String list,
      @JsonUnwrapped MessageRef ref,
      int messages,
      @Nullable String mailto,
      @Nullable String url,
      @Nullable String alias,
      @Sparse boolean sent,
      @Nullable MessageRef draft)
      implements OfMessage {}
}
