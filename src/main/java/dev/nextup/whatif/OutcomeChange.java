package dev.nextup.whatif;

import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.interpreter.StepResult;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.JsonTrace;
import dev.nextup.report.TraceRow;
import dev.nextup.report.TraceRowBuilder;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A step whose outcome depends on a setting, and its trace lines before and after the override. */
public record OutcomeChange(SourceRange step, List<String> before, List<String> after) {
  /**
   * Executes both scenarios on the engines, and returns the steps that differ.
   *
   * @throws InvalidInputException if a step of {@code changed} is invalid
   */
  public static List<OutcomeChange> compareScenarios(
      Scenario original, Scenario changed, PhraseSet phrases) {
    var execution = new ScenarioExecution(null, phrases);
    Map<SourceRange, List<StepResult>> newResults = executeScenario(changed, execution);
    var formatter =
        new EffectFormatter(
            execution.getInterpreter().getContext().timeStyle(), StatementForm.SHORT);
    var changes = new ArrayList<OutcomeChange>();
    executeScenario(original, new ScenarioExecution(null, phrases))
        .forEach(
            (step, oldResults) -> {
              List<StepResult> results = newResults.getOrDefault(step, List.of());
              if (!results.isEmpty() && results.getLast() instanceof StepResult.Invalid invalid) {
                throw new InvalidInputException(
                    "with that setting, line "
                        + step.line()
                        + " has an error: "
                        + invalid.diagnostic().message(),
                    invalid.diagnostic().hint());
              }
              List<String> before = formatOutcome(oldResults, formatter);
              List<String> after = formatOutcome(results, formatter);
              if (!before.equals(after)) {
                changes.add(new OutcomeChange(step, before, after));
              }
            });
    return changes;
  }

  private static Map<SourceRange, List<StepResult>> executeScenario(
      Scenario scenario, ScenarioExecution execution) {
    var resultsByStep = new LinkedHashMap<SourceRange, List<StepResult>>();
    execution.executeSteps(
        scenario.background(),
        scenario.steps(),
        (step, result) ->
            resultsByStep.computeIfAbsent(step.range(), key -> new ArrayList<>(1)).add(result));
    return resultsByStep;
  }

  private static List<String> formatOutcome(List<StepResult> results, EffectFormatter formatter) {
    var lines = new ArrayList<String>();
    for (TraceRow row : new TraceRowBuilder(formatter).buildRows(results)) {
      if (row.kind() == TraceRow.Kind.PASSED || row.kind() == TraceRow.Kind.FAILED) {
        lines.add(row.kind() == TraceRow.Kind.PASSED ? "holds" : "does not hold");
      }
      String time =
          row.kind() == TraceRow.Kind.DUE ? "at " + formatter.formatTime(row.time()) + ", " : "";
      row.details().stream()
          .filter(detail -> row.kind() != TraceRow.Kind.FAILED || detail.label().equals("actual"))
          .forEach(detail -> lines.add(time + detail.formatWithLabel()));
    }
    return lines;
  }

  public void writeJson(JsonTrace trace) {
    trace.writeObject(
        step.line(),
        "change",
        json -> {
          json.writeStringField("file", step.file());
          json.writeStringField("before", String.join("\n", before));
          json.writeStringField("after", String.join("\n", after));
        });
  }

  /** Returns a heading, and then each change as a diff. */
  public static List<String> formatChanges(List<OutcomeChange> changes) {
    var lines = new ArrayList<String>();
    lines.add(
        changes.isEmpty()
            ? "no outcome changes"
            : "the outcome changes on " + Messages.formatCount(changes.size(), "line"));
    for (OutcomeChange change : changes) {
      lines.add("line " + change.step.line() + ": " + change.step.getContent());
      change.before.forEach(line -> lines.add("  - " + line));
      change.after.forEach(line -> lines.add("  + " + line));
    }
    return lines;
  }
}
