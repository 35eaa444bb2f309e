package dev.protontool.mcp.common.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Cuts a result that a client would cut or refuse, and holds the rest for another call. */
public final class Overflow {
  /** Every tool takes it, and none lists it. */
  public static final String ARGUMENT = "more";

  /** Clients cut a result at 40,000 characters, or at about 10,000 tokens. */
  public static final int MOST_CHARACTERS = 29_500;

  private static final int ROOM_FOR_THE_NOTICE = 300;
  private static final int MOST_HELD = 16;

  /** Keys that say how to go on after the whole result, and would skip what was cut. */
  private static final Pattern OF_THE_END =
      Pattern.compile("complete|next_.*|remaining|checkpoint");

  private final Map<String, ObjectNode> held = new LinkedHashMap<>();

  public synchronized Reply rest(String token) {
    ObjectNode rest = held.get(token);
    if (rest == null) {
      throw Call.badArgument(
          "That rest of a result is no longer held. Ask again, for less at a time.");
    }
    return new Reply(rest.deepCopy(), false);
  }

  ObjectNode start(ObjectNode json) {
    if (json.toString().length() <= MOST_CHARACTERS) {
      return json;
    }
    ObjectNode rest = json.objectNode();
    Optional.ofNullable(json.get("untrusted")).ifPresent(notice -> rest.set("untrusted", notice));
    for (String key :
        json.propertyStream()
            .map(Map.Entry::getKey)
            .filter(OF_THE_END.asMatchPredicate())
            .toList()) {
      rest.set(key, json.remove(key));
    }
    for (int excess = excessOf(json); excess > 0; excess = excessOf(json)) {
      cut(
          json,
          json.propertyStream()
              .max(Comparator.comparingInt(field -> field.getValue().toString().length()))
              .orElseThrow()
              .getKey(),
          excess,
          rest);
    }
    String token = hold(rest);
    return json.put("complete", false)
        .put(ARGUMENT, token)
        .put(
            "cut",
            "This result is cut. For the rest, call this tool again with more="
                + token
                + " added. That only fetches it.");
  }

  private static int excessOf(ObjectNode json) {
    return json.toString().length() + ROOM_FOR_THE_NOTICE - MOST_CHARACTERS;
  }

  private static void cut(ObjectNode json, String key, int excess, ObjectNode rest) {
    JsonNode value = json.get(key);
    if (value instanceof ArrayNode items
        && items.get(0).toString().length() < MOST_CHARACTERS / 2) {
      Deque<JsonNode> moved = new ArrayDeque<>();
      for (int left = excess;
          left > 0 && !items.isEmpty();
          left -= moved.element().toString().length() + 1) {
        moved.push(items.remove(items.size() - 1));
      }
      rest.path(key).forEach(moved::addLast);
      rest.putArray(key).addAll(moved);
      return;
    }
    // What cannot be cut between items is cut as text.
    String text = value.isTextual() ? value.asText() : value.toString();
    int end = Math.max(0, Math.min(text.length() - excess, MOST_CHARACTERS));
    end = Math.max(end, Math.min(text.length() / 2, MOST_CHARACTERS / 8));
    end -= end > 0 && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
    JsonNode earlier = rest.path(key);
    json.put(key, text.substring(0, end));
    rest.put(
        key,
        text.substring(end) + (earlier.isContainerNode() ? earlier.toString() : earlier.asText()));
  }

  private synchronized String hold(ObjectNode rest) {
    String token = UUID.randomUUID().toString().substring(0, 13);
    held.put(token, rest);
    if (held.size() > MOST_HELD) {
      held.remove(held.keySet().iterator().next());
    }
    return token;
  }
}
