package dev.protontool.sandbox.pass;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Passwords of the shapes that pass-cli makes. It needs no session, and is not for real use. */
final class Generator {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";
  private static final String DIGITS = "0123456789";
  private static final String SYMBOLS = "!@#$%^&*";
  private static final List<String> WORDS =
      List.of("anchor", "birch", "copper", "dune", "ember", "fjord", "gravel", "harp");
  private static final Map<String, String> SEPARATORS =
      Map.of(
          "hyphens", "-",
          "spaces", " ",
          "periods", ".",
          "commas", ",",
          "underscores", "_",
          "numbers", DIGITS,
          "numbers-and-symbols", DIGITS + SYMBOLS);

  private Generator() {}

  static String run(PassCall call, Options options) {
    boolean numbers = !options.is("numbers", "false");
    String password =
        call.command().endsWith("random")
            ? random(
                options.get("length").orElse("16"),
                numbers,
                !options.is("uppercase", "false"),
                !options.is("symbols", "false"))
            : phrase(
                options.get("count").orElse("5"),
                !options.is("capitalise", "false"),
                numbers,
                options.get("separator").orElse("hyphens"));
    return (options.is("output", "json")
            ? JsonNodeFactory.instance.objectNode().put("password", password).toPrettyString()
            : password)
        + "\n";
  }

  /** A length alone gives lower case and digits only. */
  static Optional<String> forLogin(Options options) {
    return options
        .get("generate-password")
        .map(given -> List.of((given.isEmpty() ? "16,uppercase,symbols" : given).split(",")))
        .map(
            parts ->
                random(parts.get(0), true, parts.contains("uppercase"), parts.contains("symbols")))
        .or(
            () ->
                options
                    .get("generate-passphrase")
                    .map(count -> phrase(count.isEmpty() ? "5" : count, true, true, "hyphens")));
  }

  private static String random(String length, boolean numbers, boolean upper, boolean symbols) {
    String alphabet =
        LETTERS
            + (numbers ? DIGITS : "")
            + (upper ? LETTERS.toUpperCase(Locale.ROOT) : "")
            + (symbols ? SYMBOLS : "");
    return times(length).mapToObj(i -> oneOf(alphabet)).collect(Collectors.joining());
  }

  private static String phrase(String count, boolean capital, boolean numbers, String separator) {
    String between = SEPARATORS.get(separator);
    if (between == null) {
      throw Exit.usage("invalid value '" + separator + "' for '--separator'");
    }
    return times(count)
        .mapToObj(i -> WORDS.get(ThreadLocalRandom.current().nextInt(WORDS.size())))
        .map(word -> capital ? Character.toUpperCase(word.charAt(0)) + word.substring(1) : word)
        .map(word -> numbers ? word + oneOf(DIGITS) : word)
        .collect(Collectors.joining(oneOf(between)));
  }

  private static IntStream times(String count) {
    if (!count.matches("[0-9]{1,3}")) {
      throw Exit.usage("invalid value '" + count + "'");
    }
    return IntStream.range(0, Integer.parseInt(count));
  }

  private static String oneOf(String letters) {
    return String.valueOf(letters.charAt(ThreadLocalRandom.current().nextInt(letters.length())));
  }
}
