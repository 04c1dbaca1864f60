package dev.nextup.report.timeline;

import dev.nextup.text.TerminalWriter;

/**
 * Text in the plot. The plot scales with the page and text does not, so CSS hides a label if the
 * plot is narrower than {@code minWidth}.
 *
 * @param x the anchor, as a fraction of the plot width
 * @param minWidth in pixels
 */
public record Label(String text, String cssClass, double x, double y, int minWidth) {
  private static final double PIXELS_PER_COLUMN = 6.8;

  /** Creates a label centered in {@code span}, with {@code margin} pixels of padding. */
  static Label createCentered(Axis.Span span, double y, String text, String cssClass, int margin) {
    int minWidth = (int) ((estimateWidth(text) + margin) / span.width());
    return new Label(text, cssClass, span.x() + span.width() / 2, y, minWidth);
  }

  static Label createLeftAligned(Axis.Span span, double y, String text, String cssClass) {
    return new Label(text, cssClass, span.x(), y, (int) ((estimateWidth(text) + 6) / span.width()));
  }

  /** Estimates the width of {@code text} in pixels; the actual width depends on the font. */
  public static int estimateWidth(String text) {
    long wideCount =
        text.chars().filter(c -> Character.isUpperCase(c) || c == 'm' || c == 'w').count();
    double columns = TerminalWriter.measureWidth(text) + 0.4 * wideCount;
    return (int) Math.ceil(columns * PIXELS_PER_COLUMN);
  }
}
