package dev.nextup.language.parser;

import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Names;
import dev.nextup.text.Whitespace;

/** The kind of a line in a .scenario file, determined by its first word. */
public enum LineKind {
  /** Empty, or only a comment. */
  BLANK,
  /** {@code scenario TITLE} */
  TITLE,
  STATEMENT;

  public static final String KEYWORD = "scenario";

  public static final String PHRASE_KEYWORD = "phrase";

  /** Returns whether {@code text} defines a phrase, provided that it is not a short statement. */
  public static boolean startsWithPhraseKeyword(String text) {
    return startsWithWord(text, PHRASE_KEYWORD);
  }

  static boolean startsWithWord(String text, String word) {
    return text.regionMatches(true, 0, word, 0, word.length())
        && (text.length() == word.length() || Whitespace.isWhitespace(text.charAt(word.length())));
  }

  public static LineKind of(String line) {
    return of(line, 0, line.length());
  }

  public static LineKind of(String text, int start, int end) {
    int wordStart = Whitespace.skipForward(text, start, end);
    if (wordStart == end || text.charAt(wordStart) == '#') {
      return BLANK;
    }
    int wordEnd = wordStart + KEYWORD.length();
    boolean isTitle =
        wordEnd <= end
            && text.regionMatches(true, wordStart, KEYWORD, 0, KEYWORD.length())
            && (wordEnd == end
                || text.charAt(wordEnd) == ':'
                || Whitespace.isWhitespace(text.charAt(wordEnd)));
    return isTitle ? TITLE : STATEMENT;
  }

  /** Returns the title of a {@link #TITLE} line, or "line N" if the title is empty. */
  public static String parseTitle(SourceRange line) {
    String suffix = line.getContent().substring(KEYWORD.length());
    String title =
        Names.normalizeName(
            Whitespace.stripWhitespace(suffix.startsWith(":") ? suffix.substring(1) : suffix));
    return title.isEmpty() ? "line " + line.line() : title;
  }
}
