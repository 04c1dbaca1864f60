package dev.nextup.plan.report;

import static dev.nextup.cli.InProcess.runNextup;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.nextup.plan.PlanFixtures;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanPageTest {
  @TempDir Path directory;

  /** Returns the page of a pool that is overloaded with two workers. */
  private static PlanPage createPage(String options) {
    return new PlanPage(PlanFixtures.runPool("arrivals 15/h; work 10m; runs 4; " + options));
  }

  @Test
  void pointsIntervalsAndGoalShareZeroBasedScale() {
    PlanPage page = createPage("workers 8,4,5; goal mean < 2m");
    Chart chart =
        page.createPanels().getFirst().charts().stream()
            .filter(candidate -> candidate.metric == Metric.WAIT_MEAN)
            .findFirst()
            .orElseThrow();
    double pixelsPerMinute = (Chart.BOTTOM - chart.toY(2)) / 2;
    List<Chart.Point> points =
        chart.createPoints(chart.series.getFirst()).stream().map(Optional::orElseThrow).toList();
    for (Chart.Point point : points) {
      IntervalEstimate estimate = point.row().findEstimate(Metric.WAIT_MEAN).orElseThrow();
      assertThat(Chart.BOTTOM - point.y())
          .isCloseTo(estimate.value() * pixelsPerMinute, within(1e-6));
      assertThat(Chart.BOTTOM - point.highY())
          .isCloseTo(estimate.high() * pixelsPerMinute, within(1e-6));
      assertThat(point.highY()).isGreaterThanOrEqualTo(Chart.TOP);
    }
    assertThat(points).extracting(point -> point.row().getSize()).containsExactly(4, 5, 8);
    assertThat(points.get(2).x() - points.get(1).x())
        .isCloseTo(3 * (points.get(1).x() - points.get(0).x()), within(1e-9));
    assertThat(page.renderFragment())
        .contains("goal: mean &lt; 2m", "goal: lost &lt; 1%", "class=\"ring\"");
  }

  @Test
  void smallGoalUsesSquareRootScale() {
    PlanPage page = createPage("workers 3..8; goal p95 < 1m");
    Chart waitChart = page.createPanels().getFirst().charts().getFirst();
    assertThat(Chart.BOTTOM - waitChart.toY(1)).isGreaterThan(10);
    assertThat(page.renderFragment()).contains("square-root scale");
  }

  @Test
  void overloadedWaitsAreOmittedWithCaption() {
    PlanPage page = createPage("workers 2,4");
    Chart waitChart = page.createPanels().getFirst().charts().getFirst();
    assertThat(waitChart.createPoints(waitChart.series.getFirst()))
        .extracting(Optional::isPresent)
        .containsExactly(false, true);
    assertThat(page.renderFragment())
        .contains("overloaded rows are omitted", "the queue keeps growing");
  }

  @Test
  void constantSizeSweepsOptionWithMostValues() {
    PlanPage page = createPage("workers 4; queue 0,4; work 5m,6m,7m");
    assertThat(page.sweep.option).isEqualTo(PlanOption.WORK);
    assertThat(page.sweep.createSeries())
        .extracting(Series::name)
        .containsExactly("queue 0", "queue 4");
  }

  @Test
  void excessSeriesUseSeparatePanel() {
    List<PlanPage.Panel> panels = createPage("workers 3,4; queue 0..7").createPanels();
    assertThat(panels).extracting(panel -> panel.series().size()).containsExactly(6, 2);
    assertThat(panels.getFirst().series()).extracting(Series::getShapePath).doesNotHaveDuplicates();
  }

  @Test
  void singleRunRendersNoInterval() {
    assertThat(createPage("workers 40; runs 1").renderFragment())
        .contains("class=\"mark point")
        .doesNotContain("NaN", "class=\"interval\"");
  }

  @Test
  void htmlOptionWritesPageAndPreservesLog() throws IOException {
    String text = "arrival,duration\n2025-01-06 09:00,10m\n2025-01-06 09:05,10m\n";
    String log = Files.writeString(directory.resolve("a&b.csv"), text).toString();
    Path page = directory.resolve("plan.html");
    var plan =
        runNextup("plan", "pool", "--workers", "1..2", "--demand", log, "--html", page.toString());
    assertThat(plan).isEqualTo(runNextup("plan", "pool", "--workers", "1..2", "--demand", log));
    assertThat(page)
        .content()
        .contains("<svg", "Average wait: 2m 30s", "Assumptions", "a&amp;b.csv")
        .doesNotContain("http:", "https:", "src=");
    assertThat(
            runNextup("plan", "pool", "--workers", "1", "--demand", log, "--html", log).exitCode())
        .isEqualTo(2);
    assertThat(Path.of(log)).hasContent(text);
  }
}
