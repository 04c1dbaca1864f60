package dev.nextup.driver.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.io.InvalidInputException;
import dev.nextup.text.Encodings;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/**
 * A node of a mapping file. Errors include its position but not the source line, which may contain
 * credentials.
 *
 * @param path the keys that lead to the node, such as {@code operations.claim}
 */
record YamlNode(String file, String path, Node node) {
  static final String QUOTING_HINT = "put quotes around a value that contains {, } or \": \"";

  static final int MAX_FILE_BYTES = 1 << 20;

  /** A recursive alias makes the path grow with each level. */
  private static final int MAX_PATH_LENGTH = 200;

  /** Invalid text that the YAML parser accepts, or rejects with no position or cause. */
  private record InvalidText(Pattern pattern, String problem, String hint) {}

  private static final List<InvalidText> INVALID_TEXTS =
      List.of(
          new InvalidText(
              Pattern.compile("[\\x00\\uFFFD]"),
              Encodings.INVALID_TEXT_ERROR,
              Encodings.UTF_8_HINT),
          new InvalidText(
              Pattern.compile("[\\p{Cc}\\uFFFE\\uFFFF&&[^\\t\\n\\r\\x85]]"),
              "unexpected control character",
              "remove it"),
          new InvalidText(
              Pattern.compile("(?m)(?:^ *+|:)\\u00A0"),
              "YAML does not read a no-break space as a space",
              "replace it with a space"),
          new InvalidText(
              Pattern.compile("(?<!\\\\)\\\\U(?!000|0010)\\p{XDigit}{8}"),
              "this escape sequence is not a Unicode code point",
              "the maximum is \\U0010FFFF"));

  static YamlNode readFile(String file) {
    try (InputStream in = Files.newInputStream(InvalidInputException.parsePath(file))) {
      byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
      if (bytes.length > MAX_FILE_BYTES) {
        throw new InvalidInputException(file + " exceeds the limit of 1 MB for a mapping", "");
      }
      String text = new String(bytes, UTF_8);
      validateText(file, text);
      // The core schema reads True and ~ as other tools do. The default reads them as strings.
      return new Compose(LoadSettings.builder().setSchema(new CoreSchema()).build())
          .composeString(text)
          .map(root -> new YamlNode(file, "", root))
          .orElseThrow(
              () ->
                  new InvalidInputException(
                      file + " is empty", "a mapping has baseUrl, operations and state"));
    } catch (IOException e) {
      throw InvalidInputException.createIoError("read", file, e);
    } catch (MarkedYamlEngineException e) {
      throw new InvalidInputException(
          formatPosition(file, e.getProblemMark()) + "invalid YAML: " + e.getProblem(),
          QUOTING_HINT);
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw new InvalidInputException(file + ": invalid YAML: " + e.getMessage(), "");
    } catch (StackOverflowError e) {
      throw new InvalidInputException(file + ": invalid YAML: it is nested too deeply", "");
    }
  }

  private static void validateText(String file, String text) {
    for (InvalidText invalid : INVALID_TEXTS) {
      Matcher match = invalid.pattern.matcher(text);
      if (match.find()) {
        List<String> lines = text.substring(0, match.end()).lines().toList();
        int column = lines.getLast().codePointCount(0, lines.getLast().length());
        throw new InvalidInputException(
            file + ":" + lines.size() + ":" + column + ": " + invalid.problem, invalid.hint);
      }
    }
  }

  private static String formatPosition(String file, Optional<Mark> mark) {
    return file
        + mark.map(start -> ":" + (start.getLine() + 1) + ":" + (start.getColumn() + 1)).orElse("")
        + ": ";
  }

  InvalidInputException createError(String problem, String hint) {
    return new InvalidInputException(
        formatPosition(file, node.getStartMark()) + (path.isEmpty() ? "" : path + ": ") + problem,
        hint);
  }

  /** Returns the error for {@code name}, which is not one of {@code validNames}. */
  InvalidInputException createUnknownNameError(
      String kind, String name, Collection<String> validNames) {
    return createError(
        "unknown " + kind + " " + Messages.quoteText(name),
        SpellingSuggester.suggestOrElse(
            name, validNames, "expected " + Messages.formatSeries(List.copyOf(validNames), "or")));
  }

  String getText() {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw createError("expected a string", QUOTING_HINT);
  }

  /** Returns the elements of a sequence. Any other node is a sequence of one. */
  List<YamlNode> listElements() {
    return node instanceof SequenceNode sequence
        ? sequence.getValue().stream().map(element -> new YamlNode(file, path, element)).toList()
        : List.of(this);
  }

  Map<String, YamlNode> getEntries() {
    var entries = new LinkedHashMap<String, YamlNode>();
    for (NodeTuple tuple : listTuples()) {
      var keyNode = new YamlNode(file, path, tuple.getKeyNode());
      String key = keyNode.getText();
      if (key.equals("<<") && ((ScalarNode) keyNode.node).isPlain()) {
        throw keyNode.createError(
            "a merge key (<<) is not supported",
            "repeat the keys, or use an alias for the whole value");
      }
      var value =
          new YamlNode(
              file,
              Messages.truncateText(path.isEmpty() ? key : path + "." + key, MAX_PATH_LENGTH),
              tuple.getValueNode());
      if (entries.put(key, value) != null) {
        throw keyNode.createError("duplicate key " + Messages.quoteText(key), "remove one of them");
      }
    }
    return entries;
  }

  /** Returns the entries, each of which must have one of {@code validKeys}. */
  Map<String, YamlNode> getEntries(Collection<String> validKeys) {
    for (NodeTuple tuple : listTuples()) {
      var key = new YamlNode(file, path, tuple.getKeyNode());
      if (!validKeys.contains(key.getText())) {
        throw key.createUnknownNameError("key", key.getText(), validKeys);
      }
    }
    return getEntries();
  }

  Optional<YamlNode> findEntry(String key) {
    return Optional.ofNullable(getEntries().get(key));
  }

  /** Returns the entries of the value of {@code key}, or none if the key is absent. */
  Map<String, YamlNode> getEntriesOf(String key) {
    return findEntry(key).map(YamlNode::getEntries).orElse(Map.of());
  }

  YamlNode requireEntry(String key, String hint) {
    return findEntry(key).orElseThrow(() -> createError("missing key \"" + key + "\"", hint));
  }

  private List<NodeTuple> listTuples() {
    if (node instanceof MappingNode mapping) {
      return mapping.getValue();
    }
    throw createError("expected a YAML mapping", "");
  }
}
