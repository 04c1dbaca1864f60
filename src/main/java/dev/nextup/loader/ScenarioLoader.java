package dev.nextup.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.gherkin.FeatureFileParser;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.phrase.Phrase;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.rules.Limit;
import dev.nextup.text.Names;
import dev.nextup.text.SpellingSuggester;
import dev.nextup.text.Whitespace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Loads .scenario and .feature files. */
public final class ScenarioLoader {
  /** The argument that denotes standard input. */
  public static final String STANDARD_INPUT = "-";

  private ScenarioLoader() {}

  /** Reads a file, or {@code standardInput} if {@code file} is "-". */
  public static ScenarioDocument loadDocument(String file, InputStream standardInput) {
    if (file.equals(STANDARD_INPUT)) {
      return addPhrases(
          parseDocument("stdin", readText("stdin", standardInput)), findPhraseFile(Path.of("")));
    }
    return addPhrases(
        parseDocument(file, readText(file)),
        findPhraseFile(InvalidInputException.parsePath(file).resolveSibling(".")));
  }

  /** Returns the phrase file in {@code directory} or in its nearest ancestor that has one. */
  public static @Nullable Path findPhraseFile(Path directory) {
    Path relative = directory;
    for (Path absolute = directory.toAbsolutePath().normalize();
        absolute != null;
        absolute = absolute.getParent()) {
      if (Files.isRegularFile(absolute.resolve(PhraseSet.FILE_NAME))) {
        return relative.resolve(PhraseSet.FILE_NAME).normalize();
      }
      relative = relative.resolve("..");
    }
    return null;
  }

  /** Reads {@code phraseFile}, if there is one, and adds its errors to {@code diagnostics}. */
  public static PhraseSet loadPhrases(@Nullable Path phraseFile, List<Diagnostic> diagnostics) {
    return phraseFile == null
        ? PhraseSet.EMPTY
        : PhraseSet.parseFile(phraseFile.toString(), readText(phraseFile.toString()), diagnostics);
  }

  /**
   * Returns {@code document} with the phrases and the errors of {@code phraseFile}, if there is
   * one.
   */
  public static ScenarioDocument addPhrases(ScenarioDocument document, @Nullable Path phraseFile) {
    if (phraseFile == null) {
      return document;
    }
    var diagnostics = new ArrayList<>(document.diagnostics());
    List<SourceRange> phrases =
        loadPhrases(phraseFile, diagnostics).getPhrases().stream().map(Phrase::getRange).toList();
    return new ScenarioDocument(
        document.file(),
        document.text(),
        document.form(),
        document.scenarios(),
        diagnostics,
        phrases);
  }

  /** Parses {@code text} by the extension of {@code name} or, with neither one, by its header. */
  public static ScenarioDocument parseDocument(String name, String text) {
    boolean isFeature = isFeature(name) || (!isScenario(name) && hasFeatureHeader(text));
    return isFeature
        ? FeatureFileParser.parseDocument(name, text)
        : ScenarioFileParser.parseDocument(name, text);
  }

  /** Reads {@code file} as UTF-8, up to {@link Limit#FILE_BYTES}. */
  public static String readText(String file) {
    try (InputStream in = Files.newInputStream(InvalidInputException.parsePath(file))) {
      return readText(file, in);
    } catch (IOException e) {
      throw InvalidInputException.createIoError("read", file, e);
    }
  }

  /** Reads {@code in} as UTF-8, up to {@link Limit#FILE_BYTES}. */
  public static String readText(String name, InputStream in) {
    try {
      byte[] bytes = in.readNBytes((int) Limit.FILE_BYTES.getMax() + 1);
      if (Limit.FILE_BYTES.isExceededBy(bytes.length)) {
        throw new InvalidInputException(
            Limit.FILE_BYTES.formatError(name), "split it into several files");
      }
      return new String(bytes, UTF_8);
    } catch (IOException e) {
      throw InvalidInputException.createIoError("read", name, e);
    }
  }

  public static boolean isFeature(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".feature");
  }

  public static boolean isScenario(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".scenario");
  }

  private static boolean hasFeatureHeader(String text) {
    for (String line : (Iterable<String>) text.lines()::iterator) {
      String compactLine = Names.foldCase(Whitespace.collapseWhitespace(line).replace(" ", ""));
      // A misspelled header counts, so that the feature parser suggests the keyword.
      String label = compactLine.substring(0, compactLine.indexOf(':') + 1);
      if (label.equals("#language:")
          || (!label.startsWith("#")
              && SpellingSuggester.findClosest(label, List.of("feature:")).isPresent())) {
        return true;
      }
      if (LineKind.of(line) != LineKind.BLANK && !compactLine.startsWith("@")) {
        return false;
      }
    }
    return false;
  }
}
