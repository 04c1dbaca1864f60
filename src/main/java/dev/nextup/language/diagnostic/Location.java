package dev.nextup.language.diagnostic;

/**
 * The location of a syntax node. It may be relative, because parsed statements are cached by text.
 */
public sealed interface Location permits Location.Span, Location.WholeStatement, SourceRange {
  Location STATEMENT = new WholeStatement();

  /** Returns the absolute range, given the range of the enclosing statement. */
  SourceRange resolveRange(SourceRange statementRange);

  /** Code point offsets in the statement's text, as ANTLR counts them. {@code end} is exclusive. */
  record Span(int start, int end) implements Location {
    /** Returns the span of the char offsets {@code start} to {@code end} in {@code text}. */
    public static Span ofChars(String text, int start, int end) {
      return new Span(text.codePointCount(0, start), text.codePointCount(0, end));
    }

    @Override
    public SourceRange resolveRange(SourceRange statementRange) {
      String text = statementRange.getContent();
      return statementRange.slice(
          text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end));
    }
  }

  /** The whole statement, which is also the location of a generated node. */
  record WholeStatement() implements Location {
    @Override
    public SourceRange resolveRange(SourceRange statementRange) {
      return statementRange;
    }
  }
}
