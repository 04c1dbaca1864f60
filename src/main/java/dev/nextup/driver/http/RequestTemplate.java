package dev.nextup.driver.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nextup.driver.protocol.Json;
import java.net.URLEncoder;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP request with placeholders. A query parameter, header or body key is omitted if its
 * placeholder has no value.
 *
 * @param body maps the variables to the JSON body
 * @param variableNames the variables that the placeholders refer to
 */
record RequestTemplate(
    String method,
    Template path,
    List<Template> queryParameters,
    Map<String, Template> headers,
    @Nullable UnaryOperator<JsonNode> body,
    Set<String> variableNames) {
  /** A request without placeholders. {@code target} is relative to the base URL. */
  record Request(String method, String target, Map<String, String> headers, @Nullable String body) {
    Request withTarget(String newTarget) {
      return new Request(method, newTarget, headers, body);
    }

    /** Formats this request for messages, which never show headers. */
    String formatRequest() {
      return method + " " + target + (body == null ? "" : " " + body);
    }
  }

  /** Returns the request, or null if a placeholder in the path has no value. */
  @Nullable Request renderRequest(JsonNode variables) {
    String renderedPath = path.renderText(variables, RequestTemplate::encodeUrlComponent);
    if (renderedPath == null) {
      return null;
    }
    String query =
        queryParameters.stream()
            .map(parameter -> parameter.renderText(variables, RequestTemplate::encodeUrlComponent))
            .filter(Objects::nonNull)
            .collect(Collectors.joining("&"));
    var renderedHeaders = new LinkedHashMap<String, String>();
    headers.forEach(
        (name, template) -> {
          String value = template.renderText(variables, RequestTemplate::encodeHeaderValue);
          if (value != null) {
            renderedHeaders.put(name, value);
          }
        });
    JsonNode json = body == null ? Json.NODES.missingNode() : body.apply(variables);
    return new Request(
        method,
        query.isEmpty() ? renderedPath : renderedPath + "?" + query,
        renderedHeaders,
        json.isMissingNode() ? null : Json.formatNode(json));
  }

  static String encodeUrlComponent(String text) {
    String encoded = URLEncoder.encode(text, UTF_8).replace("+", "%20");
    return text.equals(".") || text.equals("..") ? encoded.replace(".", "%2E") : encoded;
  }

  /** Percent-encodes the bytes that are not printable ASCII, which a header cannot carry. */
  static String encodeHeaderValue(String text) {
    var encoded = new StringBuilder();
    for (byte octet : text.getBytes(UTF_8)) {
      if (octet >= ' ' && octet <= '~') {
        encoded.append((char) octet);
      } else {
        encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(octet));
      }
    }
    return encoded.toString();
  }
}
