package dev.protontool.mail.internal.filing;

import dev.protontool.mail.internal.index.Copy;
import dev.protontool.safety.ToolException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** For each copy that a command named, the copy that it became or why it did not. */
public final class Results {
  private final Map<Copy, Copy> became = new HashMap<>();
  private final Map<Copy, ToolException> failures = new HashMap<>();

  void succeeded(Copy named, Copy now) {
    became.put(named, now);
  }

  void failed(Copy named, ToolException why) {
    became.remove(named);
    failures.put(named, why);
  }

  public void tell(Copy named, Consumer<Copy> ifDone, Consumer<ToolException> ifFailed) {
    Copy now = became.get(named);
    if (now != null) {
      ifDone.accept(now);
    } else {
      ifFailed.accept(Objects.requireNonNull(failures.get(named), "never attempted"));
    }
  }

  boolean isDone(Copy named) {
    return became.containsKey(named);
  }
}
