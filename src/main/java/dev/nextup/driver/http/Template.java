package dev.nextup.driver.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nextup.driver.protocol.Json;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A string of a mapping file, in which placeholders take the values of a request. */
record Template(List<Part> parts) {
  sealed interface Part {}

  record Literal(String text) implements Part {}

  /** The value of an environment variable. It is never parsed for placeholders. */
  record Constant(String value) implements Part {}

  /** A variable, or with dots in {@code name} a property of one. */
  record Placeholder(String name) implements Part {
    JsonNode findValue(JsonNode variables) {
      return variables.at("/" + name.replace('.', '/'));
    }
  }

  /** Returns the text with each value encoded, or null if a placeholder has no value. */
  @Nullable String renderText(JsonNode variables, UnaryOperator<String> encoder) {
    var text = new StringBuilder();
    for (Part part : parts) {
      switch (part) {
        case Literal literal -> text.append(literal.text);
        case Constant constant -> text.append(encoder.apply(constant.value));
        case Placeholder placeholder -> {
          JsonNode value = placeholder.findValue(variables);
          if (value.isMissingNode() || value.isNull()) {
            return null;
          }
          text.append(
              encoder.apply(value.isTextual() ? value.textValue() : Json.formatNode(value)));
        }
      }
    }
    return text.toString();
  }

  /** Returns a string or, for a sole placeholder, its value. It is a missing node if absent. */
  JsonNode renderJson(JsonNode variables) {
    if (parts.size() == 1 && parts.getFirst() instanceof Placeholder placeholder) {
      return placeholder.findValue(variables);
    }
    String text = renderText(variables, UnaryOperator.identity());
    return text == null ? Json.NODES.missingNode() : Json.NODES.textNode(text);
  }
}
