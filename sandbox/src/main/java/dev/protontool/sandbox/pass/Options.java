package dev.protontool.sandbox.pass;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A command line, refused where the real parser refuses it. */
final class Options {
  private static final Map<String, String> READING =
      Map.of(
          "info", "output",
          "vault list", "output",
          "share list", "output only-vaults only-items",
          "item list", "output share-id filter-type filter-state sort-by show-secrets",
          "item view", "output share-id item-id field",
          "item totp", "output share-id item-id field",
          "password generate random", "output length numbers uppercase symbols",
          "password generate passphrase", "output count capitalise numbers separator");
  private static final Map<String, String> WRITING =
      Map.ofEntries(
          Map.entry(
              "item create login",
              "share-id from-template title username email password url generate-password generate-passphrase"),
          Map.entry("item create note", "share-id from-template"),
          Map.entry("item create custom", "share-id from-template"),
          Map.entry("item alias create", "share-id prefix output"),
          Map.entry("item update", "share-id item-id field"),
          Map.entry("item trash", "share-id item-id"),
          Map.entry("item untrash", "share-id item-id"),
          Map.entry("item move", "from-share-id item-id to-share-id"),
          Map.entry("item delete", "share-id item-id"),
          Map.entry("vault create", "name"),
          Map.entry("vault delete", "share-id"));
  private static final Map<String, Set<String>> CHOICES =
      Map.of(
          "output", Set.of("human", "json"),
          "filter-type",
              Set.of(
                  "note", "login", "alias", "credit-card", "identity", "ssh-key", "wifi", "custom"),
          "filter-state", Set.of("active", "trashed"),
          "sort-by", Set.of("alphabetic-asc", "alphabetic-desc", "created-asc", "created-desc"));

  private final Map<String, List<String>> values = new HashMap<>();
  private final boolean writes;

  Options(PassCall call, Version version) {
    writes = WRITING.containsKey(call.command());
    String names = (writes ? WRITING : READING).get(call.command());
    if (names == null) {
      throw Exit.usage("unrecognized subcommand '" + call.command() + "'");
    }
    Set<String> known = Set.of(names.split(" "));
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
      String value =
          flag
              ? "true"
              : halves.length == 2
                  ? halves[1]
                  : name.startsWith("generate-") ? "" : separate(name, words);
      if (!CHOICES.getOrDefault(name, Set.of(value)).contains(value)) {
        throw Exit.usage("invalid value '" + value + "' for '--" + name + "'");
      }
      List<String> given = values.computeIfAbsent(name, unused -> new ArrayList<>());
      given.add(value);
      if (given.size() > 1 && !(writes && name.matches("url|field"))) {
        throw Exit.usage("the argument '--" + name + "' cannot be used multiple times");
      }
    }
  }

  boolean writes() {
    return writes;
  }

  List<String> all(String name) {
    return values.getOrDefault(name, List.of());
  }

  Optional<String> get(String name) {
    return all(name).stream().findFirst();
  }

  String require(String name) {
    return get(name).orElseThrow(() -> Exit.usage("'--" + name + "' was not provided"));
  }

  boolean is(String name, String value) {
    return all(name).contains(value);
  }

  private static String separate(String name, Deque<String> words) {
    if (words.isEmpty()) {
      throw Exit.usage("a value is required for '--" + name + "' but none was supplied");
    }
    if (words.element().matches("-.+")) {
      throw Exit.usage("unexpected argument '" + words.element() + "' found");
    }
    return words.remove();
  }
}
