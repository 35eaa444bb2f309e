package dev.protontool.sandbox.pass;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A command line, refused where the real parser refuses it. */
final class Options {
  private static final Map<String, Set<String>> COMMANDS =
      Map.of(
          "info", Set.of("output"),
          "vault list", Set.of("output"),
          "share list", Set.of("output", "only-vaults", "only-items"),
          "item list",
              Set.of(
                  "output", "share-id", "filter-type", "filter-state", "sort-by", "show-secrets"),
          "item view", Set.of("output", "share-id", "item-id", "field"),
          "item totp", Set.of("output", "share-id", "item-id", "field"));
  private static final Map<String, Set<String>> CHOICES =
      Map.of(
          "output", Set.of("human", "json"),
          "filter-type",
              Set.of(
                  "note", "login", "alias", "credit-card", "identity", "ssh-key", "wifi", "custom"),
          "filter-state", Set.of("active", "trashed"),
          "sort-by", Set.of("alphabetic-asc", "alphabetic-desc", "created-asc", "created-desc"));

  private final Map<String, String> values = new HashMap<>();

  Options(PassCall call, Version version) {
    Set<String> known = COMMANDS.get(call.command());
    if (known == null) {
      throw Exit.usage("unrecognized subcommand '" + call.command() + "'");
    }
    Deque<String> words =
        new ArrayDeque<>(
            call.arguments().stream().dropWhile(word -> !word.startsWith("-")).toList());
    while (!words.isEmpty()) {
      String word = words.remove();
      String[] halves = word.split("=", 2);
      String name = halves[0].replaceFirst("^--", "");
      boolean flag = name.equals("show-secrets");
      if (!word.startsWith("--") || !known.contains(name) || (flag && version.before("2.0.3"))) {
        throw Exit.usage("unexpected argument '" + word + "' found");
      }
      String value = flag ? "true" : halves.length == 2 ? halves[1] : separate(name, words);
      if (!CHOICES.getOrDefault(name, Set.of(value)).contains(value)) {
        throw Exit.usage("invalid value '" + value + "' for '--" + name + "'");
      }
      if (values.put(name, value) != null) {
        throw Exit.usage("the argument '--" + name + "' cannot be used multiple times");
      }
    }
  }

  Optional<String> get(String name) {
    return Optional.ofNullable(values.get(name));
  }

  boolean is(String name, String value) {
    return value.equals(values.get(name));
  }

  private static String separate(String name, Deque<String> words) {
    if (words.isEmpty()) {
      throw Exit.usage("a value is required for '--" + name + "' but none was supplied");
    }
    if (words.element().startsWith("-")) {
      throw Exit.usage("unexpected argument '" + words.element() + "' found");
    }
    return words.remove();
  }
}
