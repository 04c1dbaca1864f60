package dev.nextup.text;

import java.text.Normalizer;
import java.util.Locale;

/** Compares, parses and formats names. */
public final class Names {
  private static final String PUNCTUATION = "_-.@/+#'’\u200C\u200D";
  private static final String QUOTES = "\"“”„";

  private Names() {}

  /** Returns the case-insensitive key by which people, models and devices are compared. */
  public static String foldCase(String name) {
    if (isAscii(name)) {
      return name.toLowerCase(Locale.ROOT);
    }
    // Upper case first, so that ß equals SS; the Turkish İ would otherwise keep its dot as a mark.
    String lowerCase =
        name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace("i\u0307", "i");
    return Normalizer.normalize(lowerCase, Normalizer.Form.NFC);
  }

  /** Formats {@code name} for a statement, quoted only if necessary. */
  public static String formatName(String name) {
    return isValidUnquoted(name) ? name : quoteName(name);
  }

  /** Like {@link #formatName}, for an entry of a list, where "none" and "empty" mean no entries. */
  public static String formatListEntry(String name) {
    return isNoneKeyword(name) ? quoteName(name) : formatName(name);
  }

  public static boolean isNoneKeyword(String word) {
    return word.equalsIgnoreCase("none") || word.equalsIgnoreCase("empty");
  }

  public static String quoteName(String name) {
    return '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  public static boolean startsWithQuote(String text) {
    return QUOTES.indexOf(text.charAt(0)) >= 0;
  }

  /** Parses a quoted or unquoted name token. */
  public static String parseName(String word) {
    return startsWithQuote(word) ? normalizeName(unescapeName(word)) : toNfc(word);
  }

  /** Collapses the whitespace of {@code text} and converts it to NFC. */
  public static String normalizeName(String text) {
    return toNfc(Whitespace.collapseWhitespace(text));
  }

  public static String toNfc(String text) {
    return isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  private static String unescapeName(String quoted) {
    var name = new StringBuilder();
    int index = 1;
    while (index < quoted.length() - 1) {
      char next = quoted.charAt(index + 1);
      if (quoted.charAt(index) == '\\' && (next == '\\' || QUOTES.indexOf(next) >= 0)) {
        index++;
      }
      name.append(quoted.charAt(index++));
    }
    return name.toString();
  }

  private static boolean isValidUnquoted(String name) {
    return findInvalidCharacter(name) < 0 && !name.isEmpty() && !name.equals("#");
  }

  /** The index of the first character that is invalid in an unquoted name, or -1. */
  public static int findInvalidCharacter(String name) {
    for (int i = 0; i < name.length(); i += Character.charCount(name.codePointAt(i))) {
      int c = name.codePointAt(i);
      if (!Character.isLetterOrDigit(c) && PUNCTUATION.indexOf(c) < 0 && !isMarkOrNumeral(c)) {
        return i;
      }
    }
    return -1;
  }

  private static boolean isMarkOrNumeral(int c) {
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK,
          Character.COMBINING_SPACING_MARK,
          Character.ENCLOSING_MARK,
          Character.LETTER_NUMBER ->
          true;
      default -> false;
    };
  }

  public static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
