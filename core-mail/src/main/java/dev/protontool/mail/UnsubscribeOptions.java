package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.intake.OfMessage;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ways to leave a list that a message offers.
 *
 * @param mailto the request that {@link Mail#unsubscribe} would send
 * @param urls for the owner to open; they are never fetched
 * @param alias the SimpleLogin alias that is the subscriber
 */
public record UnsubscribeOptions(
    @JsonUnwrapped MessageRef ref,
    @Nullable String mailto,
    List<String> urls,
    @Sparse boolean oneClick,
    @Nullable String alias,
    @NotContent String note)
    implements Untrusted, OfMessage {}
