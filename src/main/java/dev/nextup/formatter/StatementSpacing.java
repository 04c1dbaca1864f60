package dev.nextup.formatter;

import dev.nextup.gherkin.ExamplesRow;
import dev.nextup.language.parser.AtnPrefixMatcher.Lexeme;
import java.util.List;

/** Normalizes the spaces of one statement or sentence. Quoted names and comments are unchanged. */
final class StatementSpacing {
  private static final List<String> SEPARATORS = List.of(",", ":", "|");

  private StatementSpacing() {}

  /** Formats {@code statement}, which is trimmed. */
  static String normalizeSpacing(String statement) {
    String masked = ExamplesRow.maskPlaceholders(statement);
    var formatted = new StringBuilder();
    Lexeme previous = null;
    for (Lexeme lexeme : Lexeme.tokenize(masked)) {
      formatted.append(previous != null && needsSpace(masked, previous, lexeme) ? " " : "");
      formatted.append(statement, lexeme.start(), lexeme.end());
      previous = lexeme;
    }
    return formatted.append(statement.substring(previous == null ? 0 : previous.end())).toString();
  }

  private static boolean needsSpace(String text, Lexeme previous, Lexeme next) {
    if (SEPARATORS.contains(next.getText())) {
      return next.getText().equals("|");
    }
    // As in 9:30 and 1,000.
    boolean isInNumber =
        !previous.getText().equals("|")
            && previous.start() > 0
            && Character.isDigit(text.charAt(previous.start() - 1))
            && Character.isDigit(text.charAt(next.start()));
    return previous.end() < next.start()
        || (SEPARATORS.contains(previous.getText()) && !isInNumber);
  }
}
