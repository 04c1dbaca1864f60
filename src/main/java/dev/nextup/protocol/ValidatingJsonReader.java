package dev.nextup.protocol;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.nextup.protocol.InvalidMessageException.Kind;
import dev.nextup.rules.Limit;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A streaming reader for one line of JSON. Errors start with a path such as {@code events[2]}. */
final class ValidatingJsonReader {
  /** Reads the value that starts at the current token. */
  interface ValueReader<T> {
    T readValue(ValidatingJsonReader json) throws IOException;
  }

  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .streamReadConstraints(StreamReadConstraints.builder().maxStringLength(1 << 16).build())
          .build();

  private final JsonParser parser;

  /** Recent names by hash, so that a long case stores each repeated name once. */
  private final @Nullable String[] nameCache = new String[64];

  private ValidatingJsonReader(JsonParser parser) {
    this.parser = parser;
  }

  /** Parses a line that consists of exactly one value. */
  static <T> T parseLine(String line, ValueReader<T> reader) {
    try (JsonParser parser = FACTORY.createParser(line)) {
      return new ValidatingJsonReader(parser).readRoot(reader);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private <T> T readRoot(ValueReader<T> reader) {
    try {
      if (parser.nextToken() == null) {
        throw new InvalidMessageException(Kind.INVALID_JSON, "expected JSON, got an empty line");
      }
      T value = reader.readValue(this);
      if (parser.nextToken() != null) {
        throw new InvalidMessageException(
            Kind.INVALID_JSON, "unexpected text after the JSON value");
      }
      return value;
    } catch (StreamConstraintsException e) {
      throw createError(Limit.NAME_CHARACTERS.formatError("a string or number"));
    } catch (JsonEOFException e) {
      throw new InvalidMessageException(
          Kind.INVALID_JSON, "unexpected end of line in a JSON value");
    } catch (IOException e) {
      int column = parser.currentLocation().getColumnNr();
      throw new InvalidMessageException(Kind.INVALID_JSON, "invalid JSON near column " + column);
    }
  }

  boolean isNull() {
    return parser.hasToken(JsonToken.VALUE_NULL);
  }

  /** Returns whether the current value is an object whose first key is {@code key}; enters it. */
  boolean hasFirstKey(String key) throws IOException {
    return parser.hasToken(JsonToken.START_OBJECT) && key.equals(parser.nextFieldName());
  }

  <T> List<T> readArray(ValueReader<T> elementReader) throws IOException {
    requireToken(JsonToken.START_ARRAY, "an array");
    var elements = new ArrayList<T>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      elements.add(elementReader.readValue(this));
    }
    return elements;
  }

  /** Advances to the next element of a tuple, whose {@code shape} is like "[device, model]". */
  ValidatingJsonReader enterElement(String shape) throws IOException {
    int elementCount = parser.getParsingContext().getEntryCount();
    if (parser.nextToken() == JsonToken.END_ARRAY) {
      throw createError(
          "expected " + shape + ", got " + Messages.formatCount(elementCount, "element"));
    }
    return this;
  }

  void exitTuple(String shape) throws IOException {
    if (parser.nextToken() != JsonToken.END_ARRAY) {
      throw createError("unexpected element after " + shape);
    }
  }

  /** Advances to an object's next value and returns its key, or null at the end of the object. */
  @Nullable String readKey(List<String> validKeys, List<String> seenKeys) throws IOException {
    String key = parser.nextFieldName();
    if (key == null) {
      return null;
    }
    if (!validKeys.contains(key)) {
      String keyList = "the keys are " + Messages.formatSeries(validKeys, "and");
      throw createError("unknown key; " + SpellingSuggester.suggestOrElse(key, validKeys, keyList));
    }
    if (seenKeys.contains(key)) {
      throw createError("duplicate key");
    }
    seenKeys.add(key);
    parser.nextToken();
    return key;
  }

  void requireKeys(List<String> requiredKeys, List<String> seenKeys) {
    for (String key : requiredKeys) {
      if (!seenKeys.contains(key)) {
        throw createError("missing key " + Messages.quoteText(key));
      }
    }
  }

  String readString() throws IOException {
    requireToken(JsonToken.VALUE_STRING, "a string");
    return parser.getText();
  }

  String readName() throws IOException {
    String name = readString();
    int slot = name.hashCode() & (nameCache.length - 1);
    String cached = nameCache[slot];
    if (cached != null && cached.equals(name)) {
      return cached;
    }
    if (Limit.NAME_CHARACTERS.isExceededBy(name.codePointCount(0, name.length()))) {
      throw createError(Limit.NAME_CHARACTERS.formatError("the name"));
    }
    for (int i = 0; i < name.length(); i += Character.charCount(name.codePointAt(i))) {
      if (Character.getType(name.codePointAt(i)) == Character.SURROGATE) {
        throw createError("the name has an unpaired surrogate, which UTF-8 cannot encode");
      }
    }
    nameCache[slot] = name;
    return name;
  }

  boolean readBoolean() throws IOException {
    if (!parser.hasToken(JsonToken.VALUE_TRUE)) {
      requireToken(JsonToken.VALUE_FALSE, "true or false");
    }
    return parser.getBooleanValue();
  }

  /** Reads an integer in any JSON notation (30, 30.0, 3e1). Both bounds are inclusive. */
  long readInteger(long min, long max) throws IOException {
    if (!parser.hasToken(JsonToken.VALUE_NUMBER_INT) && !isIntegralFloat()) {
      throw createMismatch("an integer");
    }
    long value = (long) parser.getDoubleValue();
    if (value < min || value > max) {
      throw createMismatch("an integer from " + min + " to " + max);
    }
    return value;
  }

  int readToken() throws IOException {
    return (int) readInteger(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private boolean isIntegralFloat() throws IOException {
    try {
      return parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
          && parser.getDecimalValue().stripTrailingZeros().scale() <= 0;
    } catch (NumberFormatException | ArithmeticException exponentOverflow) {
      return false;
    }
  }

  void requireToken(JsonToken token, String expected) throws IOException {
    if (token == JsonToken.START_ARRAY && isNull()) {
      throw createError(Kind.NULL_ARRAY, "expected " + expected + ", got null");
    }
    if (!parser.hasToken(token)) {
      throw createMismatch(expected);
    }
  }

  InvalidMessageException createMismatch(String expected) throws IOException {
    String actual =
        switch (parser.currentToken()) {
          case START_ARRAY -> "an array";
          case START_OBJECT, END_OBJECT, FIELD_NAME -> "an object";
          case VALUE_STRING -> Messages.quoteText(parser.getText());
          default -> Messages.truncateText(parser.getText(), 30);
        };
    return createError("expected " + expected + ", got " + actual);
  }

  InvalidMessageException createError(String problem) {
    return createError(Kind.SCHEMA_VIOLATION, problem);
  }

  private InvalidMessageException createError(Kind kind, String problem) {
    String path = "";
    for (JsonStreamContext context = parser.getParsingContext();
        !context.inRoot();
        context = context.getParent()) {
      if (context.inArray() && context.hasCurrentIndex()) {
        path = "[" + context.getCurrentIndex() + "]" + path;
      } else if (context.hasCurrentName()) {
        path = "." + Messages.truncateText(context.getCurrentName(), 40) + path;
      }
    }
    return new InvalidMessageException(
        kind, path.isEmpty() ? problem : path.replaceFirst("^\\.", "") + ": " + problem);
  }
}
