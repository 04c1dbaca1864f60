package dev.nextup.driver.http;

import dev.nextup.driver.protocol.Json;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Removes header values and environment variables from text, in case a service echoes them. */
final class Redactor {
  private static final String REPLACEMENT = "***";

  /** A shorter value, such as the 2 of an API version, is removed only as a whole word. */
  private static final int MIN_SUBSTRING_LENGTH = 6;

  /** Longest first, because one secret may contain another. */
  private final Set<String> secrets =
      new TreeSet<>(
          Comparator.comparingInt(String::length)
              .reversed()
              .thenComparing(Comparator.naturalOrder()));

  /** Adds {@code value}, in each encoding that may occur in a request or response. */
  void addSecret(String value) {
    if (!value.isBlank()) {
      String json = Json.formatNode(Json.NODES.textNode(value));
      String escaped = json.substring(1, json.length() - 1);
      secrets.add(value.strip());
      secrets.add(escaped);
      secrets.add(escaped.replace("/", "\\/"));
      secrets.add(RequestTemplate.encodeUrlComponent(value));
      secrets.add(RequestTemplate.encodeHeaderValue(value));
    }
  }

  String redactText(String text) {
    String redacted = text;
    for (String secret : secrets) {
      if (secret.length() >= MIN_SUBSTRING_LENGTH) {
        redacted = redacted.replace(secret, REPLACEMENT);
      } else if (redacted.contains(secret)) {
        redacted =
            redacted.replaceAll("(?<![\\w-])" + Pattern.quote(secret) + "(?![\\w-])", REPLACEMENT);
      }
    }
    return redacted;
  }
}
