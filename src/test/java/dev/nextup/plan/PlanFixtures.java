package dev.nextup.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.Map;

/** Runs plans for tests. Options are written as {@code workers 4; arrivals 50/h}. */
public final class PlanFixtures {
  private PlanFixtures() {}

  public static Map<String, String> parseOptions(String text) {
    var options = new LinkedHashMap<String, String>();
    for (String option : text.split("; ", -1)) {
      String[] parts = option.split(" ", 2);
      options.put(parts[0], parts.length == 1 ? "" : parts[1]);
    }
    options.remove("");
    return options;
  }

  static Plan createPlan(String kind, String options) {
    return Plan.of(PlanOptions.of(kind, parseOptions(options), false));
  }

  static Plan createReplay(String kind, String log, String options) {
    return new Plan(
        PlanOptions.of(kind, parseOptions("demand log.csv; " + options), false),
        name -> new ByteArrayInputStream(log.getBytes(UTF_8)));
  }

  public static PlanResult runPool(String options) {
    return createPlan("pool", options).computeResult(ratio -> {});
  }

  static PlanResult runLab(String options) {
    return createPlan("lab", options).computeResult(ratio -> {});
  }

  static PlanResult replayLog(String kind, String log, String options) {
    return createReplay(kind, log, options).computeResult(ratio -> {});
  }

  static IntervalEstimate getEstimate(ExperimentResult row, Metric metric) {
    return row.findEstimate(metric).orElseThrow();
  }

  static double getValue(ExperimentResult row, Metric metric) {
    return getEstimate(row, metric).value();
  }
}
