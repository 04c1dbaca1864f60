package dev.nextup.playground;

import static java.lang.Integer.MAX_VALUE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.editor.EditorCursor;
import dev.nextup.editor.EditorDocument;
import dev.nextup.editor.PhraseFile;
import dev.nextup.io.InvalidInputException;
import dev.nextup.text.Integers;
import dev.nextup.text.Messages;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The query parameters and body of an HTTP request. */
record Request(Map<String, String> parameters, String body) {
  static Request of(@Nullable String query, byte[] body) {
    return new Request(decodeForm(query), new String(body, UTF_8));
  }

  /** Decodes a URL-encoded query or form, preserving field order. */
  static Map<String, String> decodeForm(@Nullable String encoded) {
    var fields = new LinkedHashMap<String, String>();
    for (String field : encoded == null ? new String[0] : encoded.split("&", -1)) {
      String[] parts = field.split("=", 2);
      try {
        fields.put(
            URLDecoder.decode(parts[0], UTF_8),
            parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
      } catch (IllegalArgumentException e) {
        throw new InvalidInputException(
            "invalid URL encoding in field " + Messages.quoteText(field), "");
      }
    }
    return fields;
  }

  int getInteger(String name, int defaultValue) {
    String text = parameters.getOrDefault(name, Integer.toString(defaultValue));
    return (int)
        Integers.requireInteger(
            name, text, 0, MAX_VALUE, problem -> new InvalidInputException(problem, ""));
  }

  /** Parses the body as a document, whose format is detected from its text. */
  EditorDocument parseDocument() {
    return new EditorDocument("draft", body, PhraseFile.NONE);
  }

  EditorCursor createCursor() {
    EditorDocument document = parseDocument();
    return new EditorCursor(
        document, getInteger("line", document.getLineCount()), getInteger("scenario", 0));
  }
}
