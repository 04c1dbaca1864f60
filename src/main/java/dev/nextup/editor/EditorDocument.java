package dev.nextup.editor;

import dev.nextup.editor.StatementEditorService.Completion;
import dev.nextup.gherkin.ExamplesRow;
import dev.nextup.gherkin.NormalizedFeatureSource;
import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.SemanticToken;
import dev.nextup.language.phrase.PhraseSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One version of a text that is being edited, and its parse. Line numbers start at 1. */
public final class EditorDocument {

  private final List<String> lines;
  private final ScenarioDocument syntax;
  private final @Nullable FeatureEditorService featureService;
  private final PhraseFile phraseFile;

  /** The phrases defined in {@link #phraseFile} or in this document, for highlighting. */
  private final PhraseSet phrases;

  /** Parses {@code text} by the extension of {@code file} or, without one, by its header. */
  public EditorDocument(String file, String text, PhraseFile phraseFile) {
    this.phraseFile = phraseFile;
    // The parsers skip a byte-order mark, but an editor counts it as a column.
    String content = text.startsWith("\uFEFF") ? " " + text.substring(1) : text;
    lines = content.lines().toList();
    syntax =
        PhraseFile.isPhraseFile(file)
            ? new ScenarioDocument(
                file,
                text,
                StatementForm.SHORT,
                List.of(),
                PhraseFile.parseText(file, content).diagnostics())
            : phraseFile.parseDocument(file, content);
    PhraseSet allPhrases = phraseFile.phrases();
    for (String line : lines) {
      allPhrases = addDefinition(allPhrases, line);
    }
    phrases = allPhrases;
    featureService =
        syntax.form() == StatementForm.SENTENCE
            ? new FeatureEditorService(file, content, phrases)
            : null;
  }

  /** Returns {@code phrases} and any valid phrase that {@code line} defines. */
  private static PhraseSet addDefinition(PhraseSet phrases, String line) {
    int start = line.contains("=>") ? line.indexOf(LineKind.PHRASE_KEYWORD + " ") : -1;
    try {
      return start >= 0 && LineKind.of(line) == LineKind.STATEMENT
          ? phrases.withDefinition(SourceRange.ofLine("", 1, line.substring(start)))
          : phrases;
    } catch (InvalidStatementException reportedByExecution) {
      return phrases;
    }
  }

  /** Returns an execution on the engines, with the phrases of the phrase file. */
  ScenarioExecution createExecution() {
    return new ScenarioExecution(null, phraseFile.phrases());
  }

  public ScenarioDocument getSyntax() {
    return syntax;
  }

  public int getLineCount() {
    return lines.size();
  }

  /** Returns the trimmed range of a line, which is empty past the end of the text. */
  public SourceRange getLine(int lineNumber) {
    String line = lineNumber <= lines.size() ? lines.get(lineNumber - 1) : "";
    return SourceRange.ofLine(syntax.file(), lineNumber, line);
  }

  /** Returns the semantic tokens of each line in the inclusive range. */
  public List<List<SemanticToken>> highlightLines(int firstLine, int lastLine) {
    var tokensByLine = new ArrayList<List<SemanticToken>>();
    for (int line = Math.max(1, firstLine); line <= Math.min(lastLine, lines.size()); line++) {
      tokensByLine.add(highlightLine(getLine(line)));
    }
    return tokensByLine;
  }

  List<SemanticToken> highlightLine(SourceRange line) {
    Cancellation.throwIfCancelled();
    try {
      return featureService != null
          ? featureService.highlightLine(line)
          : StatementEditorService.highlightLine(line.lineText(), phrases);
    } catch (InvalidStatementException lineExceedsTokenLimit) {
      return List.of();
    }
  }

  Completion completeLine(
      int lineNumber, String linePrefix, Function<SymbolKind, Collection<String>> getSymbols) {
    return featureService != null
        ? featureService.completeLine(lineNumber, linePrefix, getSymbols)
        : StatementEditorService.completeLine(linePrefix, getSymbols, phrases);
  }

  /** Returns the insertion point after the step at a line; empty outside a list of steps. */
  Optional<InsertionPoint> findInsertionPoint(int lineNumber) {
    return featureService != null
        ? featureService.findInsertionPoint(lineNumber)
        : Optional.of(InsertionPoint.ofPlainLine(getLine(lineNumber)));
  }

  /** Returns the insertion point nearest to a line; empty if there is no list of steps. */
  public Optional<InsertionPoint> findNearestInsertionPoint(int lineNumber) {
    return featureService != null
        ? featureService.findNearestInsertionPoint(lineNumber)
        : findInsertionPoint(lineNumber);
  }

  /** Returns the source of a feature, or null for a .scenario file. */
  @Nullable NormalizedFeatureSource getFeatureSource() {
    return featureService == null ? null : featureService.source;
  }

  /** Returns the Examples row that {@code scenario} is expanded from, if it is. */
  @Nullable ExamplesRow findExamplesRow(Scenario scenario) {
    return featureService != null && scenario.isExamplesRow()
        ? new ExamplesRow(featureService.source, scenario)
        : null;
  }

  /** Returns the document that results from {@code edits}, which are in source order. */
  EditorDocument applyEdits(List<Diagnostic.TextEdit> edits) {
    var editedLines = new ArrayList<>(lines);
    for (Diagnostic.TextEdit edit : edits.reversed()) {
      SourceRange range = edit.range();
      String line = editedLines.get(range.line() - 1);
      editedLines.set(
          range.line() - 1,
          line.substring(0, range.start()) + edit.newText() + line.substring(range.end()));
    }
    return new EditorDocument(syntax.file(), String.join("\n", editedLines), phraseFile);
  }
}
