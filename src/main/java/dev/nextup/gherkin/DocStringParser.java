package dev.nextup.gherkin;

import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.parser.StepParser;
import java.util.ArrayList;
import java.util.List;

/** Parses the doc string of a step, for both the feature parser and the Cucumber glue. */
final class DocStringParser {
  private DocStringParser() {}

  /** Parses the {@code lines} of the doc string under {@code this script runs:} as steps. */
  static List<Step> parseSteps(SourceRange step, List<SourceRange> lines) {
    if (!Parser.isScriptStep(step.getContent())) {
      return List.of(
          Step.createInvalid(
              ErrorCode.FEATURE_STRUCTURE,
              step,
              "this step does not take a doc string",
              "only this one does: this script runs:"));
    }
    var steps = new ArrayList<Step>();
    for (SourceRange line : lines) {
      LineKind kind = LineKind.of(line.getContent());
      if (kind == LineKind.TITLE) {
        steps.add(
            Step.createInvalid(
                ErrorCode.FEATURE_STRUCTURE,
                line,
                "a script cannot start another scenario",
                "give it a Scenario of its own"));
      } else if (kind == LineKind.STATEMENT) {
        steps.add(StepParser.parseStep(line));
      }
    }
    return steps;
  }
}
