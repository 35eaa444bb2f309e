package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.Failure;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Failures;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A plan while its parts are being added. */
final class Outline {
  final List<Step> steps = new ArrayList<>();
  final List<Failure> leftOut = new ArrayList<>();
  final Set<String> warnings = new LinkedHashSet<>();
  final List<ChangePlan.Share> shares = new ArrayList<>();
  private final Map<String, Integer> passedOver = new LinkedHashMap<>();
  private final Map<MailItem.Key, List<MailItem>> filed = new HashMap<>();

  /** Gives the messages that {@code unwanted} does not fit, and counts the others in a warning. */
  List<MailItem> without(List<MailItem> messages, Predicate<MailItem> unwanted, String why) {
    List<MailItem> kept = messages.stream().filter(unwanted.negate()).toList();
    passOver(messages.size() - kept.size(), why);
    return kept;
  }

  void passOver(int count, String why) {
    if (count > 0) {
      passedOver.merge(why, count, Integer::sum);
    }
  }

  /** Gives those that no earlier part has given a folder. */
  List<MailItem> unfiled(List<MailItem> messages) {
    List<MailItem> fresh =
        messages.stream()
            .filter(
                message ->
                    filed.getOrDefault(message.key(), List.of()).stream()
                        .noneMatch(message::isSameMessageAs))
            .toList();
    fresh.forEach(
        message -> filed.computeIfAbsent(message.key(), key -> new ArrayList<>(1)).add(message));
    return fresh;
  }

  /** Throws if there is nothing to do. */
  ChangePlan finish(Effect effect, boolean bulk) {
    if (steps.isEmpty() && !leftOut.isEmpty()) {
      throw Failures.nothingDone(leftOut, null);
    }
    passOver(bulk ? leftOut.size() : 0, "named by a UID that is not there");
    List<String> all = new ArrayList<>();
    passedOver.forEach((why, count) -> all.add("Left out: %s %s.".formatted(count, why)));
    if (steps.isEmpty()) {
      throw new ToolException(
          ErrorCode.NOT_FOUND,
          ("No message matches, so there is no plan. " + String.join(" ", all)).strip());
    }
    all.addAll(warnings);
    ChangePlan plan =
        ChangePlan.of(
            effect,
            action(),
            steps.stream().distinct().sorted(Comparator.comparing(Outline::turn)).toList(),
            leftOut,
            all);
    return bulk ? plan.selectedBy(shares) : plan;
  }

  private String action() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    shares.stream()
        .filter(share -> share.messages() > 0)
        .forEach(share -> counts.merge(share.action(), share.messages(), Integer::sum));
    Stream<String> created =
        steps.stream().flatMap(step -> step.mailboxes().stream()).distinct().map("create "::concat);
    Stream<String> changes =
        counts.keySet().stream()
            .map(action -> counts.size() == 1 ? action : action + " (" + counts.get(action) + ")");
    return Stream.concat(changes, created).collect(Collectors.joining(", "));
  }

  /** A folder comes before its mail, and whatever needs a UID before what ends that UID. */
  private static int turn(Step step) {
    return step.match(
        messages -> messages.change().match(mark -> 1, label -> 1, unlabel -> 2, move -> 3),
        creating -> 0,
        renaming -> 4,
        deleting -> 4,
        saving -> 1);
  }
}
