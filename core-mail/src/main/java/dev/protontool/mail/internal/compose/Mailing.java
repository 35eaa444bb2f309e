package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Failure;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Posted;
import dev.protontool.mail.Preview;
import dev.protontool.mail.internal.changes.Failures;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Gate;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.outgoing.Outgoing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Several mails under one approval. One that is refused or fails does not stop the others. */
abstract class Mailing<R extends Record> implements Planned<R> {
  private final Map<MessageRef, Planned<Posted>> mails = new LinkedHashMap<>();
  private final List<Failure> leftOut = new ArrayList<>();
  private final Gate gate;

  Mailing(Gate gate, List<Failure> leftOut) {
    this.gate = gate;
    this.leftOut.addAll(leftOut);
  }

  /** What it does to so many, in a few words. */
  abstract String action(int count);

  /** {@code posted} is by the message that each mail was made from. */
  abstract R result(Map<MessageRef, Posted> posted, List<Failure> failed);

  final void add(MessageRef source, Supplier<Planned<Posted>> write) {
    try {
      Planned<Posted> mail = write.get();
      gate.screen(mail);
      mails.put(source, mail);
    } catch (ToolException e) {
      leftOut.add(Failures.of(source.uid(), e));
    }
  }

  /** Fails with the reason for the first that was left out, if none remains. */
  final void requireSome() {
    if (mails.isEmpty()) {
      throw new ToolException(leftOut.get(0).error(), leftOut.get(0).message())
          .withDetails(result(Map.of(), leftOut));
    }
  }

  @Override
  public List<Planned<Posted>> parts() {
    return List.copyOf(mails.values());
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
        action(mails.size()),
        "messages",
        List.copyOf(mails.keySet()),
        "to",
        parts().stream().flatMap(part -> ((Outgoing) part).recipients().stream()).toList(),
        "left_out",
        leftOut.stream().map(failure -> failure.uid() + ": " + failure.error()).toList());
  }

  @Override
  public Preview shown() {
    List<Preview> each = parts().stream().map(Planned::shown).toList();
    return new Preview(
        action(mails.size()),
        List.of(),
        0,
        List.copyOf(leftOut),
        null,
        each.stream().flatMap(one -> Stream.ofNullable(one.mail())).toList(),
        List.of(),
        each.stream().flatMap(one -> one.warnings().stream()).distinct().toList(),
        List.of());
  }

  @Override
  public R run(Permit permit) {
    Map<MessageRef, Posted> posted = new LinkedHashMap<>();
    List<Failure> failed = new ArrayList<>();
    mails.forEach(
        (source, mail) -> {
          try {
            if (permit.isCancelled()) {
              throw new ToolException(ErrorCode.FAILED, "The call was cancelled before this one.");
            }
            posted.put(source, mail.run(permit));
          } catch (ToolException e) {
            failed.add(Failures.of(source.uid(), e));
          }
        });
    R result = result(posted, Stream.concat(leftOut.stream(), failed.stream()).toList());
    if (posted.isEmpty()) {
      Failure worst =
          Collections.max(
              failed,
              Comparator.comparing(failure -> failure.error() == ErrorCode.OUTCOME_UNKNOWN));
      throw new ToolException(worst.error(), worst.message()).withDetails(result);
    }
    return result;
  }
}
