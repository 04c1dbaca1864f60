package dev.nextup.plan.report;

import static java.util.Objects.requireNonNull;

import dev.nextup.plan.ExperimentResult;
import dev.nextup.plan.PlanResult;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.report.timeline.Label;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The x axis of the charts: the size if it varies, or else the option with the most values. */
final class Sweep {
  private static final double MARGIN_RATIO = 0.06;
  private static final double MAX_LABEL_COUNT = 16;
  private static final int LABEL_PADDING_PIXELS = 10;

  final PlanOption option;
  private final List<ExperimentResult> rows;
  private final List<PlanOption> varyingOptions;

  /** The position of each value as a ratio of the width, from left to right. */
  private final Map<String, Double> positions = new LinkedHashMap<>();

  Sweep(PlanResult result) {
    rows =
        result.rows().stream().sorted(Comparator.comparingInt(ExperimentResult::getSize)).toList();
    varyingOptions = ExperimentResult.findVaryingOptions(rows);
    double sizeRange = rows.getLast().getSize() - rows.getFirst().getSize();
    option =
        varyingOptions.isEmpty() || sizeRange > 0
            ? result.kind().sizeOption
            : Collections.max(
                varyingOptions, Comparator.comparingInt(other -> listValues(other).size()));
    List<String> values = listValues(option);
    for (ExperimentResult row : rows) {
      // Sizes use a linear scale. Other values are spaced evenly, in the given order.
      double x =
          sizeRange > 0
              ? MARGIN_RATIO
                  + (1 - 2 * MARGIN_RATIO) * (row.getSize() - rows.getFirst().getSize()) / sizeRange
              : (values.indexOf(getValue(row)) + 0.5) / values.size();
      positions.putIfAbsent(getValue(row), x);
    }
  }

  private List<String> listValues(PlanOption key) {
    return rows.stream().map(row -> row.getLabels().get(key)).distinct().toList();
  }

  private String getValue(ExperimentResult row) {
    return requireNonNull(row.getLabels().get(option));
  }

  double getX(ExperimentResult row) {
    return requireNonNull(positions.get(getValue(row)));
  }

  /** Returns whether the values are numeric, so that a line between points is meaningful. */
  boolean isQuantity() {
    return positions.keySet().stream().allMatch(value -> value.matches(".*\\d.*"));
  }

  List<Series> createSeries() {
    List<PlanOption> otherOptions =
        varyingOptions.stream().filter(other -> other != option).toList();
    var seriesByName = new LinkedHashMap<String, Series>();
    for (ExperimentResult row : rows) {
      seriesByName
          .computeIfAbsent(
              row.formatLabels(otherOptions),
              name -> new Series(seriesByName.size(), name, new ArrayList<>()))
          .rows()
          .add(row);
    }
    return List.copyOf(seriesByName.values());
  }

  String describeRow(ExperimentResult row) {
    return row.formatLabels(varyingOptions.isEmpty() ? List.of(option) : varyingOptions);
  }

  /** Returns all values or, above {@link #MAX_LABEL_COUNT}, the multiples of a round step. */
  private List<String> selectLabeledValues() {
    double minStep = (rows.getLast().getSize() - rows.getFirst().getSize()) / MAX_LABEL_COUNT;
    double step =
        Chart.streamRoundSteps(1)
            .filter(candidate -> candidate >= minStep)
            .findFirst()
            .orElseThrow();
    List<String> roundValues =
        rows.stream()
            .filter(row -> row.getSize() % step == 0)
            .map(this::getValue)
            .distinct()
            .toList();
    return positions.size() > MAX_LABEL_COUNT && roundValues.size() > 2
        ? roundValues
        : List.copyOf(positions.keySet());
  }

  /** Returns labels whose minimum widths hide every second one as the chart narrows. */
  List<Label> createLabels(double y) {
    List<String> values = selectLabeledValues();
    List<Double> labelPositions =
        values.stream().map(value -> requireNonNull(positions.get(value))).toList();
    int labelWidth =
        values.stream().mapToInt(Label::estimateWidth).max().orElseThrow() + LABEL_PADDING_PIXELS;
    var labels =
        new ArrayList<>(
            List.of(new Label(values.getFirst(), "secondary", labelPositions.getFirst(), y, 0)));
    for (int i = 1; i < values.size(); i++) {
      int stride = Integer.lowestOneBit(i);
      double nextGap =
          i + stride < labelPositions.size()
              ? labelPositions.get(i + stride) - labelPositions.get(i)
              : 1;
      double gap = Math.min(labelPositions.get(i) - labelPositions.get(i - stride), nextGap);
      labels.add(
          new Label(
              values.get(i), "secondary", labelPositions.get(i), y, (int) (labelWidth / gap)));
    }
    return labels;
  }
}
