package dev.nextup.plan.report;

import dev.nextup.plan.ExperimentResult;
import java.util.List;

/**
 * The rows that differ only in the option on the x axis, from left to right.
 *
 * @param name the labels of their other options; empty if there is no other series
 */
record Series(int index, String name, List<ExperimentResult> rows) {
  /** Circle, square, triangle, diamond, and triangles that point down and right. */
  private static final List<String> SHAPES =
      List.of(
          "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
          "M-4-4h8v8h-8z",
          "M0-5.5l5.5 9.5h-11z",
          "M0-5.5L5.5 0 0 5.5-5.5 0z",
          "M0 5.5l5.5-9.5h-11z",
          "M5.5 0L-4 5.5v-11z");

  static final int MAX_PER_CHART = SHAPES.size();

  String getShapePath() {
    return SHAPES.get(index % MAX_PER_CHART);
  }

  String getCssClass() {
    return "series-" + index % MAX_PER_CHART;
  }
}
