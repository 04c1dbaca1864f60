package dev.nextup.report.timeline;

import java.util.List;
import java.util.Set;

/**
 * A timeline after layout. Vertical values are pixels; horizontal values are fractions of the plot
 * width, so that it scales to any viewport.
 *
 * @param unit the axis unit, if the tick labels have none
 * @param endX the scenario's end; bars beyond it are projections
 * @param maxZoom the maximum horizontal scale factor
 */
public record Timeline(
    int height,
    int laneLabelWidth,
    String unit,
    boolean isDense,
    int maxZoom,
    double endX,
    List<Row> rows,
    List<Axis.Tick> ticks,
    List<Axis.Span> closedSpans,
    List<Shape> shapes,
    List<Label> labels,
    Set<MarkStyle> legend) {
  /** The height of the axis, above the lanes. */
  public static final int AXIS_HEIGHT = 26;

  /** A group heading or a lane name; {@code y} is the center of its row. */
  public record Row(String name, double y, boolean isHeading) {}

  /**
   * A bar or a marker.
   *
   * @param y the vertical center
   * @param isOpenEnded whether the bar continues past the right edge
   * @param line the source line
   * @param tooltip the effect and its rule, on separate lines
   */
  public record Shape(
      MarkStyle style,
      double x,
      double width,
      double y,
      double height,
      boolean isOpenEnded,
      int line,
      String tooltip) {}

  public boolean isEmpty() {
    return rows.isEmpty();
  }
}
