package dev.protontool.pass.internal.command;

import dev.protontool.pass.ItemRef;
import dev.protontool.pass.internal.access.Guard;
import dev.protontool.pass.internal.arguments.Arguments;
import dev.protontool.pass.internal.fields.Field;
import dev.protontool.pass.internal.fields.FieldReader;
import dev.protontool.pass.internal.fields.FieldRequest;
import dev.protontool.pass.internal.program.Launch;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.pass.internal.search.Catalogue;
import dev.protontool.pass.internal.search.ItemNames;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.vault.AccessPolicy;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Fetches the values that a command is to have, and starts it with them. */
public record CommandStarter(
    Guard guard,
    PassCli cli,
    Catalogue catalogue,
    AccessPolicy policy,
    Map<String, String> environment,
    Clock clock) {
  private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
  private static final int MOST_VARIABLES = 32;

  private record Source(ItemRef item, String field) {}

  /** A process, and what must not show in its output. */
  public record Started(Process process, List<Secret> secrets) {}

  public Started start(List<String> command, Map<String, String> variables, String reason) {
    String why = Arguments.reason(reason);
    if (command.isEmpty()) {
      throw Arguments.bad("Name the command to run.");
    }
    Arguments.range("The number of variables", variables.size(), 1, MOST_VARIABLES);
    variables.forEach(CommandStarter::check);
    Map<String, Source> sources = guard.list(Operation.LIST_ITEMS, null, () -> resolve(variables));
    Map<Source, Field> fields = fetch(List.copyOf(command), sources.values(), why);

    Map<String, String> all = new HashMap<>(environment);
    List<Secret> secrets = new ArrayList<>();
    sources.forEach(
        (name, source) -> {
          Secret value = Objects.requireNonNull(fields.get(source)).valueAt(clock.instant());
          if (value.reveal().contains("\0") || !Launch.canSetVariable(value.reveal())) {
            throw new ToolException(
                ErrorCode.UNSUPPORTED,
                "The value for %s would not arrive whole. It must hold no NUL, and what is not ASCII needs LC_ALL=C.UTF-8."
                    .formatted(name));
          }
          all.put(name, value.reveal());
          secrets.add(value);
        });
    try {
      return new Started(
          Launch.builder(command, all).redirectInput(ProcessBuilder.Redirect.INHERIT).start(),
          secrets);
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.NOT_FOUND,
          "The command could not be started. Check its name, and that it may be executed.",
          e);
    }
  }

  private static void check(String name, String source) {
    if (!VARIABLE.matcher(name).matches() || source.lastIndexOf('/') < 1) {
      throw Arguments.bad("Give each variable as NAME=Title/field or NAME=Vault/Title/field.");
    }
    Arguments.field(source.substring(source.lastIndexOf('/') + 1));
  }

  private Map<String, Source> resolve(Map<String, String> variables) {
    ItemNames names = new ItemNames(catalogue, cli);
    Map<String, Source> sources = new TreeMap<>();
    variables.forEach(
        (name, source) -> {
          int slash = source.lastIndexOf('/');
          sources.put(
              name,
              new Source(names.resolve(source.substring(0, slash)), source.substring(slash + 1)));
        });
    return sources;
  }

  private Map<Source, Field> fetch(
      List<String> command, Collection<Source> sources, String reason) {
    List<FieldReader> items =
        sources.stream()
            .map(Source::item)
            .distinct()
            .map(
                item ->
                    new FieldReader(
                        cli,
                        policy,
                        new FieldRequest(
                            item,
                            sources.stream()
                                .filter(source -> source.item().equals(item))
                                .map(Source::field)
                                .toList(),
                            reason,
                            null)))
            .toList();
    return guard.releaseTo(
        command,
        items,
        reason,
        permit -> {
          Map<Source, Field> fields = new HashMap<>();
          for (FieldReader item : items) {
            item.read(permit)
                .forEach(
                    field -> fields.put(new Source(item.request().item(), field.name()), field));
          }
          return fields;
        });
  }

  /** Hides the environment, which holds passwords. */
  @Override
  public String toString() {
    return "CommandStarter";
  }
}
