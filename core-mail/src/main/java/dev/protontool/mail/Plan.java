package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.LocalDate;
import java.util.List;

/**
 * A job on the messages that matched when it was made. Nothing has been done yet.
 *
 * @param planId for {@link Bulk#carryOut}, within 15 minutes
 * @param starred how many of them are
 * @param fromPeopleWrittenTo how many come from someone whom the owner has written to
 * @param needsApproval carrying it out puts the question to a person
 */
public record Plan(
    @NotContent String planId,
    @NotContent String action,
    int total,
    LocalDate oldest,
    LocalDate newest,
    List<Sender> topSenders,
    List<Row> sample,
    @Sparse int starred,
    @Sparse int fromPeopleWrittenTo,
    @NotContent @Sparse List<String> warnings,
    @Sparse boolean needsApproval)
    implements Untrusted {
  /** How many of the messages are from one address. */
  public record Sender(
      // The intake is given this as a From header instead.
      @NotContent String address, int count) {}
}
