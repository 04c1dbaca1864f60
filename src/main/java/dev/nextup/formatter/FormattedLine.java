package dev.nextup.formatter;

/**
 * A source line with its new indentation and spacing. A blank line has empty {@code text}.
 *
 * @param startsSection whether a blank line must precede it and any comments directly above it
 */
record FormattedLine(String text, boolean startsSection) {
  static final FormattedLine BLANK = new FormattedLine("", false);

  static FormattedLine of(int indent, String content, boolean startsSection) {
    return content.isEmpty()
        ? BLANK
        : new FormattedLine(" ".repeat(indent) + content, startsSection);
  }
}
