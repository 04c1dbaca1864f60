package dev.nextup.editor;

import dev.nextup.editor.DocumentAnalysis.ExecutedStep;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.StepResult;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.TraceRow;
import dev.nextup.report.TraceRowBuilder;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The outcome of each line. A line whose outcome differs between scenarios has none. */
final class LineOutcomes {
  private static final int MAX_LENGTH = 100;

  private record LineResults(List<StepResult> results, EffectFormatter formatter) {}

  private final NavigableMap<Integer, LineResults> resultsByLine = new TreeMap<>();
  private final NavigableMap<Integer, String> statusByRow = new TreeMap<>();

  void addScenario(ScenarioResult scenario, List<ExecutedStep> steps, EffectFormatter formatter) {
    var scenarioResults = new HashMap<Integer, List<StepResult>>();
    for (ExecutedStep step : steps) {
      StepResult result = step.result();
      if (!result.results().isEmpty() || !result.dueEffects().isEmpty()) {
        scenarioResults.computeIfAbsent(result.line(), line -> new ArrayList<>(1)).add(result);
      }
    }
    scenarioResults.forEach(
        (line, results) ->
            resultsByLine.merge(
                line,
                new LineResults(results, formatter),
                (first, second) ->
                    first.results.equals(second.results)
                        ? first
                        : new LineResults(List.of(), formatter)));
    if (scenario.scenario().isExamplesRow() && scenario.isPassed()) {
      statusByRow.put(scenario.scenario().range().line(), "passed");
    }
  }

  Map<Integer, String> formatOutcomes(int firstLine, int lastLine) {
    if (firstLine > lastLine) {
      return Map.of();
    }
    var outcomes = new TreeMap<>(statusByRow.subMap(firstLine, true, lastLine, true));
    resultsByLine
        .subMap(firstLine, true, lastLine, true)
        .forEach(
            (line, lineResults) -> {
              if (!lineResults.results.isEmpty()) {
                outcomes.put(line, formatOutcome(lineResults));
              }
            });
    return outcomes;
  }

  private static String formatOutcome(LineResults line) {
    Cancellation.throwIfCancelled();
    var outcome = new StringBuilder();
    for (TraceRow row : new TraceRowBuilder(line.formatter).buildRows(line.results)) {
      for (TraceRow.Detail detail : row.details()) {
        if (detail.label().isEmpty() && outcome.length() <= MAX_LENGTH) {
          boolean followsColon = !outcome.isEmpty() && outcome.charAt(outcome.length() - 1) == ':';
          outcome.append(outcome.isEmpty() ? "" : followsColon ? " " : "; ").append(detail.text());
        }
      }
    }
    return Messages.truncateText(outcome.toString(), MAX_LENGTH);
  }
}
