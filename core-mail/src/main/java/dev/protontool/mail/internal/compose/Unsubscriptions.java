package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Failure;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Posted;
import dev.protontool.mail.Route;
import dev.protontool.mail.Unsubscribed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Gate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The requests to leave several lists, as one action that a person is asked about once. */
public final class Unsubscriptions extends Mailing<Unsubscribed> {
  private final Unsubscribed offers;

  public Unsubscriptions(Unsubscribed offers, Composer composer, Route route, Gate gate) {
    super(gate, offers.failed());
    this.offers = offers;
    if (offers.moreLists() > 0) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "That is mail from %s lists, and one call leaves at most %s. Narrow the query."
              .formatted(offers.lists().size() + offers.moreLists(), MailingLists.MOST_LISTS));
    }
    Set<String> asked = new HashSet<>();
    for (Unsubscribed.Entry list : offers.lists()) {
      if (list.mailto() != null && asked.add(list.mailto())) {
        add(list.ref(), () -> composer.unsubscribe(list.ref(), route));
      }
    }
    if (asked.isEmpty()) {
      throw new ToolException(
              ErrorCode.NOT_FOUND,
              "None of these lists can be left by mail. Give the owner their links.")
          .withDetails(offers);
    }
    requireSome();
  }

  @Override
  String action(int count) {
    return "%s %s %s to unsubscribe"
        .formatted(
            effect() == Effect.SEND ? "send" : "draft", count, count == 1 ? "request" : "requests");
  }

  @Override
  Unsubscribed result(Map<MessageRef, Posted> posted, List<Failure> failed) {
    return new Unsubscribed(
        offers.lists().stream().map(list -> after(list, posted.get(list.ref()))).toList(),
        0,
        failed);
  }

  private static Unsubscribed.Entry after(Unsubscribed.Entry list, @Nullable Posted request) {
    return request == null
        ? list
        : new Unsubscribed.Entry(
            list.list(),
            list.ref(),
            list.messages(),
            list.mailto(),
            list.url(),
            list.alias(),
            request.sent(),
            request.draft());
  }
}
