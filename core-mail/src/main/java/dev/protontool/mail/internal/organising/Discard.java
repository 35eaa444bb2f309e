package dev.protontool.mail.internal.organising;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Preview;
import dev.protontool.mail.internal.changes.Plan;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.safety.internal.approval.RequestText;
import dev.protontool.safety.internal.files.Fingerprints;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.gate.Permit;
import dev.protontool.safety.internal.outgoing.Discarding;
import java.util.Map;
import java.util.TreeMap;

/** A change that puts some of its messages into Trash or Spam. */
record Discard(Plan<Changed> plan, int discarded) implements Planned<Changed>, Discarding {
  @Override
  public Effect effect() {
    return plan.effect();
  }

  @Override
  public int size() {
    return plan.size();
  }

  @Override
  public Map<String, Object> facts() {
    return plan.facts();
  }

  @Override
  public Map<String, Object> factsOf(Changed result) {
    return plan.factsOf(result);
  }

  @Override
  public Preview shown() {
    return plan.shown();
  }

  @Override
  public Changed run(Permit permit) {
    return plan.run(permit);
  }

  @Override
  public String fingerprint() {
    return Fingerprints.of(new TreeMap<>(facts()).toString());
  }

  @Override
  public RequestText inFull(RequestText why) {
    Preview preview = shown();
    RequestText text =
        new RequestText()
            .say("Put %s of your messages into Trash or Spam?".formatted(discarded))
            .field("Change", preview.action())
            .then(why);
    preview
        .messages()
        .forEach(
            row ->
                text.field(
                    row.date().toLocalDate().toString(),
                    (row.from() == null ? "" : row.from().address() + ", ") + row.subject()));
    return text;
  }
}
