package dev.protontool.mcp.mail;

import dev.protontool.mail.Bulk;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Search;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.safety.Intent;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The arguments of a tool that takes named messages, a query, or the plan that a query gave. */
final class Jobs {
  static final Parameter QUERY =
      Parameter.text(
          "query", "In place of uids, as in search_mail. Gives a plan and changes nothing");
  static final Parameter PLAN_ID =
      Parameter.text("plan_id", "With confirmed=true, carries out that plan");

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
    return mail.withProgress(call.progress()).bulk(TIME);
  }

  /** Models repeat the query beside its plan_id, which contradicts nothing. */
  static Record run(Mail mail, Job job, Call call, Intent intent) {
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
        ? bulk(mail, call).change(job, Refs.any(call), intent).shown()
        : bulk(mail, call).plan(job, search(call, call.text(Refs.FOLDER.name())));
  }

  static Search search(Call call, @Nullable String folder) {
    return Search.builder().query(call.text(QUERY.name())).folder(folder).build();
  }
}
