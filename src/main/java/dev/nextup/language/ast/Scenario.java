package dev.nextup.language.ast;

import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Whitespace;
import java.util.List;

/**
 * A scenario from a .scenario or .feature file.
 *
 * @param range its title line or, for an outline, its Examples row
 * @param firstLine the first line of its definition
 * @param lastLine the last line of its definition; {@link Integer#MAX_VALUE} if it has no title
 * @param parentLines the lines of the enclosing Feature, Rule and Examples titles
 * @param background the shared steps, which run first
 * @param steps its own steps
 */
public record Scenario(
    String title,
    SourceRange range,
    int firstLine,
    int lastLine,
    List<Integer> parentLines,
    List<String> tags,
    List<Step> background,
    List<Step> steps) {

  /** Returns false for a file with no title line, which is one scenario named after the file. */
  public boolean isTitled() {
    return lastLine != Integer.MAX_VALUE;
  }

  public boolean isExamplesRow() {
    return isTitled() && range.line() > firstLine;
  }

  /** Returns the title and, because the rows of an outline share one, any row's values. */
  public String formatTitleWithValues() {
    return isExamplesRow()
        ? title + " " + Whitespace.collapseWhitespace(range.getContent())
        : title;
  }

  public int countSteps() {
    return background.size() + steps.size();
  }
}
