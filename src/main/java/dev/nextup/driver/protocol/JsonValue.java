package dev.nextup.driver.protocol;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Millis;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A part of a received message, which may be missing. A getter throws {@link
 * MalformedMessageException} if the value does not have its type.
 *
 * @param path the JSON Pointer of {@code node} in the message
 */
public record JsonValue(JsonNode node, String path) {
  /** The instant at which scenarios start, 2024-01-01T00:00:00Z, a Monday. */
  public static final Instant START_INSTANT = Instant.ofEpochSecond(1_704_067_200);

  /** With short opening hours, a deadline can far exceed {@link Limit#TIME}. */
  private static final long MAX_TIME = 10_000 * Limit.TIME.getMax();

  public static JsonValue parseText(String text) {
    return new JsonValue(Json.parseText(text), "");
  }

  public JsonValue getProperty(String key) {
    if (!node.isObject()) {
      throw createTypeError("an object");
    }
    return new JsonValue(node.path(key), path + "/" + key);
  }

  public JsonValue resolvePointer(JsonPointer pointer) {
    return new JsonValue(node.at(pointer), path + pointer);
  }

  /** Returns whether this value is neither missing nor null. */
  public boolean isPresent() {
    return !node.isMissingNode() && !node.isNull();
  }

  public List<JsonValue> listElements() {
    if (!node.isArray()) {
      throw createTypeError("an array");
    }
    var elements = new ArrayList<JsonValue>(node.size());
    for (JsonNode element : node) {
      elements.add(new JsonValue(element, path + "/" + elements.size()));
    }
    return elements;
  }

  Map<String, JsonValue> listProperties() {
    if (!node.isObject()) {
      throw createTypeError("an object");
    }
    var properties = new LinkedHashMap<String, JsonValue>();
    node.fieldNames().forEachRemaining(key -> properties.put(key, getProperty(key)));
    return properties;
  }

  /** Returns a string, or the digits of an integer: a system may store the id "7" as a number. */
  public String getText() {
    if (!node.isTextual() && !node.isIntegralNumber()) {
      throw createTypeError("a string");
    }
    return node.asText();
  }

  boolean getBoolean() {
    if (!node.isBoolean()) {
      throw createTypeError("true or false");
    }
    return node.booleanValue();
  }

  boolean getBoolean(boolean defaultValue) {
    return isPresent() ? getBoolean() : defaultValue;
  }

  int getInteger(int defaultValue) {
    return isPresent() ? getInteger() : defaultValue;
  }

  public int getInteger() {
    if (!node.canConvertToExactIntegral() || !node.canConvertToInt()) {
      throw createTypeError("a 32-bit integer");
    }
    return node.intValue();
  }

  /** Converts minutes or an ISO 8601 instant to milliseconds since the start of the scenario. */
  long getTime() {
    double millis = node.isNumber() ? node.doubleValue() * Millis.MINUTE : parseInstant();
    if (millis < 0 || millis > MAX_TIME) {
      throw createTypeError("a time since the start of the scenario (" + START_INSTANT + ")");
    }
    return Math.round(millis);
  }

  private double parseInstant() {
    try {
      Instant instant = OffsetDateTime.parse(node.asText()).toInstant();
      return (instant.getEpochSecond() - START_INSTANT.getEpochSecond()) * 1e3
          + instant.getNano() / 1e6;
    } catch (DateTimeParseException e) {
      throw createTypeError("minutes or an ISO 8601 instant");
    }
  }

  /** Returns the error for this value, which is not {@code expected}. */
  public MalformedMessageException createTypeError(String expected) {
    String actual = node.isMissingNode() ? "no value" : Json.formatNode(node);
    if (node.isContainerNode()) {
      actual = node.isArray() ? "an array" : "an object";
    }
    return new MalformedMessageException(
        (path.isEmpty() ? "" : path + ": ") + "expected " + expected + ", got " + actual);
  }
}
