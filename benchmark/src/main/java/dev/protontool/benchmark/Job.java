package dev.protontool.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.function.Predicate;

/** An everyday question, the call that answers it, and what the right answer is. */
record Job(String title, String tool, Map<String, Object> arguments, Predicate<JsonNode> isRight) {}
