package dev.nextup.conformance.stateful;

import dev.nextup.conformance.ConformanceResult;
import dev.nextup.conformance.ProgressReporter;
import dev.nextup.conformance.generator.CaseDomain;
import dev.nextup.conformance.generator.RaceGenerator;
import dev.nextup.conformance.generator.RandomChoices;
import dev.nextup.conformance.shrinker.Shrinker;
import dev.nextup.driver.Capability;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Feature;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.io.InvalidInputException;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.report.JunitXmlWriter;
import dev.nextup.rules.Rule;
import dev.nextup.subprocess.Deadline;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Executes generated cases on a driver, and shrinks each failure to a counterexample. */
public final class DriverRun implements ConformanceResult {
  public static final int DEFAULT_CASE_COUNT = 2000;

  /**
   * The number of initial cases with no race, so that a deterministic bug is reported without a
   * race.
   */
  private static final int SEQUENTIAL_CASE_COUNT = 100;

  private static final int RACE_CASE_INTERVAL = 4;
  private static final int RACE_SHRINK_RUNS = 5;
  private static final int RACE_CONFIRMATION_RUNS = 20;
  private static final int SEQUENTIAL_CONFIRMATION_RUNS = 3;

  /**
   * The options of a run.
   *
   * @param timeoutMillis the timeout of each response; a driver error after this time is not shrunk
   * @param keepsGoing whether to continue after a failure, without the cases that use its rule
   */
  public record Options(
      EngineKind engine,
      int caseCount,
      long seed,
      boolean isExtended,
      long timeoutMillis,
      Set<Rule> skippedRules,
      boolean keepsGoing) {}

  private final Options options;
  private final Supplier<SystemUnderTest> connector;
  private final ProgressReporter progress;
  private final RuleChecklist checklist;
  private final Set<Rule> excludedRules = EnumSet.noneOf(Rule.class);
  private final List<DriverCounterexample> counterexamples = new ArrayList<>();
  private SystemUnderTest system;
  private int executedCaseCount;
  private int raceCaseCount;

  private DriverRun(
      Options options, Supplier<SystemUnderTest> connector, ProgressReporter progress) {
    this.options = options;
    this.connector = connector;
    this.progress = progress;
    system = connector.get();
    checklist =
        new RuleChecklist(options.engine, system.session().getCapabilities(), options.skippedRules);
    excludedRules.addAll(options.skippedRules);
  }

  /** Runs the cases. {@code connector} opens a connection, of which one is open at a time. */
  public static DriverRun runCases(
      Options options, Supplier<SystemUnderTest> connector, ProgressReporter progress) {
    var run = new DriverRun(options, connector, progress);
    try {
      run.executeCases();
    } finally {
      run.system.session().close();
    }
    return run;
  }

  public static List<Rule> listRules(EngineKind engine) {
    return Stream.of(Rule.values())
        .filter(rule -> rule.isPoolRule() == (engine == EngineKind.POOL))
        .toList();
  }

  private void executeCases() {
    var random = new RandomChoices(options.seed);
    CaseDomain domain = createDomain();
    while (executedCaseCount < options.caseCount && !domain.listVerbs().isEmpty()) {
      progress.showProgress("checked " + executedCaseCount + " of " + options.caseCount + " cases");
      ConformanceCase testCase = restrictCase(domain.generateCase(random));
      if (++executedCaseCount % RACE_CASE_INTERVAL == 0
          && executedCaseCount > Math.min(SEQUENTIAL_CASE_COUNT, options.caseCount / 10)) {
        testCase = restrictCase(RaceGenerator.insertRace(testCase, random));
      }
      raceCaseCount += testCase.hasRace() ? 1 : 0;
      var executor = new CaseExecutor(system, getComparedCapabilities(), testCase);
      Deadline deadline = Deadline.ofTimeout(options.timeoutMillis);
      Optional<StepFailure> failure = executor.executeCase();
      checklist.addExercisedRules(executor.getExercisedRules());
      if (failure.isPresent()) {
        boolean isTimeout = failure.get().error() != null && deadline.hasExpired();
        if (!recordFailure(failure.get(), isTimeout)) {
          checklist.markIncomplete();
          return;
        }
        domain = createDomain();
      }
    }
  }

  /** Shrinks and records {@code original}, and returns whether the run continues. */
  private boolean recordFailure(StepFailure original, boolean isTimeout) {
    Set<Capability> capabilities = getComparedCapabilities();
    StepFailure minimal = original;
    List<Boolean> reproductions = List.of();
    boolean isReachable = true;
    try {
      if (!isTimeout) {
        minimal = shrinkFailure(original);
        reproductions = repeatOnNewConnection(minimal);
      }
    } catch (InvalidInputException reconnectError) {
      // The case may have crashed the service, so it is reported without confirmation.
      isReachable = false;
    }
    Rule rule = minimal.diagnoseRule(capabilities);
    var counterexample = new DriverCounterexample(minimal, rule, capabilities, reproductions);
    if (!checklist.addFailure(rule, TerminalWriter.captureOutput(counterexample::printReport))) {
      return false;
    }
    counterexamples.add(counterexample);
    // A failure before the first event would recur in every case.
    return excludedRules.add(rule)
        && options.keepsGoing
        && isReachable
        && minimal.testCase().getEventCount() > 0;
  }

  private StepFailure shrinkFailure(StepFailure original) {
    Set<Capability> capabilities = getComparedCapabilities();
    var oracle =
        new Shrinker.Oracle<StepFailure>() {
          /**
           * Once a failure violates an invariant, only failures that also violate one replace it.
           */
          private boolean requiresInvariant =
              original.findViolatedInvariant(capabilities).isPresent();

          @Override
          public Optional<StepFailure> findFailure(
              Stream<ConformanceCase> candidates, Predicate<StepFailure> filter) {
            for (var remaining = candidates.iterator(); remaining.hasNext(); ) {
              Optional<StepFailure> failure =
                  executeCandidate(remaining.next()).filter(original::isSameKind);
              boolean hasInvariant =
                  failure.flatMap(other -> other.findViolatedInvariant(capabilities)).isPresent();
              if (failure.isPresent()
                  && (hasInvariant || !requiresInvariant)
                  && filter.test(failure.get())) {
                requiresInvariant = hasInvariant;
                return failure;
              }
            }
            return Optional.empty();
          }
        };
    // Each driver error requires a restart, so the random search is disabled.
    var budget = original.error() == null ? new Shrinker.Budget(3, 100, 4) : Shrinker.Budget.NONE;
    return new Shrinker<>(oracle, createDomain(), options.seed, budget, progress)
        .shrinkFailure(original);
  }

  private Optional<StepFailure> executeCandidate(ConformanceCase candidate) {
    if (!supportsConfig(candidate.config())) {
      return Optional.empty();
    }
    ConformanceCase restricted = restrictCase(candidate);
    Optional<StepFailure> failure = Optional.empty();
    for (int run = restricted.hasRace() ? RACE_SHRINK_RUNS : 1;
        run > 0 && failure.isEmpty();
        run--) {
      failure = new CaseExecutor(system, getComparedCapabilities(), restricted).executeCase();
    }
    return failure;
  }

  private List<Boolean> repeatOnNewConnection(StepFailure failure) {
    progress.showProgress("repeating the counterexample on a new connection");
    system.session().close();
    system = connector.get();
    return Stream.generate(
            () ->
                new CaseExecutor(system, getComparedCapabilities(), failure.testCase())
                    .executeCase()
                    .isPresent())
        .limit(failure.testCase().hasRace() ? RACE_CONFIRMATION_RUNS : SEQUENTIAL_CONFIRMATION_RUNS)
        .toList();
  }

  private CaseDomain createDomain() {
    return new CaseDomain(
        options.engine, getComparedCapabilities(), this::supportsConfig, false, options.isExtended);
  }

  private boolean supportsConfig(EngineConfig config) {
    return system.session().listMissingCapabilities(config).isEmpty();
  }

  private ConformanceCase restrictCase(ConformanceCase testCase) {
    return CaseFilter.restrictCase(testCase, system.session(), excludedRules);
  }

  /**
   * Tokens and priorities affect steps that other rules decide, so they are excluded as a whole.
   */
  private Set<Capability> getComparedCapabilities() {
    var capabilities = new HashSet<>(system.session().getCapabilities());
    if (excludedRules.contains(Rule.P4)) {
      capabilities.remove(Feature.TOKEN);
    }
    if (excludedRules.contains(Rule.P10) || excludedRules.contains(Rule.H18)) {
      capabilities.remove(Feature.PRIORITY);
    }
    return capabilities;
  }

  List<DriverCounterexample> getCounterexamples() {
    return counterexamples;
  }

  @Override
  public boolean hasFailed() {
    return !counterexamples.isEmpty();
  }

  @Override
  public boolean hasInvalidInput() {
    return !hasFailed() && checklist.listCheckedRules().isEmpty();
  }

  @Override
  public void printReport(TerminalWriter out, TerminalWriter err) {
    for (DriverCounterexample counterexample : counterexamples) {
      counterexample.printReport(out);
      out.println();
    }
    String description = Messages.formatCount(options.caseCount, "case") + ", seed " + options.seed;
    if (hasInvalidInput()) {
      DiagnosticPrinter.printError(
          err,
          new InvalidInputException(
              "no rule of the " + options.engine.getDisplayName() + " was checked",
              "the driver must support its operations, and --skip-rule must leave some rule"));
      err.flush();
    } else if (!hasFailed()) {
      out.print(Style.GREEN, "passed " + description + "; " + raceCaseCount + " with a race")
          .println();
    } else {
      out.print(
              Style.RED,
              (executedCaseCount < options.caseCount
                      ? "failed at case " + executedCaseCount + " of "
                      : "failed in ")
                  + description)
          .println();
    }
    checklist.printRules(out);
  }

  @Override
  public Optional<String> formatCounterexamples() {
    return counterexamples.stream()
        .map(DriverCounterexample::formatScenarioFile)
        .reduce((first, second) -> first + "\n" + second);
  }

  @Override
  public List<JunitXmlWriter.TestSuite> toJunitSuites() {
    return List.of(new JunitXmlWriter.TestSuite("nextup conform", checklist.toJunitCases()));
  }
}
