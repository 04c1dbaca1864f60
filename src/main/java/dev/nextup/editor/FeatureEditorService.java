package dev.nextup.editor;

import dev.nextup.editor.StatementEditorService.Completion;
import dev.nextup.gherkin.Dialect;
import dev.nextup.gherkin.Dialect.KeywordKind;
import dev.nextup.gherkin.Dialect.KeywordMatch;
import dev.nextup.gherkin.ExamplesRow;
import dev.nextup.gherkin.NormalizedFeatureSource;
import dev.nextup.gherkin.TableRows;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.SemanticToken;
import dev.nextup.language.parser.TokenRole;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.text.Names;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The line-based services for a feature, which need no valid parse. Line numbers start at 1. */
final class FeatureEditorService {
  final NormalizedFeatureSource source;

  /** For each body row of a step's table, the line of the header row; 0 for other lines. */
  private final int[] headerLines;

  private final PhraseSet phrases;

  FeatureEditorService(String file, String text, PhraseSet phrases) {
    this.phrases = phrases;
    source = new NormalizedFeatureSource(file, text);
    headerLines = new int[source.getLineCount() + 1];
    boolean followsStep = false;
    int headerLine = 0;
    for (int line = 1; line <= source.getLineCount(); line++) {
      KeywordMatch match = source.getKeyword(line);
      if (match != null) {
        followsStep = match.kind() == KeywordKind.STEP;
        headerLine = 0;
      } else if (followsStep && TableRows.isRow(source.getLine(line))) {
        headerLines[line] = headerLine;
        headerLine = headerLine == 0 ? line : headerLine;
      }
    }
  }

  /** Returns the tokens of a line of this feature, whose placeholders may have been expanded. */
  List<SemanticToken> highlightLine(SourceRange line) {
    String text = line.lineText();
    if (source.isInDocString(line.line()) || LineKind.of(text) == LineKind.BLANK) {
      return highlightStatement(text, 0);
    }
    KeywordMatch match = source.getKeyword(line.line());
    if (match != null) {
      var tokens = new ArrayList<SemanticToken>();
      tokens.add(new SemanticToken(TokenRole.KEYWORD, line.start(), match.end()));
      if (match.kind() == KeywordKind.STEP) {
        tokens.addAll(highlightStatement(text, match.end()));
      }
      return tokens;
    }
    if (TableRows.isRow(line)) {
      return highlightTableRow(line);
    }
    return text.startsWith("@", line.start())
        ? List.of()
        : List.of(new SemanticToken(TokenRole.COMMENT, line.start(), text.length()));
  }

  private List<SemanticToken> highlightStatement(String line, int offset) {
    String statement = ExamplesRow.maskPlaceholders(line.substring(offset));
    return StatementEditorService.highlightLine(statement, phrases).stream()
        .map(token -> new SemanticToken(token.role(), offset + token.start(), offset + token.end()))
        .toList();
  }

  /** A cell is a name if the header of its column is the noun of a symbol kind. */
  private List<SemanticToken> highlightTableRow(SourceRange row) {
    if (headerLines[row.line()] == 0) {
      return List.of();
    }
    List<SourceRange> columns = TableRows.splitCells(source.getLine(headerLines[row.line()]));
    List<SourceRange> cells = TableRows.splitCells(row);
    var tokens = new ArrayList<SemanticToken>();
    for (int i = 0; i < Math.min(columns.size(), cells.size()); i++) {
      SourceRange cell = cells.get(i);
      for (TokenRole role : TokenRole.values()) {
        SymbolKind kind = role.getSymbolKind();
        if (kind != null
            && kind.getNoun().equalsIgnoreCase(columns.get(i).getContent())
            && !cell.getContent().isEmpty()
            && !Names.isNoneKeyword(cell.getContent())) {
          tokens.add(new SemanticToken(role, cell.start(), cell.end()));
        }
      }
    }
    return tokens;
  }

  /** Completes {@code linePrefix} with a Gherkin keyword, or with a statement after one. */
  Completion completeLine(
      int lineNumber, String linePrefix, Function<SymbolKind, Collection<String>> getSymbols) {
    if (source.isInDocString(lineNumber)) {
      return StatementEditorService.completeLine(linePrefix, getSymbols, phrases);
    }
    int start = Whitespace.skipForward(linePrefix, 0, linePrefix.length());
    KeywordMatch match = source.getDialect().matchKeyword(linePrefix, start);
    if (match == null) {
      String prefix = Names.foldCase(linePrefix.substring(start));
      List<String> keywords = source.getDialect().listKeywords(kind -> true);
      return new Completion(
          start,
          keywords.stream().filter(keyword -> Names.foldCase(keyword).startsWith(prefix)).toList());
    }
    if (match.kind() != KeywordKind.STEP) {
      return new Completion(linePrefix.length(), List.of());
    }
    Completion statement =
        StatementEditorService.completeLine(linePrefix.substring(match.end()), getSymbols, phrases);
    return new Completion(match.end() + statement.start(), statement.candidates());
  }

  /** Returns the first insertion point at or after a line; empty outside a list of steps. */
  Optional<InsertionPoint> findInsertionPoint(int lineNumber) {
    int line = Math.min(lineNumber, source.getLineCount());
    if (source.isInDocString(line)) {
      return Optional.of(InsertionPoint.ofPlainLine(source.getLine(line)));
    }
    int keywordLine = findKeywordLine(line, -1, match -> true);
    KeywordMatch keyword = source.getKeyword(keywordLine);
    if (keyword == null || !isInStepList(keyword)) {
      return Optional.empty();
    }
    String indent =
        InsertionPoint.ofPlainLine(source.getLine(keywordLine)).firstPrefix()
            + (keyword.kind() == KeywordKind.STEP ? "" : "  ");
    String andPrefix = indent + source.getDialect().getAndKeyword();
    String thenPrefix = indent + source.getDialect().getThenKeyword();
    int lastLine = findBlockEnd(keywordLine);
    // The short form is an expectation under any keyword.
    return Optional.of(
        wouldThenChangeNextStep(keywordLine)
            ? new InsertionPoint(lastLine, StatementForm.SHORT, andPrefix, andPrefix)
            : new InsertionPoint(lastLine, StatementForm.SENTENCE, thenPrefix, andPrefix));
  }

  /** Like {@link #findInsertionPoint}, but moves from Examples or a description to the steps. */
  Optional<InsertionPoint> findNearestInsertionPoint(int lineNumber) {
    int line = Math.min(lineNumber, source.getLineCount());
    KeywordMatch section = source.getKeyword(findKeywordLine(line, -1, match -> true));
    int direction = section != null && section.kind() == KeywordKind.EXAMPLES ? -1 : 1;
    return findInsertionPoint(line)
        .or(
            () ->
                findInsertionPoint(
                    findKeywordLine(line, direction, FeatureEditorService::isInStepList)));
  }

  private static boolean isInStepList(KeywordMatch match) {
    return match.kind() == KeywordKind.STEP || match.kind().containsSteps();
  }

  /** Returns whether the step after {@code keywordLine} is an And that continues Given or When. */
  private boolean wouldThenChangeNextStep(int keywordLine) {
    Dialect dialect = source.getDialect();
    KeywordMatch next = source.getKeyword(findKeywordLine(keywordLine + 1, 1, match -> true));
    if (next == null || !dialect.isConjunction(next.keyword())) {
      return false;
    }
    KeywordMatch continued =
        source.getKeyword(
            findKeywordLine(keywordLine, -1, match -> !dialect.isConjunction(match.keyword())));
    return continued == null || !dialect.isThenKeyword(continued.keyword());
  }

  /** Searches from {@code startLine} in {@code direction} (1 or -1). Returns 0 for no match. */
  private int findKeywordLine(int startLine, int direction, Predicate<KeywordMatch> filter) {
    for (int line = startLine; line > 0 && line <= source.getLineCount(); line += direction) {
      KeywordMatch match = source.getKeyword(line);
      if (match != null && filter.test(match)) {
        return line;
      }
    }
    return 0;
  }

  /** Returns the last line of the table, doc string or description under {@code keywordLine}. */
  private int findBlockEnd(int keywordLine) {
    int lastLine = keywordLine;
    for (int line = keywordLine + 1;
        line <= source.getLineCount() && source.getKeyword(line) == null;
        line++) {
      String text = source.getLine(line).getContent();
      lastLine = LineKind.of(text) == LineKind.BLANK || text.startsWith("@") ? lastLine : line;
    }
    return lastLine;
  }
}
