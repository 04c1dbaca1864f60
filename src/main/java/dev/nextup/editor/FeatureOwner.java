package dev.nextup.editor;

import dev.nextup.gherkin.Dialect.KeywordKind;
import dev.nextup.gherkin.Dialect.KeywordMatch;
import dev.nextup.gherkin.ExamplesRow;
import dev.nextup.gherkin.NormalizedFeatureSource;
import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.List;

/** The provider of the step definitions that a feature uses. A repository may have both kinds. */
public enum FeatureOwner {
  NEXTUP,
  /** The feature has no steps, or one unrecognized step, which may be incomplete. */
  UNKNOWN,
  OTHER;

  private static final int MAX_SAMPLED_STEPS = 50;

  /**
   * Returns {@link #NEXTUP} if half of the first steps in {@code text} are in the short grammar, or
   * more than two thirds parse. Unrelated steps, such as "I add a lamp", can be sentences.
   */
  public static FeatureOwner detectOwner(String text, PhraseSet phrases) {
    var source = new NormalizedFeatureSource("", text);
    var steps = new ArrayList<Step>();
    for (int i = 1; i <= source.getLineCount() && steps.size() < MAX_SAMPLED_STEPS; i++) {
      SourceRange line = source.getLine(i);
      // Includes the steps that a misspelled title turns into a description.
      KeywordMatch match = source.getDialect().matchKeyword(line.lineText(), line.start());
      if (match != null && match.kind() == KeywordKind.STEP) {
        String step = Whitespace.stripWhitespace(line.lineText().substring(match.end()));
        if (!ExamplesRow.PLACEHOLDER.matcher(step).matches()) {
          steps.add(
              StepParser.parseStep(SourceRange.ofLine("", i, ExamplesRow.maskPlaceholders(step))));
        }
      }
    }
    List<Step> unparsed =
        steps.stream().filter(step -> step.statement() instanceof Statement.Unparsed).toList();
    var execution = new ScenarioExecution(null, phrases);
    int minErrorCount = Math.ceilDiv(steps.size(), 3);
    boolean isRecognized =
        2 * unparsed.size() <= steps.size()
            || unparsed.stream()
                    .filter(step -> execution.findSyntaxError(step) != null)
                    .limit(minErrorCount)
                    .count()
                < minErrorCount;
    return isRecognized && !steps.isEmpty() ? NEXTUP : steps.size() <= 1 ? UNKNOWN : OTHER;
  }
}
