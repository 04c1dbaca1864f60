package dev.nextup.plan.report;

import dev.nextup.plan.Goal;
import dev.nextup.plan.PlanResult;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.report.html.TemplateRenderer;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The view model of a result's HTML page: its summary, charts, table and assumptions. */
public final class PlanPage {
  /** One chart per metric, for at most {@link Series#MAX_PER_CHART} series. */
  record Panel(List<Series> series, List<Chart> charts) {}

  private static final List<Metric> METRIC_ORDER =
      List.of(
          Metric.WAIT_P95,
          Metric.WAIT_P50,
          Metric.LOST,
          Metric.LOST_EXCLUDING_NO_SHOWS,
          Metric.WAIT_MEAN,
          Metric.UTILIZATION,
          Metric.WAIT_MEAN_SCRIPTED,
          Metric.WAIT_MEAN_MANUAL,
          Metric.OVERTAKEN);

  final PlanResult result;
  final ResultTable table;
  final Sweep sweep;

  public PlanPage(PlanResult result) {
    this.result = result;
    table = ResultTable.of(result);
    sweep = new Sweep(result);
  }

  /** Writes a self-contained HTML document. */
  public void writePage(Writer out) throws IOException {
    TemplateRenderer.writeTemplate("plan/report/page.jte", this, out);
  }

  /** Returns the HTML after the headline, for embedding in the playground. */
  public String renderFragment() {
    return TemplateRenderer.renderTemplate("plan/report/result.jte", this);
  }

  List<Panel> createPanels() {
    var panels = new ArrayList<Panel>();
    List<Series> allSeries = sweep.createSeries();
    for (int first = 0; first < allSeries.size(); first += Series.MAX_PER_CHART) {
      List<Series> panelSeries =
          allSeries.subList(first, Math.min(allSeries.size(), first + Series.MAX_PER_CHART));
      var charts = selectMetrics().stream().map(metric -> new Chart(this, metric, panelSeries));
      panels.add(new Panel(panelSeries, charts.toList()));
    }
    return panels;
  }

  /** Returns the table's metrics, bounded metrics first. The median is included only if bounded. */
  private List<Metric> selectMetrics() {
    return METRIC_ORDER.stream()
        .filter(metric -> table.headings().contains(metric.getLabel()))
        .filter(metric -> metric != Metric.WAIT_P50 || findBound(metric).isPresent())
        .sorted(Comparator.comparing(metric -> findBound(metric).isEmpty()))
        .toList();
  }

  /** Returns the goal's lowest bound on {@code metric}. */
  Optional<Goal.Bound> findBound(Metric metric) {
    return result.goal().stream()
        .flatMap(goal -> goal.bounds().stream())
        .filter(bound -> bound.metric() == metric)
        .min(Comparator.comparingDouble(Goal.Bound::limit));
  }
}
