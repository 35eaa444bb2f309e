package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Failure;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Posted;
import dev.protontool.mail.Preview;
import dev.protontool.mail.Route;
import dev.protontool.mail.UnsubscribeOptions;
import dev.protontool.mail.Unsubscribed;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Selection;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The requests to leave several lists, as one action that a person is asked about once. */
public final class Unsubscriptions implements Planned<Unsubscribed> {
  private final Unsubscribed offers;
  private final Map<MessageRef, Planned<Posted>> requests = new LinkedHashMap<>();
  private final List<Failure> failed;

  public Unsubscriptions(Unsubscribed offers, Composer composer, Route route) {
    this.offers = offers;
    failed = new ArrayList<>(offers.failed());
    Set<String> asked = new HashSet<>();
    for (Unsubscribed.Entry list : offers.lists()) {
      try {
        if (list.mailto() != null && asked.add(list.mailto())) {
          requests.put(list.ref(), composer.unsubscribe(list.ref(), route));
        }
      } catch (ToolException e) {
        failed.add(failure(list.ref().uid(), e));
      }
    }
    if (requests.isEmpty()) {
      throw new ToolException(
              ErrorCode.NOT_FOUND,
              "None of these lists can be left by mail. Give the owner their links.")
          .withDetails(new Unsubscribed(offers.lists(), failed));
    }
  }

  /** A list is told by its sender's domain too, as anyone can copy another's List-Id. */
  public static Unsubscribed offered(
      Selection named, Contents contents, MailView view, Composer composer) {
    List<Failure> failed = new ArrayList<>();
    Map<Copy, Origin> origins = contents.origins(named.found());
    Map<List<String>, List<MailItem>> lists = new LinkedHashMap<>();
    for (long uid : named.uids()) {
      try {
        MailItem message = named.get(uid);
        Origin origin =
            Optional.ofNullable(origins.get(message.copy()))
                .orElseThrow(() -> contents.unavailable(message.copy()));
        String sender =
            message.envelope().from().addresses().stream()
                .map(Address::address)
                .findFirst()
                .orElse("")
                .toLowerCase(Locale.ROOT);
        lists
            .computeIfAbsent(
                List.of(
                    origin.listId().isEmpty() ? sender : origin.listId(),
                    sender.substring(sender.lastIndexOf('@') + 1)),
                unused -> new ArrayList<>())
            .add(message);
      } catch (ToolException e) {
        failed.add(failure(uid, e));
      }
    }
    List<Unsubscribed.Entry> entries = new ArrayList<>();
    lists.forEach(
        (list, mail) -> {
          UnsubscribeOptions offer =
              composer.unsubscribeOptions(
                  view.ref(
                      Collections.max(
                              mail, Comparator.comparingLong(message -> message.copy().arrival()))
                          .copy()));
          entries.add(
              new Unsubscribed.Entry(
                  list.get(0),
                  offer.ref(),
                  mail.size(),
                  offer.mailto(),
                  offer.urls().stream().findFirst().orElse(null),
                  offer.alias(),
                  false,
                  null));
        });
    if (entries.isEmpty()) {
      throw new ToolException(failed.get(0).error(), failed.get(0).message());
    }
    return new Unsubscribed(entries, failed);
  }

  @Override
  public List<Planned<Posted>> parts() {
    return List.copyOf(requests.values());
  }

  @Override
  public Effect effect() {
    return parts().get(0).effect();
  }

  @Override
  public int size() {
    return parts().stream().mapToInt(Planned::size).sum();
  }

  @Override
  public Set<String> digests() {
    return parts().stream().flatMap(part -> part.digests().stream()).collect(Collectors.toSet());
  }

  @Override
  public Map<String, Object> facts() {
    return Map.of(
        "action",
        action(),
        "messages",
        List.copyOf(requests.keySet()),
        "to",
        written().stream().flatMap(mail -> mail.to().stream()).map(Address::address).toList());
  }

  @Override
  public Preview shown() {
    return new Preview(
        action(),
        List.of(),
        0,
        failed,
        null,
        written(),
        List.of(),
        parts().stream().flatMap(part -> part.shown().warnings().stream()).distinct().toList(),
        List.of());
  }

  @Override
  public Unsubscribed run(Permit permit) {
    List<Failure> failures = new ArrayList<>(failed);
    List<Unsubscribed.Entry> entries = new ArrayList<>();
    for (Unsubscribed.Entry list : offers.lists()) {
      Planned<Posted> request = permit.isCancelled() ? null : requests.get(list.ref());
      Posted posted = null;
      try {
        posted = request == null ? null : request.run(permit);
      } catch (ToolException e) {
        failures.add(failure(list.ref().uid(), e));
      }
      entries.add(
          posted == null
              ? list
              : new Unsubscribed.Entry(
                  list.list(),
                  list.ref(),
                  list.messages(),
                  list.mailto(),
                  list.url(),
                  list.alias(),
                  posted.sent(),
                  posted.draft()));
    }
    Unsubscribed result = new Unsubscribed(entries, failures);
    if (entries.equals(offers.lists()) && failures.size() > failed.size()) {
      Failure worst =
          Collections.max(
              failures.subList(failed.size(), failures.size()),
              Comparator.comparing(failure -> failure.error() == ErrorCode.OUTCOME_UNKNOWN));
      throw new ToolException(worst.error(), worst.message()).withDetails(result);
    }
    return result;
  }

  private List<Preview.Written> written() {
    return parts().stream().flatMap(part -> Stream.ofNullable(part.shown().mail())).toList();
  }

  private String action() {
    return "%s %s requests to unsubscribe"
        .formatted(effect() == Effect.SEND ? "send" : "draft", requests.size());
  }

  private static Failure failure(long uid, ToolException why) {
    return new Failure(uid, null, why.code(), why.getMessage());
  }
}
