package dev.protontool.mcp.mail;

import dev.protontool.mail.Bulk;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.Search;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.safety.Intent;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The arguments of a tool that takes named messages, a query, or the plan that a query gave. */
final class Jobs {
  private static final Parameter QUERY = Parameter.text("query", "");
  private static final Parameter PLAN_ID = Parameter.text("plan_id", "");

  /** With the chunk that is then under way, a call stays within 45 seconds. */
  private static final Duration TIME = Duration.ofSeconds(30);

  private Jobs() {}

  static List<Parameter> and(Parameter... more) {
    return Stream.concat(
            Stream.of(Refs.FOLDER, Refs.UID, Refs.UIDS, Refs.UIDVALIDITY, QUERY, PLAN_ID),
            Stream.of(more))
        .toList();
  }

  static boolean isTakenBy(List<Parameter> parameters) {
    return parameters.contains(PLAN_ID);
  }

  static Bulk bulk(Mail mail, Call call) {
    return mail.bulk(TIME, call.progress());
  }

  /** Models repeat the query beside its plan_id, which contradicts nothing. */
  static Record run(Mail mail, Job job, Call call, Intent intent, Supplier<Outcome<?>> onNamed) {
    boolean named = call.has(Refs.UID.name()) || call.has(Refs.UIDS.name());
    if (named == (call.has(QUERY.name()) || call.has(PLAN_ID.name()))) {
      throw Call.badArgument(
          named
              ? "Give uid or uids, or else query or plan_id, not both."
              : "This needs uid or uids, or a query, or its plan_id.");
    }
    String planId = call.text(PLAN_ID.name());
    if (planId != null) {
      return bulk(mail, call).carryOut(job, planId, intent).shown();
    }
    return named
        ? onNamed.get().shown()
        : bulk(mail, call)
            .plan(
                job,
                Search.builder()
                    .query(call.text(QUERY.name()))
                    .folder(call.text(Refs.FOLDER.name()))
                    .build());
  }
}
