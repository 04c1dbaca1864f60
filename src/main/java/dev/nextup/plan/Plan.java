package dev.nextup.plan;

import static java.util.Objects.requireNonNull;

import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.csv.DemandLog;
import dev.nextup.plan.csv.LogReader;
import dev.nextup.plan.options.OptionValueParser;
import dev.nextup.plan.options.PlanOption;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.simulation.LabSimulationModel;
import dev.nextup.rules.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A validated capacity plan, ready to run. */
public final class Plan {
  /** Opens the log that {@code --demand} names. */
  public interface LogOpener {
    InputStream openLog(String name) throws IOException;
  }

  /** The number of sizes that a search is assumed to simulate, for the limit on arrivals. */
  static final int SEARCH_SIZE_COUNT = 16;

  private final PlanOptions options;
  private final LogOpener logOpener;
  private final Optional<Goal> goal;
  private @Nullable DemandLog log;
  final long expectedArrivalCount;

  /** Reads any log, and throws {@link InvalidInputException} for an invalid option or log. */
  public Plan(PlanOptions options, LogOpener logOpener) {
    this.options = options;
    this.logOpener = logOpener;
    PlanOption sizeOption = options.kind().sizeOption;
    boolean hasGoal =
        !options.getText(PlanOption.GOAL).equalsIgnoreCase(PlanOption.GOAL.defaultValue);
    if (!hasGoal) {
      options.requireOption(
          sizeOption, "give sizes such as 4..10, or set --goal to search for the size");
    }
    var experimentSet = new ExperimentSet(options.withDefault(sizeOption, "1"), this::getLog);
    var models = experimentSet.experiments.stream().map(Experiment::model).toList();
    if (experimentSet.experiments.stream().anyMatch(Experiment::hasUnboundedLoans)) {
      throw new InvalidInputException(
          "--use must be a duration if loans last until returned", "for example: 3h");
    }
    boolean hasNoShows =
        models.stream()
            .anyMatch(model -> model instanceof LabSimulationModel lab && lab.noShowRatio() > 0);
    var parser = new OptionValueParser(options.isForm());
    goal =
        Optional.ofNullable(
            hasGoal
                ? options.parseValue(
                    PlanOption.GOAL, text -> Goal.parseGoal(text, parser, hasNoShows))
                : null);
    int sizeCount = options.hasOption(sizeOption) ? 1 : SEARCH_SIZE_COUNT;
    expectedArrivalCount = (long) (sizeCount * experimentSet.estimateArrivalCount());
    if (Limit.PLAN_ARRIVALS.isExceededBy(expectedArrivalCount)) {
      throw new InvalidInputException(
          Limit.PLAN_ARRIVALS.formatError("this plan"),
          "every row, run and warm-up counts; use fewer rows, or reduce --runs or --days");
    }
  }

  /** Returns a plan that opens no file, and therefore rejects {@code --demand}. */
  public static Plan of(PlanOptions options) {
    return new Plan(
        options,
        name -> {
          throw new InvalidInputException("a log cannot be replayed here", "use the command line");
        });
  }

  private DemandLog getLog() {
    if (log == null) {
      String name = requireNonNull(options.values().get(PlanOption.DEMAND));
      try (InputStream in = logOpener.openLog(name)) {
        log = LogReader.readLog(name.equals("-") ? "<stdin>" : name, in, options);
      } catch (IOException e) {
        throw InvalidInputException.createIoError("read", name, e);
      }
    }
    return log;
  }

  /**
   * Runs the plan on all cores. No thread of it remains when this method returns or throws.
   *
   * @param progress receives the completed ratio of the current pass on the calling thread, about
   *     20 times a second; an exception from it cancels the plan and is propagated
   * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
   */
  public PlanResult computeResult(DoubleConsumer progress) {
    var solver = new PlanSolver(goal, this::getLog, progress);
    PlanSolver.Solution solution = solver.solvePlan(options);
    var summary = new PlanSummaryBuilder(options.kind(), solution.rows());
    var sentences =
        new ArrayList<>(
            goal.map(target -> summary.summarizeGoal(target, solution, solver))
                .orElseGet(summary::summarizeRows));
    sentences.addAll(log == null ? List.of() : log.warnings());
    ExperimentSet experimentSet = solution.experimentSet();
    return new PlanResult(
        options.kind(),
        sentences.removeFirst(),
        List.copyOf(sentences),
        solution.rows(),
        goal,
        experimentSet.assumptions,
        experimentSet.numericAssumptions);
  }
}
