package dev.nextup.driver.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.protocol.Json;
import dev.nextup.driver.protocol.MalformedMessageException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** Parses the {@code request}, {@code headers} and {@code body} of one entry of a mapping. */
final class RequestTemplateParser {
  static final List<String> KEYS = List.of("request", "headers", "body");

  private static final Pattern REFERENCE = Pattern.compile("(\\$?)\\{([A-Za-z_][\\w.-]*)}");
  private static final Pattern REQUEST_LINE =
      Pattern.compile("(GET|POST|PUT|PATCH|DELETE) +(/[^\\s?#]*)(?:\\?([^\\s#]*))?");
  private static final Set<Tag> LITERAL_TAGS = Set.of(Tag.INT, Tag.FLOAT, Tag.BOOL);

  /** Bounds a body whose aliases are recursive or expand exponentially. */
  private static final int MAX_BODY_NODES = 1000;

  private static final int MAX_HEADERS = 100;

  private final Map<String, String> environment;
  private final Redactor redactor;
  private final Collection<String> validPlaceholders;
  private final Set<String> variableNames = new HashSet<>();
  private int bodyNodeCount;
  private long textLength;

  /** Creates a parser that adds header values and environment variables to {@code redactor}. */
  RequestTemplateParser(
      Map<String, String> environment, Redactor redactor, Collection<String> validPlaceholders) {
    this.environment = environment;
    this.redactor = redactor;
    this.validPlaceholders = validPlaceholders;
  }

  RequestTemplate parseRequest(YamlNode entry, Map<String, Template> commonHeaders) {
    String hint = "for example, request: \"POST /models/{model}/holds\"";
    YamlNode request = entry.requireEntry("request", hint);
    Matcher line = REQUEST_LINE.matcher(request.getText());
    if (!line.matches()) {
      throw request.createError(
          "expected GET, POST, PUT, PATCH or DELETE, and a path that starts with /", hint);
    }
    try {
      new URI(REFERENCE.matcher(request.getText().substring(line.start(2))).replaceAll("x"));
    } catch (URISyntaxException e) {
      throw request.createError(
          "invalid URL: " + e.getReason(), "close each placeholder, and percent-encode the rest");
    }
    Template path = parseTemplate(request, line.group(2));
    List<Template> query =
        line.group(3) == null
            ? List.of()
            : Stream.of(line.group(3).split("&", -1))
                .map(parameter -> parseTemplate(request, parameter))
                .toList();
    var headers = new TreeMap<String, Template>(String.CASE_INSENSITIVE_ORDER);
    headers.putAll(commonHeaders);
    headers.putAll(parseHeaders(entry));
    UnaryOperator<JsonNode> body = entry.findEntry("body").map(this::parseBody).orElse(null);
    return new RequestTemplate(line.group(1), path, query, headers, body, variableNames);
  }

  Map<String, Template> parseHeaders(YamlNode parent) {
    Map<String, YamlNode> entries = parent.getEntriesOf("headers");
    if (entries.size() > MAX_HEADERS) {
      throw parent
          .requireEntry("headers", "")
          .createError(
              "the count " + entries.size() + " exceeds the limit of " + MAX_HEADERS + " headers",
              "");
    }
    var headers = new LinkedHashMap<String, Template>();
    entries.forEach((name, value) -> headers.put(name, parseHeader(name, value)));
    return headers;
  }

  private Template parseHeader(String name, YamlNode value) {
    try {
      HttpRequest.newBuilder().header(name, value.getText());
    } catch (IllegalArgumentException e) {
      throw value.createError(
          "invalid or reserved header",
          "a value is one line of ASCII; Host, Connection and Content-Length cannot be set");
    }
    Template template = parseTemplate(value, value.getText());
    String constantValue = template.renderText(Json.NODES.objectNode(), UnaryOperator.identity());
    if (constantValue != null) {
      redactor.addSecret(constantValue);
      // A service may quote the credentials without their scheme.
      redactor.addSecret(constantValue.substring(constantValue.lastIndexOf(' ') + 1));
    }
    return template;
  }

  Template parseTemplate(YamlNode source, String text) {
    textLength += text.length();
    if (textLength > YamlNode.MAX_FILE_BYTES) {
      throw source.createError(
          "with its aliases expanded, this request exceeds the limit of 1 MB", "");
    }
    var parts = new ArrayList<Template.Part>();
    int end = 0;
    for (Matcher reference = REFERENCE.matcher(text); reference.find(); end = reference.end()) {
      addLiteral(parts, source, text.substring(end, reference.start()));
      String name = reference.group(2);
      parts.add(
          reference.group(1).isEmpty()
              ? parsePlaceholder(source, name)
              : readEnvironmentVariable(source, name));
    }
    addLiteral(parts, source, text.substring(end));
    return new Template(parts);
  }

  private static void addLiteral(List<Template.Part> parts, YamlNode source, String text) {
    if (text.contains("${")) {
      throw source.createError(
          "invalid reference to an environment variable", "write ${NAME}, with no default value");
    }
    if (!text.isEmpty()) {
      parts.add(new Template.Literal(text));
    }
  }

  private Template.Part parsePlaceholder(YamlNode source, String name) {
    if (validPlaceholders.isEmpty()) {
      throw source.createError(
          "unexpected placeholder {" + name + "}", "an environment variable is ${" + name + "}");
    }
    if (!validPlaceholders.contains(name)) {
      throw source.createUnknownNameError("placeholder", name, validPlaceholders);
    }
    variableNames.add(name.split("\\.", -1)[0]);
    return new Template.Placeholder(name);
  }

  private Template.Part readEnvironmentVariable(YamlNode source, String name) {
    String value = environment.get(name);
    if (value == null) {
      throw source.createError(
          "the environment variable " + name + " is not set", "export " + name + "=...");
    }
    redactor.addSecret(value);
    return new Template.Constant(value);
  }

  private UnaryOperator<JsonNode> parseBody(YamlNode source) {
    if (++bodyNodeCount > MAX_BODY_NODES) {
      throw new YamlNode(source.file(), "", source.node())
          .createError("a body exceeds the limit of " + MAX_BODY_NODES + " values", "");
    }
    if (source.node() instanceof MappingNode) {
      return parseObject(source);
    }
    if (source.node() instanceof SequenceNode) {
      List<UnaryOperator<JsonNode>> elements = new ArrayList<>();
      for (YamlNode element : source.listElements()) {
        elements.add(parseBody(element));
      }
      return variables -> {
        ArrayNode array = Json.NODES.arrayNode();
        elements.stream()
            .map(element -> element.apply(variables))
            .filter(value -> !value.isMissingNode())
            .forEach(array::add);
        return array;
      };
    }
    return parseScalar(source);
  }

  private UnaryOperator<JsonNode> parseObject(YamlNode source) {
    var properties = new LinkedHashMap<Template, UnaryOperator<JsonNode>>();
    for (Map.Entry<String, YamlNode> entry : source.getEntries().entrySet()) {
      properties.put(parseTemplate(source, entry.getKey()), parseBody(entry.getValue()));
    }
    return variables -> {
      ObjectNode object = Json.NODES.objectNode();
      properties.forEach(
          (keyTemplate, property) -> {
            String key = keyTemplate.renderText(variables, UnaryOperator.identity());
            JsonNode value = property.apply(variables);
            if (key != null && !value.isMissingNode()) {
              object.set(key, value);
            }
          });
      return object;
    };
  }

  private UnaryOperator<JsonNode> parseScalar(YamlNode source) {
    String text = source.getText();
    Tag tag = source.node().getTag();
    if (text.isEmpty() && ((ScalarNode) source.node()).isPlain()) {
      // YAML reads an unquoted {job} as an object with one key and no value.
      throw source.createError("expected a value", YamlNode.QUOTING_HINT);
    }
    if (tag.equals(Tag.NULL)) {
      return variables -> Json.NODES.nullNode();
    }
    if (LITERAL_TAGS.contains(tag)) {
      try {
        JsonNode literal = Json.parseText(text);
        return variables -> literal;
      } catch (MalformedMessageException e) {
        throw source.createError("expected a JSON number or boolean", "put quotes around a string");
      }
    }
    return parseTemplate(source, text)::renderJson;
  }
}
