package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Posted;
import dev.protontool.safety.shared.gate.Permit;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a standing order makes of a mail's sending.
 *
 * @param when in words; with it the mail is only left in Drafts, and null sends it now
 * @param around is given that delivery, and runs it at most once
 */
public record Deferral(@Nullable String when, BiFunction<Supplier<Posted>, Permit, Posted> around) {
  static final Deferral NONE = new Deferral(null, (delivery, permit) -> delivery.get());
}
