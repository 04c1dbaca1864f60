package dev.nextup.plan.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.nextup.io.JsonOutput;
import dev.nextup.plan.ExperimentResult;
import dev.nextup.plan.Goal;
import dev.nextup.plan.PlanResult;
import dev.nextup.plan.options.PlanKind;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.statistics.IntervalEstimate;
import dev.nextup.plan.statistics.Metric;
import dev.nextup.plan.statistics.QuantityFormatter;
import dev.nextup.plan.statistics.ReplicationAggregator.Totals;
import dev.nextup.rules.Millis;
import dev.nextup.text.TerminalWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints a result as JSON or CSV. Both formats have the same fields. */
public final class PlanResultExporter {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  // The names of these records' components are the documented keys.
  private record Document(
      String headline,
      List<String> remarks,
      @Nullable String goal,
      ObjectNode assumptions,
      @Nullable ObjectNode recommended,
      List<ObjectNode> rows) {}

  private record RowSummary(
      long arrivals,
      long served,
      long waited,
      @Nullable BigDecimal waitMax,
      boolean overloaded,
      boolean tooShort,
      @Nullable Boolean meetsGoal) {}

  private record Estimate(
      @Nullable BigDecimal value, @Nullable BigDecimal low, @Nullable BigDecimal high) {
    static Estimate of(IntervalEstimate estimate) {
      return new Estimate(
          toDecimal(estimate.value()), toDecimal(estimate.low()), toDecimal(estimate.high()));
    }
  }

  private PlanResultExporter() {}

  public static void printJson(PlanResult result, TerminalWriter out) {
    ObjectNode assumptions = MAPPER.valueToTree(result.numericAssumptions());
    result.assumptions().forEach(assumptions::put);
    var document =
        new Document(
            result.headline(),
            result.remarks(),
            result.goal().map(Goal::formatBounds).orElse(null),
            assumptions,
            result.findRecommended().map(row -> createRowNode(result, row)).orElse(null),
            result.rows().stream().map(row -> createRowNode(result, row)).toList());
    try (JsonGenerator json = JsonOutput.createGenerator(out.getWriter())) {
      MAPPER.writeValue(json, document);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.println();
  }

  /** Each row repeats the assumptions, so that sorting and filtering preserve them. */
  public static void printCsv(PlanResult result, TerminalWriter out) {
    String assumptions =
        TerminalWriter.escapeControlCharacters(String.join(" ", result.assumptions().values()));
    CsvWriter csv =
        CsvWriter.builder().lineDelimiter(LineDelimiter.LF).autoFlush(true).build(out.getWriter());
    for (int i = 0; i < result.rows().size(); i++) {
      ExperimentResult row = result.rows().get(i);
      ObjectNode node = createRowNode(result, row);
      for (Metric metric : getMetrics(result)) {
        JsonNode estimate = node.remove(metric.getKey());
        node.set(metric.getKey(), estimate.get("value"));
        node.set(metric.getKey() + "Low", estimate.get("low"));
        node.set(metric.getKey() + "High", estimate.get("high"));
      }
      node.put("recommended", result.isRecommended(row))
          .put("goal", result.goal().map(Goal::formatBounds).orElse(""))
          .put("assumptions", assumptions);
      if (i == 0) {
        csv.writeRecord(node.properties().stream().map(Map.Entry::getKey).toList());
      }
      var cells = new ArrayList<String>();
      for (JsonNode value : node) {
        cells.add(value.isBigDecimal() ? value.decimalValue().toPlainString() : value.asText(""));
      }
      csv.writeRecord(cells);
    }
  }

  private static ObjectNode createRowNode(PlanResult result, ExperimentResult row) {
    ObjectNode node = MAPPER.createObjectNode();
    for (PlanOption option : row.getLabels().keySet()) {
      String label = row.getLabels().get(option);
      switch (option) {
        case WORKERS, DEVICES -> node.put(option.getName(), row.getSize());
        case QUEUE -> node.put(option.getName(), row.experiment().model().getQueueLimit());
        case ARRIVALS, REQUESTS -> node.put("rate", label);
        case NO_SHOW -> node.put("noShow", label);
        default -> node.put(option.getName(), label);
      }
    }
    Totals totals = row.totals();
    var summary =
        new RowSummary(
            totals.arrivalCount(),
            totals.servedCount(),
            totals.delayedCount(),
            totals.servedCount() == 0 ? null : toDecimal(totals.maxWait() / Millis.MINUTE),
            row.isOverloaded(),
            !row.isSteady() && !row.isOverloaded(),
            result.goal().map(goal -> goal.isMetBy(row)).orElse(null));
    node.setAll(MAPPER.<ObjectNode>valueToTree(summary));
    for (Metric metric : getMetrics(result)) {
      Estimate estimate = row.findEstimate(metric).map(Estimate::of).orElse(null);
      node.set(metric.getKey(), MAPPER.valueToTree(estimate));
    }
    return node;
  }

  private static List<Metric> getMetrics(PlanResult result) {
    return result.kind() == PlanKind.LAB
        ? List.of(Metric.values())
        : List.of(
            Metric.WAIT_MEAN, Metric.WAIT_P50, Metric.WAIT_P95, Metric.LOST, Metric.UTILIZATION);
  }

  private static @Nullable BigDecimal toDecimal(double value) {
    return Double.isNaN(value) ? null : QuantityFormatter.toDecimal(value);
  }
}
