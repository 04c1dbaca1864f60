package dev.nextup.driver.protocol;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.io.JsonOutput;
import dev.nextup.rules.Millis;
import dev.nextup.text.Messages;
import dev.nextup.text.Whitespace;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses and formats JSON trees. An ObjectMapper would take longer to load than a short run. */
public final class Json {
  public static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private static final int MAX_DEPTH = 1000;
  private static final int MAX_NUMBER_LENGTH = 1000;

  /** A tree of this size fits in a heap of 512 MB. */
  private static final int MAX_TOKENS = 4_000_000;

  private static final String LIMIT_ERROR =
      "the JSON exceeds the limit of %d tokens, %d levels of nesting or %d digits in a number";

  /** The limit on the size of a message also bounds its strings and keys. */
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxTokenCount(MAX_TOKENS)
                  .maxNestingDepth(MAX_DEPTH)
                  .maxNumberLength(MAX_NUMBER_LENGTH)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private Json() {}

  /** Parses {@code text}, which must be exactly one JSON value, after any byte-order mark. */
  public static JsonNode parseText(String text) {
    try (JsonParser parser = FACTORY.createParser(Whitespace.stripByteOrderMark(text))) {
      if (parser.nextToken() == null) {
        throw new MalformedMessageException("expected JSON, got no content");
      }
      JsonNode value = readValue(parser);
      if (parser.nextToken() != null) {
        throw new MalformedMessageException("expected one JSON value, got several");
      }
      return value;
    } catch (StreamConstraintsException e) {
      throw new MalformedMessageException(
          LIMIT_ERROR.formatted(MAX_TOKENS, MAX_DEPTH, MAX_NUMBER_LENGTH));
    } catch (JsonProcessingException e) {
      throw new MalformedMessageException(
          "invalid JSON"
              + (e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode readValue(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        ObjectNode object = NODES.objectNode();
        for (String key; (key = parser.nextFieldName()) != null; ) {
          parser.nextToken();
          if (object.replace(key, readValue(parser)) != null) {
            throw new MalformedMessageException("duplicate key " + Messages.quoteText(key));
          }
        }
        yield object;
      }
      case START_ARRAY -> {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          array.add(readValue(parser));
        }
        yield array;
      }
      case VALUE_STRING -> NODES.textNode(parser.getText());
      case VALUE_NUMBER_INT -> NODES.numberNode(parser.getBigIntegerValue());
      case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
      default -> NODES.nullNode();
    };
  }

  /** Formats {@code value} on one line. */
  public static String formatNode(JsonNode value) {
    var text = new StringWriter();
    try (JsonGenerator generator = JsonOutput.createGenerator(text)) {
      writeValue(generator, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void writeValue(JsonGenerator generator, JsonNode value) throws IOException {
    if (value.isObject()) {
      generator.writeStartObject();
      for (Map.Entry<String, JsonNode> property : value.properties()) {
        generator.writeFieldName(property.getKey());
        writeValue(generator, property.getValue());
      }
      generator.writeEndObject();
    } else if (value.isArray()) {
      generator.writeStartArray();
      for (JsonNode element : value) {
        writeValue(generator, element);
      }
      generator.writeEndArray();
    } else if (value.isTextual()) {
      generator.writeString(value.textValue());
    } else {
      generator.writeRawValue(value.asText());
    }
  }

  /** Converts {@code millis} to minutes, as an integer if that is exact. */
  static JsonNode toMinutes(@Nullable Long millis) {
    if (millis == null) {
      return NODES.nullNode();
    }
    return millis % Millis.MINUTE == 0
        ? NODES.numberNode(millis / Millis.MINUTE)
        : NODES.numberNode((double) millis / Millis.MINUTE);
  }
}
