package dev.nextup.repl;

import static java.util.stream.Collectors.joining;

import dev.nextup.driver.Verb;
import dev.nextup.gherkin.FeatureFileParser;
import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.interpreter.StepResult;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.StepKeyword;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.phrase.Phrase;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.language.printer.Printer;
import dev.nextup.loader.ScenarioFileParser;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Converts the lines of a .scenario file to a feature with the same results. */
final class GherkinWriter {
  /**
   * The rewrite level of a line. Each level is tried only if the previous level changes a result.
   */
  private enum Style {
    SENTENCES,
    KEYWORDS,
    BULLETS
  }

  private final List<SourceRange> lines;
  private final List<SourceRange> phrases;
  private final String title;
  private final Map<Integer, List<StepResult>> resultsByLine = new HashMap<>();
  private final List<String> expectedResults;

  /**
   * Creates a writer for the feature {@code file}, whose phrase file defines {@code filePhrases}.
   */
  GherkinWriter(String file, List<SourceRange> lines, PhraseSet filePhrases) {
    title = Whitespace.collapseWhitespace(file.replaceAll("(?is).*[/\\\\]|\\.feature$", ""));
    this.lines = lines;
    phrases = filePhrases.getPhrases().stream().map(Phrase::getRange).toList();
    String text = lines.stream().map(SourceRange::lineText).collect(joining("\n"));
    expectedResults = executeDocument(ScenarioFileParser.parseDocument(title, text), resultsByLine);
  }

  /**
   * Returns the text of the feature.
   *
   * @throws InvalidInputException if no feature has the same results
   */
  String writeFeature() {
    for (Style style : Style.values()) {
      String text = formatFeature(style);
      ScenarioDocument feature = FeatureFileParser.parseDocument(title, text);
      if (feature.diagnostics().isEmpty()
          && executeDocument(feature, new HashMap<>()).equals(expectedResults)) {
        return text;
      }
    }
    throw new InvalidInputException(
        "the lines would have other results as Gherkin", "use a file name that ends in .scenario");
  }

  /** Returns the statements that {@code document} executes, in the short form. */
  private List<String> executeDocument(
      ScenarioDocument document, Map<Integer, List<StepResult>> results) {
    var statements = new ArrayList<String>();
    for (Scenario scenario : document.scenarios()) {
      var scenarioResults = new HashMap<Integer, List<StepResult>>();
      new ScenarioExecution(null, PhraseSet.of(phrases))
          .executeSteps(
              scenario.background(),
              scenario.steps(),
              (step, result) -> {
                scenarioResults
                    .computeIfAbsent(step.range().line(), line -> new ArrayList<>())
                    .add(result);
                if (!(result instanceof StepResult.Expanded)) {
                  statements.add(
                      result.getClass().getSimpleName()
                          + Printer.SHORT.printStatement(step.statement()));
                }
              });
      results.putAll(scenarioResults);
    }
    return statements;
  }

  private String formatFeature(Style style) {
    var text = new StringBuilder("Feature: " + title + "\n");
    boolean hasTitles =
        lines.stream().anyMatch(line -> LineKind.of(line.lineText()) == LineKind.TITLE);
    String heading = hasTitles ? "Background:" : "Scenario: " + title;
    String lastKeyword = "";
    for (int i = 0; i < lines.size(); i++) {
      SourceRange line = lines.get(i);
      LineKind kind = LineKind.of(line.lineText());
      if (kind == LineKind.TITLE) {
        text.append("\n  Scenario: ").append(LineKind.parseTitle(line)).append('\n');
        heading = "";
        lastKeyword = "";
      } else if (kind == LineKind.STATEMENT) {
        text.append(heading.isEmpty() ? "" : "\n  " + heading + "\n");
        heading = "";
        Step step = StepParser.parseStep(line);
        String keyword = selectKeyword(step, resultsByLine.getOrDefault(i + 1, List.of()), style);
        boolean isRepeated = keyword.equals(lastKeyword) && style == Style.SENTENCES;
        text.append("    ")
            .append(isRepeated ? "And" : keyword)
            .append(' ')
            .append(formatStep(step, style))
            .append('\n');
        lastKeyword = keyword.equals("And") ? lastKeyword : keyword;
      } else if (!line.getContent().isEmpty()) {
        text.append("    ").append(line.getContent()).append('\n');
      }
    }
    return text.toString();
  }

  private static String selectKeyword(Step step, List<StepResult> results, Style style) {
    if (step.keyword() != StepKeyword.NONE) {
      return step.keyword().getEnglishWord();
    }
    if (style == Style.BULLETS) {
      return "*";
    }
    List<StepResult> executed =
        results.stream().filter(result -> !(result instanceof StepResult.Expanded)).toList();
    if (executed.stream()
        .allMatch(
            result -> result instanceof StepResult.Passed || result instanceof StepResult.Failed)) {
      return "Then";
    }
    boolean isSetupStep =
        executed.stream()
            .allMatch(
                result ->
                    result instanceof StepResult.Configured
                        || (result instanceof StepResult.Executed event
                            && event.result().command().verb() == Verb.STOCK));
    return isSetupStep ? "Given" : "When";
  }

  /** Preserves the source text of a sentence, and of a line that has a comment. */
  private static String formatStep(Step step, Style style) {
    String text = step.range().getContent();
    return style == Style.SENTENCES && StepParser.isShortForm(step) && !text.contains("#")
        ? Printer.of(StatementForm.SENTENCE).printStatement(step.statement())
        : text;
  }
}
