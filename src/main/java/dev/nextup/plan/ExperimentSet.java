package dev.nextup.plan;

import static dev.nextup.plan.options.OptionValueFormatter.formatOpeningHours;
import static dev.nextup.plan.options.OptionValueParser.parseSize;

import dev.nextup.holds.OpeningHours;
import dev.nextup.plan.csv.DemandLog;
import dev.nextup.plan.demand.Demand;
import dev.nextup.plan.demand.DurationDistribution;
import dev.nextup.plan.demand.PoissonDemand;
import dev.nextup.plan.demand.TraceDemand;
import dev.nextup.plan.options.OptionValueParser;
import dev.nextup.plan.options.ParameterGrid;
import dev.nextup.plan.options.ParameterGrid.Axis;
import dev.nextup.plan.options.PlanKind;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.simulation.AllocationPolicy;
import dev.nextup.plan.simulation.LabSimulationModel;
import dev.nextup.plan.simulation.PoolSimulationModel;
import dev.nextup.plan.simulation.SimulationModel;
import dev.nextup.plan.statistics.QuantityFormatter;
import dev.nextup.rules.Millis;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The experiments that the options of a plan define, with the assumptions that they make. */
final class ExperimentSet {
  static final int MAX_RUN_COUNT = 10_000;

  private static final String POOL_RULES =
      "Jobs start in arrival order; on a tie, ends come first. A wait runs from arrival to start. A job that finds the queue full is lost: it has no wait, and is not resubmitted.";
  private static final String LAB_RULES =
      "On a tie, ends come first. A wait is clock time from request to claim. A lapsed request or a no-show is lost: it has no wait, and is not repeated.";
  private static final String RUN_METHOD =
      "%s (seed %s), each followed until every arrival is served or lost. All rows use the same random numbers. ± is the 95%% confidence interval, and a goal must be met at its upper bound.";
  private static final String REPLAY_METHOD =
      "The log is replayed once, with no warm-up, so there are no intervals. It omits hand-over time and people who gave up, so real waits can be longer.";

  final List<Experiment> experiments;
  final int runCount;
  final long seed;

  /** Sentences that show how each option was interpreted, by topic. */
  final Map<String, String> assumptions = new LinkedHashMap<>();

  final Map<String, Number> numericAssumptions = new LinkedHashMap<>();

  private final PlanOptions options;
  private final OptionValueParser parser;
  private final ParameterGrid grid;

  /** {@code log} is called only if there is a {@code --demand}. */
  ExperimentSet(PlanOptions options, Supplier<DemandLog> log) {
    this.options = options;
    parser = new OptionValueParser(options.isForm());
    grid = new ParameterGrid(options, assumptions);
    int optionRunCount = (int) options.parseInteger(PlanOption.RUNS, 1, MAX_RUN_COUNT);
    runCount = options.replaysDurations() ? 1 : optionRunCount;
    seed = options.parseInteger(PlanOption.SEED, Long.MIN_VALUE, Long.MAX_VALUE);
    numericAssumptions.put("runs", runCount);
    numericAssumptions.put("seed", seed);
    PlanKind kind = options.kind();
    var sizes = grid.addAxis(kind.sizeOption, text -> parseSize(text, kind.sizeLimit));
    OpeningHours hours = options.parseValue(PlanOption.OPEN, OptionValueParser::parseOpeningHours);
    var models = kind == PlanKind.POOL ? definePool(sizes) : defineLab(sizes, hours);
    var demands =
        options.hasOption(PlanOption.DEMAND) ? defineReplay(log.get()) : definePoissonDemand(hours);
    String method = RUN_METHOD.formatted(Messages.formatCount(runCount, "run"), seed);
    assumptions.put("method", options.replaysDurations() ? REPLAY_METHOD : method);
    assumptions.put("waits", kind == PlanKind.POOL ? POOL_RULES : LAB_RULES);
    IntFunction<Experiment> factory =
        row -> new Experiment(grid.getLabels(row), models.apply(row), demands.apply(row));
    experiments = IntStream.range(0, grid.getRowCount()).mapToObj(factory).toList();
  }

  /** Returns the expected number of arrivals in all replications, including warm-ups. */
  double estimateArrivalCount() {
    return runCount
        * experiments.stream().mapToDouble(row -> row.demand().getExpectedCount()).sum();
  }

  private IntFunction<SimulationModel> definePool(Axis<Integer> sizes) {
    var queueLimits = grid.addAxis(PlanOption.QUEUE, OptionValueParser::parseQueueLimit);
    return row -> new PoolSimulationModel(sizes.getValue(row), queueLimits.getValue(row));
  }

  private IntFunction<SimulationModel> defineLab(Axis<Integer> sizes, OpeningHours hours) {
    assumptions.put(
        "hours",
        "People request and claim %s. Loans run on clock time."
            .formatted(formatOpeningHours(hours)));
    var policies =
        grid.addAxis(
            PlanOption.POLICY,
            text -> OptionValueParser.parseChoice(text, AllocationPolicy.values()));
    var offers = grid.addAxis(PlanOption.OFFERS, parser::parsePositiveDuration);
    var loans = grid.addAxis(PlanOption.LOANS, parser::parseLoanDuration);
    var responseTimes = grid.addAxis(PlanOption.ANSWER, parser::parseDistribution);
    var noShows = grid.addAxis(PlanOption.NO_SHOW, OptionValueParser::parseRatio);
    var scripted = grid.addAxis(PlanOption.SCRIPTED, OptionValueParser::parseRatio);
    return row ->
        new LabSimulationModel(
            sizes.getValue(row),
            policies.getValue(row),
            offers.getValue(row),
            loans.getValue(row),
            hours,
            responseTimes.getValue(row),
            noShows.getValue(row),
            scripted.getValue(row));
  }

  private IntFunction<Demand> definePoissonDemand(OpeningHours hours) {
    PlanOption rateOption = options.kind().rateOption;
    options.requireOption(
        rateOption,
        "give a rate such as 6 a day or 50/h"
            + (options.isForm() ? "" : ", or a log with --demand"));
    var rates = grid.addAxis(rateOption, text -> parser.parseRate(text, hours));
    Axis<DurationDistribution> durations = defineDurations();
    long runLength = options.parseValue(PlanOption.DAYS, parser::parseRunLength);
    numericAssumptions.put("days", QuantityFormatter.toDecimal((double) runLength / Millis.DAY));
    assumptions.put(
        "runLength",
        "A run lasts " + Durations.formatWords(runLength) + ", after a warm-up of a further 10%.");
    return row ->
        new PoissonDemand(
            rates.getValue(row).meanInterarrival(), durations.getValue(row), hours, runLength);
  }

  private Axis<DurationDistribution> defineDurations() {
    if (options.kind() == PlanKind.LAB) {
      return grid.addAxis(PlanOption.USE, parser::parseUseDuration);
    }
    options.requireOption(PlanOption.WORK, "give the duration of a job, such as 8m");
    return grid.addAxis(PlanOption.WORK, parser::parseDistribution);
  }

  private IntFunction<Demand> defineReplay(DemandLog log) {
    numericAssumptions.put("rows", log.arrivals().length);
    numericAssumptions.put("skippedRows", log.skippedCount());
    assumptions.put("log", log.description());
    if (options.replaysDurations()) {
      var trace = new TraceDemand(log.arrivals(), log.durations());
      return row -> trace;
    }
    Axis<DurationDistribution> durations = defineDurations();
    return row -> new TraceDemand(log.arrivals(), durations.getValue(row));
  }
}
