package dev.nextup.interpreter.sentence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.printer.Printer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Executes lines, and describes what the last one expands to. */
final class Expansions {
  private Expansions() {}

  /**
   * Returns the results of {@code line} after {@code setUp}, whose lines are separated by
   * semicolons.
   */
  static List<Map.Entry<Step, StepResult>> executeLine(String setUp, String line) {
    var execution = new ScenarioExecution();
    for (String setUpLine :
        setUp.isEmpty() ? List.<String>of() : List.of(setUp.split("(?<!\\\\); "))) {
      execution.executeStep(
          parseLine(setUpLine.replace("\\;", ";")),
          (step, result) ->
              assertThat(result)
                  .isNotInstanceOfAny(StepResult.Invalid.class, StepResult.Failed.class));
    }
    var results = new ArrayList<Map.Entry<Step, StepResult>>();
    execution.executeStep(parseLine(line), (step, result) -> results.add(Map.entry(step, result)));
    return results;
  }

  /**
   * Returns the statements of {@code line}, with "!" before each that fails, or its error's code.
   */
  static String expandLine(String setUp, String line) {
    var statements = new StringJoiner("; ");
    for (Map.Entry<Step, StepResult> entry : executeLine(setUp, line)) {
      if (entry.getValue() instanceof StepResult.Invalid invalid) {
        return invalid.diagnostic().code().name();
      }
      if (!(entry.getValue() instanceof StepResult.Expanded)) {
        statements.add(
            (entry.getValue() instanceof StepResult.Failed ? "!" : "")
                + Printer.SHORT.printStatement(entry.getKey().statement()));
      }
    }
    return statements.toString();
  }

  static Diagnostic getError(String setUp, String line) {
    return ((StepResult.Invalid) executeLine(setUp, line).getLast().getValue()).diagnostic();
  }

  private static Step parseLine(String line) {
    return StepParser.parseStep(SourceRange.ofLine("test", 1, line));
  }
}
