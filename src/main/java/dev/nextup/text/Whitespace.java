package dev.nextup.text;

/** Whitespace handling that includes tabs, no-break spaces and byte-order marks. */
public final class Whitespace {
  private Whitespace() {}

  public static boolean isWhitespace(char c) {
    if (c < 0x80) {
      return c == ' ' || (c >= '\t' && c <= '\r');
    }
    return Character.isSpaceChar(c) || c == 0x85 || c == 0x200B || c == 0x2060 || c == 0xFEFF;
  }

  /** The index of the first character in the range that is not whitespace, or {@code end}. */
  public static int skipForward(String text, int start, int end) {
    int index = start;
    while (index < end && isWhitespace(text.charAt(index))) {
      index++;
    }
    return index;
  }

  /**
   * The index just past the last character in the range that is not whitespace, or {@code start}.
   */
  public static int skipBackward(String text, int start, int end) {
    int index = end;
    while (index > start && isWhitespace(text.charAt(index - 1))) {
      index--;
    }
    return index;
  }

  /**
   * The index of the first line terminator at or after {@code start}, or the length of {@code
   * text}.
   */
  public static int findLineEnd(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end;
  }

  /** Removes a leading byte-order mark. At any other index, U+FEFF is whitespace. */
  public static String stripByteOrderMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  public static String stripWhitespace(String text) {
    int start = skipForward(text, 0, text.length());
    return text.substring(start, skipBackward(text, start, text.length()));
  }

  /** Replaces each run of whitespace in {@code text} with one space. */
  public static String collapseWhitespace(String text) {
    var collapsed = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      if (!isWhitespace(text.charAt(i))) {
        collapsed.append(text.charAt(i));
      } else if (i == 0 || !isWhitespace(text.charAt(i - 1))) {
        collapsed.append(' ');
      }
    }
    return collapsed.toString();
  }
}
