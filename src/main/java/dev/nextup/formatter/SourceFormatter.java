package dev.nextup.formatter;

import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.ScenarioRunner;
import dev.nextup.interpreter.StepListener;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.printer.Printer;
import dev.nextup.text.Encodings;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Formats the text of one file. Preserves comments, wording, line endings and byte-order mark. */
public final class SourceFormatter {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final Pattern LINE_ENDING = Pattern.compile("\r\n|[\r\n]");

  /** The result of formatting. */
  public sealed interface Result {}

  public record Formatted(String text) implements Result {}

  /** The text has errors, so its structure is not known. */
  public record Rejected(List<Diagnostic> diagnostics) implements Result {}

  private SourceFormatter() {}

  /** Formats {@code text}, and verifies that {@code parser} reads the same scenarios from it. */
  public static Result formatText(String text, Function<String, ScenarioDocument> parser) {
    ScenarioDocument document = parser.apply(text);
    Semantics semantics = Semantics.of(document);
    String prefix = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    String content = text.substring(prefix.length());
    List<String> lines = content.lines().toList();
    if (!semantics.errors.isEmpty()) {
      return new Rejected(semantics.errors);
    }
    // Decoding has replaced the invalid bytes, so writing the text would lose them.
    for (int i = 0; i < lines.size(); i++) {
      if (Encodings.findInvalidCharacter(lines.get(i)) >= 0) {
        return rejectText(
            SourceRange.ofLine(document.file(), i + 1, lines.get(i)),
            Encodings.INVALID_TEXT_ERROR,
            Encodings.UTF_8_HINT);
      }
    }
    List<FormattedLine> formattedLines =
        document.form() == StatementForm.SENTENCE
            ? new FeatureLayout(text, lines).formatLines()
            : lines.stream().map(SourceFormatter::formatScenarioLine).toList();
    List<String> lineEndings =
        LINE_ENDING.matcher(content).results().map(match -> match.group()).toList();
    String formatted = prefix + joinLines(formattedLines, lineEndings);
    int line =
        formatted.equals(text)
            ? 0
            : semantics.findChangedLine(Semantics.of(parser.apply(formatted)));
    return line == 0
        ? new Formatted(formatted)
        : rejectText(
            SourceRange.ofLine(document.file(), line, lines.get(line - 1)),
            "formatting would change the meaning of the text at this line",
            "correct its spacing and keywords by hand");
  }

  private static Rejected rejectText(SourceRange range, String problem, String hint) {
    return new Rejected(List.of(new Diagnostic(ErrorCode.SYNTAX, range, problem, hint)));
  }

  private static FormattedLine formatScenarioLine(String line) {
    String content = Whitespace.stripWhitespace(line);
    return switch (LineKind.of(content)) {
      case BLANK -> FormattedLine.of(0, content, false);
      case STATEMENT -> FormattedLine.of(0, StatementSpacing.normalizeSpacing(content), false);
      case TITLE -> FormattedLine.of(0, Whitespace.collapseWhitespace(content), true);
    };
  }

  /** Collapses consecutive blank lines, inserts one before each section, and trims both ends. */
  private static String joinLines(List<FormattedLine> lines, List<String> lineEndings) {
    var blankLineIndexes = new BitSet();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).text().isEmpty()) {
        blankLineIndexes.set(i + 1);
      } else if (lines.get(i).startsSection()) {
        int firstIndex = i;
        while (firstIndex > 0 && lines.get(firstIndex - 1).text().stripLeading().startsWith("#")) {
          firstIndex--;
        }
        blankLineIndexes.set(firstIndex);
      }
    }
    var text = new StringBuilder();
    String ending = "\n";
    for (int i = 0; i < lines.size(); i++) {
      if (!lines.get(i).text().isEmpty()) {
        text.append(blankLineIndexes.get(i) && !text.isEmpty() ? ending : "");
        ending = i < lineEndings.size() ? lineEndings.get(i) : ending;
        text.append(lines.get(i).text()).append(ending);
      }
    }
    return text.toString();
  }

  /**
   * The statements that a document executes. They require execution, because a sentence's expansion
   * depends on the preceding steps.
   *
   * @param statements each scenario's tags, and then its statements in the short form
   * @param lines the source line of each entry of {@code statements}
   */
  private record Semantics(List<String> statements, List<Integer> lines, List<Diagnostic> errors) {
    static Semantics of(ScenarioDocument document) {
      var statements = new ArrayList<String>();
      var lines = new ArrayList<Integer>();
      StepListener listener =
          (step, result) -> {
            if (!(step.statement() instanceof Statement.Unparsed
                || result instanceof StepResult.Expanded)) {
              statements.add(Printer.SHORT.printStatement(step.statement()));
              lines.add(step.range().line());
            }
          };
      var runner = new ScenarioRunner(document, document.scenarios(), Recording.NONE, listener);
      for (Scenario scenario : document.scenarios()) {
        statements.add(scenario.tags().toString());
        lines.add(scenario.range().line());
        runner.runScenario(scenario);
      }
      return new Semantics(statements, lines, runner.getDiagnostics());
    }

    /** Returns the first line that {@code other} executes differently, or 0 if there is none. */
    int findChangedLine(Semantics other) {
      for (int i = 0; i < statements.size(); i++) {
        if (i == other.statements.size() || !statements.get(i).equals(other.statements.get(i))) {
          return lines.get(i);
        }
      }
      return other.errors.isEmpty() && other.statements.size() == statements.size() ? 0 : 1;
    }
  }
}
