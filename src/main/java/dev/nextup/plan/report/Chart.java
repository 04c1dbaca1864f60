package dev.nextup.plan.report;

import dev.nextup.plan.ExperimentResult;
import dev.nextup.plan.Goal;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A chart of one metric over the swept option. Its scale starts at 0 and includes the goal. */
final class Chart {
  /**
   * A row's estimate and its interval: {@code x} as a ratio of the width, the y values in pixels.
   */
  record Point(
      ExperimentResult row, double x, double y, double lowY, double highY, String tooltip) {}

  static final int TOP = 12;
  static final int BOTTOM = 202;
  static final int HEIGHT = BOTTOM + 46;

  private static final int MAX_STEP_COUNT = 5;
  private static final int SERIES_OFFSET_PIXELS = 5;
  private static final int MIN_GOAL_HEIGHT_PIXELS = 10;

  /** In minutes: from a second to twelve hours. Longer steps are round numbers of days. */
  private static final double[] WAIT_STEPS = {
    1 / 60.0, 5 / 60.0, 0.25, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720
  };

  private static final double MINUTES_PER_DAY = 24 * 60;
  private static final double MIN_RATIO_STEP = 0.001;
  private static final List<Metric> SHARED_SCALE_METRICS =
      List.of(Metric.WAIT_MEAN_SCRIPTED, Metric.WAIT_MEAN_MANUAL);

  final Metric metric;
  final List<Series> series;
  final Optional<Goal.Bound> goal;
  private final PlanPage page;
  private final double step;
  private final int stepCount;

  Chart(PlanPage page, Metric metric, List<Series> series) {
    this.page = page;
    this.metric = metric;
    this.series = series;
    goal = page.findBound(metric);
    double maxValue = Math.max(findMaxValue(), goal.map(Goal.Bound::limit).orElse(0.0));
    if (maxValue == 0) {
      maxValue = metric.isWait() ? 1 : 0.01;
    }
    double minStep = maxValue / MAX_STEP_COUNT;
    DoubleStream candidateSteps =
        metric.isWait()
            ? DoubleStream.concat(DoubleStream.of(WAIT_STEPS), streamRoundSteps(MINUTES_PER_DAY))
            : streamRoundSteps(MIN_RATIO_STEP);
    step =
        candidateSteps
            .filter(candidate -> candidate >= minStep * (1 - 1e-9))
            .findFirst()
            .orElseThrow();
    stepCount = (int) Math.ceil(maxValue / step - 1e-6);
  }

  /** Returns {@code unit} times 1, 2, 5, 10, 20, 50 and so on. */
  static DoubleStream streamRoundSteps(double unit) {
    return IntStream.range(0, 60)
        .mapToDouble(i -> unit * Math.pow(10, Math.floorDiv(i, 3)) * (i % 3 == 2 ? 5 : i % 3 + 1));
  }

  /** Includes the metrics that share a scale with this one. */
  private double findMaxValue() {
    List<Metric> metrics =
        SHARED_SCALE_METRICS.contains(metric) ? SHARED_SCALE_METRICS : List.of(metric);
    return series.stream()
        .flatMap(item -> item.rows().stream())
        .flatMap(row -> metrics.stream().flatMap(item -> findPlottedEstimate(row, item).stream()))
        .mapToDouble(IntervalEstimate::getUpperBound)
        .max()
        .orElse(0);
  }

  /** Omits the waits of an overloaded row, which depend on the run length. */
  private static Optional<IntervalEstimate> findPlottedEstimate(
      ExperimentResult row, Metric metric) {
    return row.isOverloaded() && metric.isWait() ? Optional.empty() : row.findEstimate(metric);
  }

  String getTitle() {
    return switch (metric) {
      case WAIT_MEAN -> "Average wait";
      case WAIT_P50 -> "Half wait under";
      case WAIT_P95 -> "95% wait under";
      case LOST -> "Lost";
      case LOST_EXCLUDING_NO_SHOWS -> "Lost, no-shows aside";
      case UTILIZATION -> "Busy";
      case WAIT_MEAN_SCRIPTED -> "Average wait with a script";
      case WAIT_MEAN_MANUAL -> "Average wait without a script";
      case OVERTAKEN -> "Overtaken by someone who requested later";
    };
  }

  List<Double> getGridValues() {
    return IntStream.rangeClosed(0, stepCount).mapToObj(i -> i * step).toList();
  }

  double toY(double value) {
    double ratio = value / (stepCount * step);
    return BOTTOM - (BOTTOM - TOP) * (hasSquareRootScale() ? Math.sqrt(ratio) : ratio);
  }

  /** Returns true if a linear scale would make the goal indistinguishable from the x axis. */
  boolean hasSquareRootScale() {
    return goal.map(bound -> (BOTTOM - TOP) * bound.limit() / (stepCount * step))
        .filter(pixels -> pixels > 0 && pixels < MIN_GOAL_HEIGHT_PIXELS)
        .isPresent();
  }

  /** Returns a point for each row, or an empty value if the row has no plotted estimate. */
  List<Optional<Point>> createPoints(Series plottedSeries) {
    return plottedSeries.rows().stream()
        .map(row -> findPlottedEstimate(row, metric).map(estimate -> createPoint(row, estimate)))
        .toList();
  }

  private Point createPoint(ExperimentResult row, IntervalEstimate estimate) {
    boolean hasWidth = estimate.hasInterval() && estimate.low() < estimate.high();
    String value = metric.formatValue(estimate.value());
    String tooltip = page.sweep.describeRow(row) + "\n" + getTitle() + ": " + value;
    if (hasWidth) {
      String low = metric.formatValue(estimate.low());
      tooltip += "\n95% interval: " + low + " to " + metric.formatValue(estimate.high());
    }
    if (!row.isSteady() || page.result.isRecommended(row)) {
      tooltip += "\n" + (row.isSteady() ? "the fewest that meet the goal" : row.formatWarning());
    }
    double y = toY(estimate.value());
    double lowY = hasWidth ? toY(estimate.low()) : y;
    return new Point(row, page.sweep.getX(row), y, lowY, toY(estimate.getUpperBound()), tooltip);
  }

  /** Returns the horizontal offset in pixels that keeps equal points from overlapping. */
  double getOffset(Series plottedSeries) {
    return SERIES_OFFSET_PIXELS
        * (plottedSeries.index() - (series.getFirst().index() + series.getLast().index()) / 2.0);
  }

  boolean omitsOverloadedRows() {
    return metric.isWait()
        && series.stream()
            .flatMap(item -> item.rows().stream())
            .anyMatch(ExperimentResult::isOverloaded);
  }
}
