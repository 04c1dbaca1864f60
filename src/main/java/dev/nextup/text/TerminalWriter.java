package dev.nextup.text;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;

/**
 * Buffered text output to a terminal, pipe or file. Control characters are replaced by visible
 * symbols, so user input cannot inject escape sequences.
 */
public final class TerminalWriter {
  /** ANSI text styles. Output must stay readable without color. */
  public enum Style {
    PLAIN(""),
    BOLD("1"),
    FAINT("2"),
    RED("31"),
    GREEN("32"),
    YELLOW("33"),
    CYAN("36");

    private final String code;

    Style(String code) {
      this.code = code;
    }
  }

  private final Writer out;
  private final boolean isTerminal;
  private final boolean isColorEnabled;
  private final StringBuilder buffer = new StringBuilder();

  public TerminalWriter(Writer out, boolean isTerminal, boolean isColorEnabled) {
    this.out = out;
    this.isTerminal = isTerminal;
    this.isColorEnabled = isColorEnabled;
  }

  /** Returns the output of {@code printer}, without color. */
  public static String captureOutput(Consumer<TerminalWriter> printer) {
    var text = new StringWriter();
    var writer = new TerminalWriter(text, false, false);
    printer.accept(writer);
    writer.flush();
    return text.toString();
  }

  public boolean isTerminal() {
    return isTerminal;
  }

  public boolean isColorEnabled() {
    return isColorEnabled;
  }

  public TerminalWriter print(String text) {
    buffer.append(escapeControlCharacters(text));
    return this;
  }

  public TerminalWriter print(Style style, String text) {
    if (!isColorEnabled || style == Style.PLAIN) {
      return print(text);
    }
    buffer
        .append("\033[")
        .append(style.code)
        .append('m')
        .append(escapeControlCharacters(text))
        .append("\033[0m");
    return this;
  }

  public TerminalWriter printSpaces(int count) {
    buffer.repeat(' ', Math.max(0, count));
    return this;
  }

  /** Prints the text and ends the line. */
  public TerminalWriter println(String text) {
    return print(text).println();
  }

  public TerminalWriter println() {
    buffer.append('\n');
    if (buffer.length() > 1 << 14) {
      flush();
    }
    return this;
  }

  /** On a terminal, replaces the current line with {@code text}; empty text clears it. */
  public void showProgress(String text) {
    if (isTerminal) {
      buffer.append("\r\033[K");
      print(text).flush();
    }
  }

  /** Flushes and returns the underlying writer, for formats that do their own escaping. */
  public Writer getWriter() {
    flush();
    return out;
  }

  /**
   * Writes the buffered text to the underlying writer.
   *
   * @throws UncheckedIOException if the pipe is closed or the disk is full
   */
  public void flush() {
    try {
      out.append(buffer).flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      buffer.setLength(0);
    }
  }

  /** Replaces each control character in {@code text} with a visible symbol. */
  public static String escapeControlCharacters(String text) {
    char[] escaped = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || (c >= 0x7F && isUnsafeCharacter(c))) {
        escaped = escaped == null ? text.toCharArray() : escaped;
        escaped[i] = c == '\t' ? ' ' : c < ' ' ? (char) ('\u2400' + c) : '\uFFFD';
      }
    }
    return escaped == null ? text : new String(escaped);
  }

  /** Returns true for C1 controls, line separators and bidirectional controls. */
  public static boolean isUnsafeCharacter(char c) {
    return c <= 0x9F || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  }

  /** Returns the width of {@code text} in terminal columns. */
  public static int measureWidth(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int codePoint = text.codePointAt(i);
      width += codePoint < 0x300 ? 1 : measureCodePoint(codePoint);
    }
    return width;
  }

  /** Approximates East Asian Width, which the JDK lacks. JLine has it, but is optional. */
  private static int measureCodePoint(int codePoint) {
    int type = Character.getType(codePoint);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT
        || Character.isEmojiModifier(codePoint)
        || (codePoint >= 0x1160 && codePoint <= 0x11FF)) { // Hangul vowel and final jamo
      return 0;
    }
    boolean isRegionalIndicator = codePoint >= 0x1F1E6 && codePoint <= 0x1F1FF;
    boolean isWide =
        Character.isIdeographic(codePoint)
            || (Character.isEmojiPresentation(codePoint) && !isRegionalIndicator)
            || (codePoint >= 0x1100 && codePoint <= 0x115F) // Hangul initial jamo
            || (codePoint >= 0x2E80 && codePoint <= 0xA4CF) // CJK punctuation, kana and Yi
            || (codePoint >= 0xAC00 && codePoint <= 0xD7A3) // Hangul syllables
            || (codePoint >= 0xFE30 && codePoint <= 0xFE6F) // CJK compatibility forms
            || (codePoint >= 0xFF01 && codePoint <= 0xFF60) // fullwidth forms
            || (codePoint >= 0xFFE0 && codePoint <= 0xFFE6); // fullwidth signs
    return isWide ? 2 : 1;
  }
}
