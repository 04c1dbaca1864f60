package dev.nextup.gherkin;

import dev.nextup.gherkin.Dialect.KeywordKind;
import dev.nextup.gherkin.Dialect.KeywordMatch;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.StepKeyword;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.StepParser;
import dev.nextup.rules.Limit;
import dev.nextup.text.Names;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.IdGenerator;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepArgument;
import io.cucumber.messages.types.PickleStepType;
import io.cucumber.messages.types.PickleTable;
import io.cucumber.messages.types.Source;
import io.cucumber.messages.types.SourceMediaType;
import io.cucumber.messages.types.StepKeywordType;
import io.cucumber.messages.types.TableCell;
import io.cucumber.messages.types.TableRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Parses a .feature file with Gherkin's parser, and converts each pickle to a scenario. */
public final class FeatureFileParser {
  /** Gherkin's parser holds the whole AST and all pickles in memory: about 1 KB for each line. */
  static final long MAX_LINE_COUNT =
      Math.min(Runtime.getRuntime().maxMemory() >> 20, 20_000) * 1000;

  /** Each Examples row holds its own parsed statements: up to 250 bytes for each. */
  static final long MAX_OUTLINE_STATEMENT_COUNT = 4 * MAX_LINE_COUNT;

  private final String file;
  private final NormalizedFeatureSource source;
  private final SyntaxIndex index = new SyntaxIndex();
  private final List<Diagnostic> diagnostics;

  /** Parsed backgrounds, by the id of their last step. Scenarios share these lists. */
  private final Map<String, List<Step>> backgrounds = new HashMap<>();

  private FeatureFileParser(String file, String text) {
    this.file = file;
    source = new NormalizedFeatureSource(file, text);
    diagnostics = new ArrayList<>(source.getDiagnostics());
  }

  /** Parses {@code text}. {@code file} is the name that diagnostics show. */
  public static ScenarioDocument parseDocument(String file, String text) {
    Optional<String> excessLine =
        text.length() > MAX_LINE_COUNT
            ? text.lines().skip(MAX_LINE_COUNT).findFirst()
            : Optional.empty();
    if (excessLine.isPresent()) {
      var error =
          new Diagnostic(
              ErrorCode.LIMIT_EXCEEDED,
              SourceRange.ofLine(file, (int) MAX_LINE_COUNT + 1, excessLine.get()),
              "this file exceeds the limit of "
                  + MAX_LINE_COUNT
                  + " lines for a feature (1,000 for each MB of Java heap)",
              "split it into several files");
      return new ScenarioDocument(file, text, StatementForm.SENTENCE, List.of(), List.of(error));
    }
    var parser = new FeatureFileParser(file, text);
    List<Scenario> scenarios = parser.parseScenarios();
    var firstErrorByLine = new TreeMap<Integer, Diagnostic>();
    parser.diagnostics.forEach(error -> firstErrorByLine.putIfAbsent(error.range().line(), error));
    return new ScenarioDocument(
        file, text, StatementForm.SENTENCE, scenarios, List.copyOf(firstErrorByLine.values()));
  }

  private List<Scenario> parseScenarios() {
    if (exceedsStatementLimit()) {
      diagnostics.add(ScenarioDocument.createStatementLimitError(source.getLine(1)));
      return List.of();
    }
    var scenarios = new ArrayList<Scenario>();
    for (Envelope envelope : parseEnvelopes(file, source.getNormalizedText(), true)) {
      envelope
          .getGherkinDocument()
          .flatMap(GherkinDocument::getFeature)
          .ifPresent(index::addFeature);
      if (index.getOutlineStatementCount() > MAX_OUTLINE_STATEMENT_COUNT) {
        diagnostics.add(
            new Diagnostic(
                ErrorCode.LIMIT_EXCEEDED,
                source.getLine(1),
                "this file's outlines exceed the limit of "
                    + MAX_OUTLINE_STATEMENT_COUNT
                    + " statements (4,000 for each MB of Java heap)",
                "split it into several files"));
        return List.of();
      }
      envelope.getPickle().ifPresent(pickle -> scenarios.add(convertPickle(pickle)));
      envelope
          .getParseError()
          .ifPresent(error -> diagnostics.add(ParseErrorTranslator.translateError(error, source)));
    }
    new OutlineValidator(source, diagnostics).validateFeature(index);
    return scenarios;
  }

  /** Gherkin expands backgrounds and outlines eagerly, so they are counted first. */
  private boolean exceedsStatementLimit() {
    if (!Limit.STATEMENTS.isExceededBy(computeStatementUpperBound())) {
      return false;
    }
    var counter = new SyntaxIndex();
    for (Envelope envelope : parseEnvelopes(file, source.getNormalizedText(), false)) {
      envelope
          .getGherkinDocument()
          .flatMap(GherkinDocument::getFeature)
          .ifPresent(counter::addFeature);
    }
    return Limit.STATEMENTS.isExceededBy(counter.getExpandedStatementCount());
  }

  /** Counts every line as a statement or an Examples row, so that most files are parsed once. */
  private long computeStatementUpperBound() {
    long upperBound = 0;
    long backgroundLineCount = 0;
    long scenarioLineCount = 0;
    KeywordKind section = KeywordKind.FEATURE;
    for (int number = 1; number <= source.getLineCount(); number++) {
      KeywordMatch match = source.getKeyword(number);
      if (match != null && match.kind() != KeywordKind.STEP) {
        section = match.kind();
        if (section == KeywordKind.SCENARIO) {
          scenarioLineCount = 0;
          upperBound += backgroundLineCount;
        }
      } else if (section == KeywordKind.BACKGROUND) {
        backgroundLineCount++;
      } else if (section == KeywordKind.EXAMPLES) {
        upperBound += backgroundLineCount + scenarioLineCount;
      } else {
        scenarioLineCount++;
        upperBound++;
      }
    }
    return upperBound;
  }

  static List<Envelope> parseEnvelopes(String file, String text, boolean includePickles) {
    return parseEnvelopes(file, text, includePickles, new SequentialIdGenerator());
  }

  static List<Envelope> parseEnvelopes(
      String file, String text, boolean includePickles, IdGenerator ids) {
    return GherkinParser.builder()
        .includeSource(false)
        .includePickles(includePickles)
        .idGenerator(ids)
        .build()
        .parse(Envelope.of(new Source(file, text, SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN)))
        .toList();
  }

  private Scenario convertPickle(Pickle pickle) {
    SyntaxIndex.ScenarioPosition position = index.getPosition(pickle.getAstNodeIds().getLast());
    List<PickleStep> steps = pickle.getSteps();
    int backgroundSize = 0;
    while (backgroundSize < steps.size()
        && getAstStep(steps.get(backgroundSize)).getLocation().getLine() < position.firstLine()) {
      backgroundSize++;
    }
    List<PickleStep> background = steps.subList(0, backgroundSize);
    return new Scenario(
        Names.normalizeName(pickle.getName()),
        source.getLine(position.line()),
        position.firstLine(),
        position.lastLine(),
        position.parentLines(),
        pickle.getTags().stream().map(tag -> Names.normalizeName(tag.getName())).toList(),
        background.isEmpty()
            ? List.of()
            : backgrounds.computeIfAbsent(
                getAstStep(background.getLast()).getId(), id -> convertSteps(background)),
        convertSteps(steps.subList(backgroundSize, steps.size())));
  }

  private io.cucumber.messages.types.Step getAstStep(PickleStep step) {
    return index.getStep(step.getAstNodeIds().getFirst());
  }

  private List<Step> convertSteps(List<PickleStep> pickleSteps) {
    var steps = new ArrayList<Step>(pickleSteps.size());
    pickleSteps.forEach(step -> steps.addAll(convertStep(step)));
    return Collections.unmodifiableList(steps);
  }

  private List<Step> convertStep(PickleStep step) {
    var astStep = getAstStep(step);
    SourceRange line = source.getLine(astStep.getLocation().getLine());
    int length = line.end() - line.start();
    SourceRange range =
        replaceContent(line.slice(length - astStep.getText().length(), length), step.getText());
    PickleStepArgument argument = step.getArgument().orElse(null);
    StepKeyword keyword = convertKeyword(step, astStep);
    if (argument == null) {
      return List.of(StepParser.parseStep(range, keyword));
    }
    if (argument.getDataTable().isPresent()) {
      List<TableRow> astRows = astStep.getDataTable().orElseThrow().getRows();
      return List.of(
          StepParser.parseStep(
              range, keyword, convertTable(argument.getDataTable().get(), astRows)));
    }
    long lineNumber = astStep.getDocString().orElseThrow().getLocation().getLine();
    var lines = new ArrayList<SourceRange>();
    for (String content : argument.getDocString().orElseThrow().getContent().lines().toList()) {
      lines.add(replaceContent(source.getLine(++lineNumber), content.strip()));
    }
    return DocStringParser.parseSteps(range, lines);
  }

  private static StepKeyword convertKeyword(
      PickleStep step, io.cucumber.messages.types.Step astStep) {
    StepKeyword keyword =
        switch (step.getType().orElse(PickleStepType.UNKNOWN)) {
          case CONTEXT -> StepKeyword.GIVEN;
          case ACTION -> StepKeyword.WHEN;
          case OUTCOME -> StepKeyword.THEN;
          case UNKNOWN -> StepKeyword.NONE;
        };
    return astStep.getKeywordType().orElse(null) == StepKeywordType.CONJUNCTION
        ? keyword.toContinuation()
        : keyword;
  }

  private List<List<SourceRange>> convertTable(PickleTable table, List<TableRow> astRows) {
    var rows = new ArrayList<List<SourceRange>>();
    for (TableRow astRow : astRows) {
      SourceRange line = source.getLine(astRow.getLocation().getLine());
      var values = table.getRows().get(rows.size()).getCells();
      var row = new ArrayList<SourceRange>();
      for (TableCell cell : astRow.getCells()) {
        row.add(replaceContent(locateCell(line, cell), values.get(row.size()).getValue()));
      }
      rows.add(row);
    }
    return rows;
  }

  static SourceRange locateCell(SourceRange line, TableCell cell) {
    String text = line.lineText();
    long column = cell.getLocation().getColumn().orElse(1L);
    int start =
        text.offsetByCodePoints(
            0, Math.clamp(column - 1, 0, text.codePointCount(0, text.length())));
    int end = Math.min(start + cell.getValue().length(), text.length());
    return new SourceRange(line.file(), line.line(), text, start, end);
  }

  /** Returns {@code range} with {@code content}, in which an outline's values are substituted. */
  private static SourceRange replaceContent(SourceRange range, String content) {
    String text = range.lineText();
    int start = range.start();
    if (range.end() - start == content.length() && text.startsWith(content, start)) {
      return range;
    }
    text = text.substring(0, start) + content + text.substring(range.end());
    return new SourceRange(range.file(), range.line(), text, start, start + content.length());
  }
}
