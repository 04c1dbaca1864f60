package dev.nextup.language.diagnostic;

import dev.nextup.text.Whitespace;

/**
 * A range within one line of a file.
 *
 * @param line the 1-based line number
 * @param lineText the whole line
 * @param start the first char offset in {@code lineText}
 * @param end the exclusive end offset
 */
public record SourceRange(String file, int line, String lineText, int start, int end)
    implements Location {
  /** Returns the range of a line without its leading and trailing whitespace. */
  public static SourceRange ofLine(String file, int line, String text) {
    int start = Whitespace.skipForward(text, 0, text.length());
    return new SourceRange(
        file, line, text, start, Whitespace.skipBackward(text, start, text.length()));
  }

  public String getContent() {
    return lineText.substring(start, end);
  }

  /** Returns a subrange, by offsets into {@link #getContent}. */
  public SourceRange slice(int from, int to) {
    return new SourceRange(file, line, lineText, start + from, start + to);
  }

  /** Returns the 1-based column of the first character, in code points. */
  public int getColumn() {
    return lineText.codePointCount(0, start) + 1;
  }

  @Override
  public SourceRange resolveRange(SourceRange statementRange) {
    return this;
  }
}
