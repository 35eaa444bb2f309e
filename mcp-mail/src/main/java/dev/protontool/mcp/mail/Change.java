package dev.protontool.mcp.mail;

import static dev.protontool.mcp.common.tools.Parameter.flag;

import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Hints;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.mcp.common.tools.Reply;
import dev.protontool.mcp.common.tools.Tool;
import dev.protontool.safety.Intent;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** A tool that goes through the gate. What all such tools share follows from its operation. */
record Change(Operation operation, Tool tool) {
  private static final Parameter DRY_RUN = flag("dry_run", "");
  private static final Parameter CONFIRMED = flag("confirmed", "");

  static Change of(
      Operation operation,
      String title,
      String description,
      List<Parameter> own,
      BiFunction<Call, Intent, Record> handler) {
    Effect effect = operation.effect();
    List<Parameter> parameters = new ArrayList<>(own);
    parameters.add(DRY_RUN);
    parameters.add(
        effect.needsConfirming(Integer.MAX_VALUE) || Jobs.isTakenBy(own)
            ? CONFIRMED
            : CONFIRMED.unlisted());
    Hints hints =
        new Hints(
            effect.isReadOnly(),
            effect.isDestructive(),
            effect.isIdempotent(),
            effect == Effect.SEND);
    return new Change(
        operation,
        new Tool(
            operation.toString(),
            title,
            description,
            hints,
            parameters,
            call -> Reply.of(handler.apply(call, intent(call)))));
  }

  private static Intent intent(Call call) {
    return Intent.of(call.flag(DRY_RUN.name()), call.flag(CONFIRMED.name()));
  }
}
