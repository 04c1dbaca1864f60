package dev.nextup.gherkin;

import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableCell;
import io.cucumber.messages.types.TableRow;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;

/** Reports the placeholders and Examples values that Gherkin would silently leave unused. */
final class OutlineValidator {

  private final NormalizedFeatureSource source;
  private final List<Diagnostic> diagnostics;
  private final Set<String> definedPlaceholders = new HashSet<>();

  OutlineValidator(NormalizedFeatureSource source, List<Diagnostic> diagnostics) {
    this.source = source;
    this.diagnostics = diagnostics;
  }

  void validateFeature(SyntaxIndex index) {
    index.getScenarios().forEach(this::validateScenario);
    for (SourceRange placeholder : findPlaceholders(index.getBackgroundSteps())) {
      if (definedPlaceholders.contains(placeholder.getContent())) {
        reportError(
            placeholder,
            "placeholder " + placeholder.getContent() + " is not replaced in a Background",
            "move the step into the outline");
      }
    }
  }

  private void validateScenario(Scenario scenario) {
    if (scenario.getExamples().isEmpty()
        && !source.getDialect().isOutlineKeyword(scenario.getKeyword())) {
      return;
    }
    List<SourceRange> placeholders = findPlaceholders(scenario.getSteps());
    if (scenario.getExamples().isEmpty() && !placeholders.isEmpty()) {
      reportError(
          placeholders.getFirst(),
          "placeholder "
              + placeholders.getFirst().getContent()
              + " has no value: the outline has no Examples",
          "add an Examples: table with a column for each placeholder");
    }
    scenario.getExamples().forEach(examples -> validateExamples(examples, placeholders));
  }

  private void validateExamples(Examples examples, List<SourceRange> placeholders) {
    if (examples.getTableBody().isEmpty()) {
      reportError(
          source.getLine(examples.getLocation().getLine()),
          "the Examples table has no rows, so the outline would not run",
          "add a header row and at least one row of values");
      return;
    }
    TableRow header = examples.getTableHeader().orElseThrow();
    SourceRange headerLine = source.getLine(header.getLocation().getLine());
    var columns = new LinkedHashSet<String>();
    for (TableCell cell : header.getCells()) {
      if (!cell.getValue().isEmpty() && !columns.add("<" + cell.getValue() + ">")) {
        reportError(
            FeatureFileParser.locateCell(headerLine, cell),
            "duplicate Examples column " + Messages.quoteText(cell.getValue()),
            "rename or remove it; only the first column with a name is used");
      }
    }
    definedPlaceholders.addAll(columns);
    if (placeholders.isEmpty()) {
      reportError(
          headerLine,
          "no step uses a column of this Examples table",
          "write a column's name in a step as a placeholder, such as "
              + columns.stream().findFirst().orElse("<name>"));
    }
    for (SourceRange placeholder : placeholders) {
      String text = placeholder.getContent();
      if (!columns.contains(text)) {
        reportError(
            placeholder,
            "placeholder "
                + text
                + " has no column in the Examples table at line "
                + headerLine.line(),
            SpellingSuggester.suggestOrElse(
                text, columns, "add the column, or correct the placeholder"));
      }
    }
  }

  /** Searches the steps' text, tables and doc strings, but not comment lines. */
  private List<SourceRange> findPlaceholders(Collection<Step> steps) {
    var placeholders = new ArrayList<SourceRange>();
    for (Step step : steps) {
      int lastLine = SyntaxIndex.findLastLine(step);
      for (long number = step.getLocation().getLine(); number <= lastLine; number++) {
        SourceRange line = source.getLine(number);
        Matcher matcher = ExamplesRow.PLACEHOLDER.matcher(line.getContent());
        while (LineKind.of(line.lineText()) != LineKind.BLANK && matcher.find()) {
          placeholders.add(line.slice(matcher.start(), matcher.end()));
        }
      }
    }
    return placeholders;
  }

  private void reportError(SourceRange range, String message, String hint) {
    diagnostics.add(new Diagnostic(ErrorCode.FEATURE_STRUCTURE, range, message, hint));
  }
}
