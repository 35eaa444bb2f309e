package dev.protontool.cli.terminal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.json.Rendering;
import dev.protontool.safety.shared.settings.Profile;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Gives results and errors to the audience that a run is for.
 *
 * @param environment tells which profile a suggested command must name
 * @param showsHidden whether a suggested mail command needs {@code --show-hidden} too
 */
public record Output(
    Terminal terminal, Audience audience, Map<String, String> environment, boolean showsHidden) {
  public Output(Terminal terminal, Audience audience, Map<String, String> environment) {
    this(terminal, audience, environment, false);
  }

  public Output(Terminal terminal, Audience audience) {
    this(terminal, audience, Map.of());
  }

  /** Who reads the output. */
  public enum Audience {
    PERSON,
    /** Watches the demo, and so cannot run a suggested command. */
    SPECTATOR,
    SCRIPT
  }

  /** A layout shows the result to people; scripts get its JSON. */
  public <R extends Record> R show(R result, Consumer<R> layout) {
    if (audience == Audience.SCRIPT) {
      terminal.json(Rendering.result(result));
    } else {
      layout.accept(result);
    }
    return result;
  }

  /** Tells a person what to type next. */
  public void suggest(String next) {
    if (audience == Audience.PERSON) {
      String whole =
          showsHidden ? next.replaceFirst("proton-tool mail ", "$0--show-hidden ") : next;
      terminal.note(whole.replaceFirst("proton-tool ", Profile.from(environment).command("")));
    }
  }

  /** Shows an error, and gives the exit status of its kind. */
  public int fail(ToolException error) {
    JsonNode json = Rendering.error(error);
    if (audience == Audience.SCRIPT) {
      terminal.json(json);
    } else {
      Terminal diagnostics = terminal.diagnostics();
      diagnostics.line("proton-tool: %s (%s)".formatted(error.getMessage(), error.code()));
      Outline.print(json, Set.of("untrusted", "error", "message"), diagnostics);
    }
    return switch (error.code().kind()) {
      case OUTSIDE_TROUBLE -> 1;
      case BAD_INPUT -> 2;
      case REFUSED -> 3;
    };
  }
}
