package dev.nextup.editor;

import dev.nextup.editor.StatementEditorService.Completion;
import dev.nextup.interpreter.Interpreter;
import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.interpreter.StepListener;
import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.StepResult.Outcome;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.printer.Printer;
import dev.nextup.model.Checkpoint;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.TraceRow;
import dev.nextup.report.TraceRowBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of a document, and the scenario that it selects. */
public final class EditorCursor {
  /**
   * The state after the step at the cursor.
   *
   * @param line the last executed line
   * @param rows the trace of that step
   * @param canonicalStatements that step in the short form, with its references resolved
   * @param phrase the definition of the phrase that the step matches, if any
   * @param outcomes one state for each distinct race outcome; empty before the first event
   * @param expectationLines the lines to insert after {@code line}, which hold in every outcome
   * @param disabledReason why {@code expectationLines} is empty, if it is
   */
  public record State(
      int line,
      List<TraceRow> rows,
      List<String> canonicalStatements,
      @Nullable SourceRange phrase,
      List<Outcome> outcomes,
      EffectFormatter formatter,
      List<String> expectationLines,
      String disabledReason) {}

  private final EditorDocument document;
  private final List<Scenario> scenarios;
  private final int line;
  private final int scenarioIndex;

  /** On a line that several scenarios share, selects {@code preferredIndex} if it is among them. */
  public EditorCursor(EditorDocument document, int line, int preferredIndex) {
    this.document = document;
    this.line = Math.clamp(line, 1, document.getLineCount() + 1);
    scenarios = document.getSyntax().scenarios();
    scenarioIndex = selectScenario(preferredIndex);
  }

  public EditorDocument getDocument() {
    return document;
  }

  /** Returns the index of the selected scenario, or -1 if the document has none. */
  public int getScenarioIndex() {
    return scenarioIndex;
  }

  public Optional<Scenario> getScenario() {
    return scenarioIndex < 0 ? Optional.empty() : Optional.of(scenarios.get(scenarioIndex));
  }

  public int getLine() {
    return line;
  }

  private int selectScenario(int preferredIndex) {
    int firstMatchIndex = -1;
    int precedingIndex = 0;
    for (int i = 0; i < scenarios.size(); i++) {
      Scenario scenario = scenarios.get(i);
      if (scenario.range().line() == line) {
        return i;
      }
      firstMatchIndex = firstMatchIndex < 0 && containsCursorLine(scenario) ? i : firstMatchIndex;
      precedingIndex = scenario.firstLine() <= line ? i : precedingIndex;
    }
    boolean isBeforeFirstScenario = !scenarios.isEmpty() && line < scenarios.getFirst().firstLine();
    if (preferredIndex < scenarios.size()
        && (isBeforeFirstScenario || containsCursorLine(scenarios.get(preferredIndex)))) {
      return preferredIndex;
    }
    return firstMatchIndex >= 0 || scenarios.isEmpty() ? firstMatchIndex : precedingIndex;
  }

  private boolean containsCursorLine(Scenario scenario) {
    return (scenario.firstLine() <= line && line <= scenario.lastLine())
        || (document.getFeatureSource() != null
            && scenario.background().stream().anyMatch(step -> step.range().line() == line));
  }

  /** Returns whether the cursor's line is executed with several Examples rows. */
  public boolean isInOutline() {
    int firstLine = getScenario().map(Scenario::firstLine).orElse(Integer.MAX_VALUE);
    return firstLine <= line
        && scenarios.stream().filter(other -> other.firstLine() == firstLine).count() > 1;
  }

  /** Returns the completions at {@code column}, including names declared on preceding lines. */
  public Completion completeWord(int column) {
    String text = document.getLine(line).lineText();
    Interpreter interpreter = executeThroughLine(line - 1, StepListener.NONE).getInterpreter();
    return document.completeLine(
        line, text.substring(0, Math.min(column, text.length())), interpreter::getSymbols);
  }

  public State readState() {
    Optional<InsertionPoint> insertionPoint = document.findInsertionPoint(line);
    int lastLine = insertionPoint.map(InsertionPoint::afterLine).orElse(line);
    var results = new ArrayList<StepResult>();
    var canonicalStatements = new ArrayList<String>();
    ScenarioExecution execution =
        executeThroughLine(
            lastLine,
            (step, result) -> {
              if (step.range().line() == line) {
                results.add(result);
                canonicalStatements.addAll(printCanonicalStatements(step, result));
              }
            });
    Interpreter interpreter = execution.getInterpreter();
    ScenarioContext context = interpreter.getContext();
    List<Outcome> outcomes = context.engines().isEmpty() ? List.of() : interpreter.listOutcomes();
    List<Expectation> commonExpectations = findCommonExpectations(outcomes);
    String disabledReason;
    if (outcomes.isEmpty()) {
      disabledReason = "There is no state yet.";
    } else if (isInOutline()) {
      disabledReason = "Each row of examples has its own state.";
    } else if (insertionPoint.isEmpty()) {
      disabledReason = "Move to a step first.";
    } else if (wouldChangeLaterSteps(execution, lastLine, commonExpectations)) {
      disabledReason = "A later sentence would then refer to another name.";
    } else {
      disabledReason = commonExpectations.isEmpty() ? "No list is the same in every outcome." : "";
    }
    var formatter = new EffectFormatter(context.timeStyle(), document.getSyntax().form());
    return new State(
        lastLine,
        new TraceRowBuilder(formatter).buildRows(results),
        canonicalStatements,
        !results.isEmpty() && results.getFirst() instanceof StepResult.Expanded expanded
            ? expanded.phrase()
            : null,
        outcomes,
        formatter,
        disabledReason.isEmpty()
            ? insertionPoint.orElseThrow().formatLines(commonExpectations)
            : List.of(),
        disabledReason);
  }

  private static List<String> printCanonicalStatements(Step step, StepResult result) {
    return switch (result) {
      case StepResult.Invalid invalid -> List.of();
      case StepResult.Expanded expanded -> List.of();
      case StepResult.Executed executed ->
          List.of(Printer.SHORT.printCommand(executed.result().command()));
      case StepResult.Passed passed -> List.of(Printer.SHORT.printStatement(passed.expectation()));
      case StepResult.Failed failed -> List.of(Printer.SHORT.printStatement(failed.expectation()));
      case StepResult other -> Printer.SHORT.printLines(step.statement());
    };
  }

  /** Inserted names can change the antecedent of a later pronoun, such as "she" or "it". */
  private boolean wouldChangeLaterSteps(
      ScenarioExecution execution, int lastLine, List<Expectation> insertedExpectations) {
    Scenario scenario = getScenario().orElseThrow();
    List<Step> laterSteps =
        Stream.concat(scenario.background().stream(), scenario.steps().stream())
            .dropWhile(step -> step.range().line() <= lastLine)
            .toList();
    if (laterSteps.stream().allMatch(StepParser::isShortForm)) {
      return false;
    }
    Checkpoint checkpoint = execution.createCheckpoint();
    List<String> expected = executeSteps(execution, laterSteps);
    checkpoint.restore();
    executeSteps(
        execution,
        insertedExpectations.stream()
            .map(
                statement ->
                    StepParser.parseStep(
                        SourceRange.ofLine("", lastLine, Printer.SHORT.printStatement(statement))))
            .toList());
    return !executeSteps(execution, laterSteps).equals(expected);
  }

  /** Returns the canonical statements that {@code steps} execute. */
  private static List<String> executeSteps(ScenarioExecution execution, List<Step> steps) {
    var statements = new ArrayList<String>();
    for (Step step : steps) {
      Cancellation.throwIfCancelled();
      execution.executeStep(
          step, (part, result) -> statements.addAll(printCanonicalStatements(part, result)));
    }
    return statements;
  }

  private ScenarioExecution executeThroughLine(int lastLine, StepListener listener) {
    ScenarioExecution execution = document.createExecution();
    getScenario()
        .ifPresent(
            scenario ->
                execution.executeSteps(
                    takeSteps(scenario.background(), lastLine),
                    takeSteps(scenario.steps(), lastLine),
                    (step, result) -> {
                      Cancellation.throwIfCancelled();
                      listener.onStep(step, result);
                    }));
    return execution;
  }

  private static List<Step> takeSteps(List<Step> steps, int lastLine) {
    return steps.stream().takeWhile(step -> step.range().line() <= lastLine).toList();
  }

  private static List<Expectation> findCommonExpectations(List<Outcome> outcomes) {
    var commonExpectations =
        new ArrayList<Expectation>(
            outcomes.isEmpty() ? List.of() : outcomes.getFirst().listExpectations());
    outcomes.stream()
        .skip(1)
        .forEach(outcome -> commonExpectations.retainAll(outcome.listExpectations()));
    return commonExpectations;
  }
}
