package dev.nextup.text;

/** Detects and reports text that was saved in an encoding other than UTF-8. */
public final class Encodings {
  public static final String INVALID_TEXT_ERROR = "this text is not valid UTF-8";
  public static final String UTF_8_HINT = "save the file with the encoding UTF-8";

  private Encodings() {}

  /**
   * Returns the index of the first character that indicates another encoding, or -1. Malformed
   * bytes decode to U+FFFD, and UTF-16 decodes to text with NUL characters.
   */
  public static int findInvalidCharacter(String text) {
    return text.replace('\0', '\uFFFD').indexOf('\uFFFD');
  }
}
