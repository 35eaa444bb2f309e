package dev.protontool.mcp.common.tools;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The types of argument, each read in the spellings that models really send. */
public enum ParameterType {
  TEXT("string", "text"),
  FLAG("boolean", "true or false"),
  NUMBER("integer", "a whole number"),
  NUMBERS("array", "a list of whole numbers, such as [41, 42], without ranges"),
  TEXTS("array", "a list of texts"),
  ENTRIES("array", "a list of objects"),
  EDITS("array", "a list such as [{\"old\": \"Monday\", \"new\": \"Friday\"}]");

  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,18}(\\.0{1,9})?");
  private static final Pattern LIST_SYNTAX = Pattern.compile("[\\[\\]\",\\s]+");

  final String jsonType;
  final String expected;

  ParameterType(String jsonType, String expected) {
    this.jsonType = jsonType;
    this.expected = expected;
  }

  Optional<ParameterType> itemType() {
    return switch (this) {
      case NUMBERS -> Optional.of(NUMBER);
      case TEXTS -> Optional.of(TEXT);
      default -> Optional.empty();
    };
  }

  /** An empty string or list stands for an argument that the model did not want to give. */
  boolean meansAbsent(Object sent) {
    if (this == NUMBERS) {
      return items(sent).isEmpty();
    }
    if ((this == EDITS || this == ENTRIES) && sent instanceof List<?> list) {
      return list.isEmpty();
    }
    if (this == TEXTS) {
      return Texts.read(sent).filter(texts -> texts.split().isEmpty()).isPresent();
    }
    return sent instanceof String text && (this == TEXT ? text.isEmpty() : text.isBlank());
  }

  /**
   * A String, Boolean, Long, long[], Texts, Pairs or Entries; empty when the value is not of this
   * type.
   */
  Optional<?> read(Object sent) {
    return switch (this) {
      case TEXT -> text(sent);
      case FLAG -> flag(sent);
      case NUMBER -> number(sent);
      case NUMBERS -> numbers(sent);
      case TEXTS -> Texts.read(sent);
      case ENTRIES -> Entries.read(sent);
      case EDITS -> Pairs.read(sent);
    };
  }

  private static Optional<String> text(Object sent) {
    return sent instanceof List || sent instanceof Map
        ? Optional.empty()
        : Optional.of(String.valueOf(sent));
  }

  private static Optional<Boolean> flag(Object sent) {
    return switch (String.valueOf(sent).strip().toLowerCase(Locale.ROOT)) {
      case "true", "1" -> Optional.of(true);
      case "false", "0" -> Optional.of(false);
      default -> Optional.empty();
    };
  }

  private static Optional<Long> number(Object sent) {
    return Optional.of(String.valueOf(sent).strip())
        .filter(WHOLE_NUMBER.asMatchPredicate())
        .map(digits -> new BigDecimal(digits).longValueExact());
  }

  private static Optional<long[]> numbers(Object sent) {
    List<Long> numbers = new ArrayList<>();
    for (Object item : items(sent)) {
      Optional<Long> number = number(item);
      if (number.isEmpty()) {
        return Optional.empty();
      }
      numbers.add(number.get());
    }
    return Optional.of(numbers.stream().mapToLong(Long::longValue).toArray());
  }

  private static List<?> items(Object sent) {
    if (sent instanceof String text) {
      return LIST_SYNTAX.splitAsStream(text).filter(item -> !item.isEmpty()).toList();
    }
    return sent instanceof List<?> list ? list : List.of(sent);
  }
}
