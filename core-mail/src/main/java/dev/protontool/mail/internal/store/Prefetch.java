package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.store.cache.Cache;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Fills the cache, newest mail first, in steps so short that an interrupt stops it at once. */
public record Prefetch(Cache cache, Contents contents, Bodies bodies, CallBudget call) {
  private static final int ENVELOPES_PER_STEP = 1024;
  private static final int BODIES_PER_STEP = 128;

  /** Also decodes what searches compare. */
  public void envelopes(Timeline mail) {
    inSteps(
        mail,
        ENVELOPES_PER_STEP,
        () -> true,
        messages -> {
          if (cache.hasRoomToDecode()) {
            for (MailItem message : messages) {
              message.envelope().decodedSubject();
              message.envelope().fileNames();
            }
          }
        });
  }

  /** Stops when the {@code allowance}, in bytes from the server, is used up. */
  public void texts(Timeline mail, AtomicLong allowance) {
    inSteps(
        mail,
        BODIES_PER_STEP,
        () -> allowance.get() > 0,
        messages ->
            allowance.addAndGet(
                -bodies.readAhead(
                    messages.stream()
                        .filter(message -> !message.copy().mailbox().isDiscard())
                        .toList())));
  }

  private void inSteps(
      Timeline mail, int step, BooleanSupplier wanted, Consumer<List<MailItem>> work) {
    List<Copy> all = mail.candidates();
    for (int done = 0;
        done < all.size() && wanted.getAsBoolean() && !cache.isNearlyFull();
        done += step) {
      call.step(done, all.size(), "Reading ahead");
      work.accept(contents.describe(all.subList(done, Math.min(all.size(), done + step))));
    }
  }
}
