package dev.nextup.editor;

import dev.nextup.gherkin.ExamplesRow;
import dev.nextup.interpreter.Recording;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.Diagnostic.TextEdit;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.model.EngineResult;
import dev.nextup.report.FileResult;
import dev.nextup.rules.Verdict;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The occurrences of one job, person, model or device. Its scope is its scenario or outline, or the
 * whole file if a background names it.
 */
public final class SymbolReferences {
  private final EditorDocument document;
  private final NameOccurrence selected;
  private final Name symbol;
  private final NameOccurrence definition;

  /** The occurrences of every name in the scope. */
  private final List<NameOccurrence> scope;

  private SymbolReferences(
      EditorDocument document,
      Scenario scenario,
      NameOccurrence selected,
      List<NameOccurrence> scenarioNames) {
    this.document = document;
    this.selected = selected;
    symbol =
        scenarioNames.stream()
            .map(other -> new Name(SymbolKind.MODEL, other.name().text()))
            .filter(model -> selected.refersTo(model) && selected.isPluralOf(model))
            .findFirst()
            .orElseGet(() -> resolveKind(selected.name(), scenarioNames));
    definition =
        scenarioNames.stream().filter(name -> name.refersTo(symbol)).findFirst().orElse(selected);
    boolean isShared = definition.range().line() < scenario.firstLine();
    scope =
        scanScenarios(
            document,
            document.getSyntax().scenarios().stream()
                .filter(other -> isShared || other.firstLine() == scenario.firstLine())
                .toList());
  }

  /** Returns the references of the name at {@code column} of the cursor's line, if there is one. */
  public static Optional<SymbolReferences> findReferences(EditorCursor cursor, int column) {
    EditorDocument document = cursor.getDocument();
    return cursor
        .getScenario()
        .flatMap(
            scenario -> {
              List<NameOccurrence> names = scanScenarios(document, List.of(scenario));
              return names.stream()
                  .filter(name -> name.containsPosition(cursor.getLine(), column))
                  .findFirst()
                  .map(selected -> new SymbolReferences(document, scenario, selected, names));
            });
  }

  /** Returns the occurrences in order of execution, with those of a background once. */
  private static List<NameOccurrence> scanScenarios(
      EditorDocument document, List<Scenario> scenarios) {
    var occurrences = new ArrayList<NameOccurrence>();
    var scannedBackgroundLines = new HashSet<Integer>();
    for (Scenario scenario : scenarios) {
      List<Step> background = scenario.background();
      for (Step step : background) {
        int firstLine = step.range().line();
        if (scannedBackgroundLines.add(firstLine)) {
          // A step's table extends to its insertion point.
          int lastLine =
              document
                  .findInsertionPoint(firstLine)
                  .map(InsertionPoint::afterLine)
                  .orElse(firstLine);
          scanLines(document, null, firstLine, lastLine, occurrences);
        }
      }
      int lastLine =
          scenario.isExamplesRow() ? scenario.parentLines().getLast() : scenario.lastLine();
      scanLines(
          document,
          document.findExamplesRow(scenario),
          scenario.firstLine(),
          lastLine,
          occurrences);
    }
    return occurrences;
  }

  private static void scanLines(
      EditorDocument document,
      @Nullable ExamplesRow row,
      int firstLine,
      int lastLine,
      List<NameOccurrence> occurrences) {
    for (int line = firstLine; line <= Math.min(lastLine, document.getLineCount()); line++) {
      occurrences.addAll(NameOccurrence.scanLine(document, row, line));
    }
  }

  /** Resolves a name whose position allows several kinds by its other occurrences. */
  private static Name resolveKind(Name name, List<NameOccurrence> occurrences) {
    return SymbolKind.CONCRETE.stream()
        .filter(name.kind()::includesKind)
        .map(kind -> new Name(kind, name.text()))
        .filter(
            candidate ->
                occurrences.stream()
                    .anyMatch(
                        other ->
                            other.name().kind() == candidate.kind() && other.refersTo(candidate)))
        .findFirst()
        .orElse(name);
  }

  /** Returns the range of the occurrence at the cursor. */
  public SourceRange getSelectedRange() {
    return selected.range();
  }

  public String getName() {
    return symbol.text();
  }

  /** Returns the first use, which declares the symbol. */
  public SourceRange getDefinition() {
    return definition.range();
  }

  /** Returns the occurrences in source order. */
  public List<NameOccurrence> listOccurrences() {
    var occurrences =
        new TreeSet<>(
            Comparator.comparing(
                NameOccurrence::range,
                Comparator.comparingInt(SourceRange::line).thenComparingInt(SourceRange::start)));
    scope.stream().filter(name -> name.refersTo(symbol)).forEach(occurrences::add);
    return List.copyOf(occurrences);
  }

  /**
   * Returns the edits that rename the symbol. {@code newText} may be quoted.
   *
   * @throws InvalidInputException if the name is in use, or the result of any step would change
   */
  public List<TextEdit> renameSymbol(String newText) {
    String text = Whitespace.stripWhitespace(newText);
    String newName =
        text.length() > 1 && Names.startsWithQuote(text) && text.endsWith("\"")
            ? Names.parseName(text)
            : Names.normalizeName(text);
    if (newName.isEmpty()) {
      throw createRenameError(newName, "the new name is empty");
    }
    var newSymbol = new Name(symbol.kind(), newName);
    for (NameOccurrence other : scope) {
      int line = other.range().line();
      if (other.refersTo(symbol) && !other.isExact()) {
        throw createRenameError(newName, "line " + line + " has only a part of the name");
      }
      if (other.refersTo(newSymbol) && !other.refersTo(symbol)) {
        throw createRenameError(newName, "line " + line + " already uses that name");
      }
    }
    List<TextEdit> edits =
        listOccurrences().stream()
            .map(name -> name.createEdit(name.isPluralOf(symbol) ? newName + "s" : newName))
            .toList();
    List<ResultShape> shapesBefore = listResultShapes(document);
    List<ResultShape> shapesAfter = listResultShapes(document.applyEdits(edits));
    for (int i = 0; i < shapesBefore.size(); i++) {
      if (i == shapesAfter.size() || !shapesBefore.get(i).equals(shapesAfter.get(i))) {
        throw createRenameError(
            newName, "the result of line " + shapesBefore.get(i).line + " would change");
      }
    }
    return edits;
  }

  /** The parts of a step's result that do not depend on names. */
  private record ResultShape(int line, Class<?> resultType, List<Verdict> verdicts) {}

  private static List<ResultShape> listResultShapes(EditorDocument document) {
    var shapes = new ArrayList<ResultShape>();
    ScenarioDocument syntax = document.getSyntax();
    FileResult.runScenarios(
        syntax,
        syntax.scenarios(),
        Recording.NONE,
        (step, result) -> {
          Cancellation.throwIfCancelled();
          List<Verdict> verdicts = result.results().stream().map(EngineResult::verdict).toList();
          shapes.add(new ResultShape(result.line(), result.getClass(), verdicts));
        });
    return shapes;
  }

  private InvalidInputException createRenameError(String newName, String reason) {
    return new InvalidInputException(
        "cannot rename "
            + Messages.quoteText(symbol.text())
            + " to "
            + Messages.quoteText(newName)
            + ": "
            + reason,
        "");
  }
}
