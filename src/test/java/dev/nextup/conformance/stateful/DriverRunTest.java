package dev.nextup.conformance.stateful;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.cli.InProcess;
import dev.nextup.conformance.LabBug;
import dev.nextup.conformance.ModelBug;
import dev.nextup.conformance.PoolBug;
import dev.nextup.conformance.ProgressReporter;
import dev.nextup.conformance.SeededBug;
import dev.nextup.conformance.conversion.ScenarioFormatter;
import dev.nextup.conformance.generator.CaseDomain;
import dev.nextup.conformance.generator.RaceGenerator;
import dev.nextup.conformance.generator.RandomChoices;
import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.DriverException;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.Verb;
import dev.nextup.driver.session.DriverOptions;
import dev.nextup.driver.session.DriverSession;
import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.ScenarioRunner;
import dev.nextup.interpreter.StepListener;
import dev.nextup.interpreter.SystemRunner;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.model.EngineDriver;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.report.JunitXmlWriter;
import dev.nextup.rules.Rule;
import dev.nextup.text.TerminalWriter;
import java.io.ByteArrayInputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class DriverRunTest {
  private static final ProgressReporter NO_PROGRESS =
      new ProgressReporter(new TerminalWriter(Writer.nullWriter(), false, false));
  private static final int SHORT_RUN_CASE_COUNT = 300;

  private static final long TIMEOUT_MILLIS = DriverOptions.DEFAULT.timeoutMillis();

  private static DriverRun.Options createOptions(EngineKind engine, int caseCount) {
    return new DriverRun.Options(engine, caseCount, 1, false, TIMEOUT_MILLIS, Set.of(), false);
  }

  static Stream<SeededBug> streamBugs() {
    return Stream.of(ModelBug.values(), PoolBug.values(), LabBug.values()).flatMap(Stream::of);
  }

  private static SystemUnderTest openSystem(Supplier<SystemDriver> factory) {
    return new SystemUnderTest(DriverSession.openDriver(factory, DriverOptions.DEFAULT), 0, false);
  }

  private static DriverRun runCases(DriverRun.Options options, Supplier<SystemDriver> factory) {
    return DriverRun.runCases(options, () -> openSystem(factory), NO_PROGRESS);
  }

  private static DriverRun runShortSuite(
      EngineKind engine, Supplier<SystemDriver> factory, Rule... skippedRules) {
    return runCases(
        new DriverRun.Options(
            engine, SHORT_RUN_CASE_COUNT, 1, true, TIMEOUT_MILLIS, Set.of(skippedRules), true),
        factory);
  }

  private static String formatReport(DriverRun run) {
    return TerminalWriter.captureOutput(out -> run.printReport(out, out));
  }

  /**
   * Asserts that {@code text} passes {@code test}, and fails it on a driver from {@code factory}.
   */
  private static void assertScenariosReproduce(String text, Supplier<SystemDriver> factory) {
    ProcessResult engineResult = InProcess.runNextupWithInput(text, "test", "-");
    assertThat(engineResult.exitCode()).as(text + engineResult.formatTranscript()).isZero();
    ScenarioDocument document =
        ScenarioLoader.loadDocument(
            "-", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    SystemUnderTest system = openSystem(factory);
    try (DriverSession unused = system.session()) {
      // A race stops at its first failure, so a high repeat count is cheap and avoids flakiness.
      var runner = new SystemRunner(List.of(system), 1000, scenario -> {});
      assertThat(
              runner.runScenarios(
                  new ScenarioRunner(
                      document, document.scenarios(), Recording.NONE, StepListener.NONE),
                  document.scenarios(),
                  StepListener.NONE))
          .as(text)
          .anyMatch(ScenarioResult::isFailed);
    }
  }

  @ParameterizedTest
  @MethodSource("streamBugs")
  void defaultRunDetectsShrinksAndSavesBug(SeededBug bug) {
    DriverRun run =
        runCases(createOptions(bug.getEngine(), DriverRun.DEFAULT_CASE_COUNT), bug::createDriver);
    String report = formatReport(run);
    assertThat(run.getCounterexamples()).as(report).hasSize(1);
    DriverCounterexample counterexample = run.getCounterexamples().getFirst();
    ConformanceCase testCase = counterexample.failure().testCase();
    if (bug instanceof ModelBug modelBug && modelBug.isRace()) {
      // Whether a shrink candidate fails depends on scheduling, so its length is not asserted.
      assertThat(report).contains("no interleaving", "observed: lane 1: ", "\nrace ");
    } else {
      assertThat(testCase.hasRace()).as(report).isFalse();
      assertThat(testCase.getEventCount())
          .as(report)
          .isLessThanOrEqualTo(bug.getMinimum().eventCount() + 1);
      if (bug instanceof ModelBug) {
        assertThat(counterexample.rule()).as(report).isIn(bug.getMinimum().rules());
      }
    }
    assertScenariosReproduce(run.formatCounterexamples().orElseThrow(), bug::createDriver);
  }

  @ParameterizedTest
  @EnumSource(EngineKind.class)
  void correctConcurrentSystemPassesEveryRule(EngineKind engine) {
    DriverRun run = runShortSuite(engine, ModelBug::createCorrectDriver);
    String rules =
        DriverRun.listRules(engine).stream().map(Rule::name).collect(Collectors.joining(", "));
    assertThat(formatReport(run))
        .matches("passed 300 cases, seed 1; [1-9]\\d with a race\nchecked: " + rules + "\n");
  }

  @ParameterizedTest
  @EnumSource(EngineKind.class)
  void everyGeneratedCaseIsValidScenario(EngineKind engine) {
    var random = new RandomChoices(1);
    var domain = new CaseDomain(engine, Capability.getAll(), config -> true, false, true);
    var text = new StringBuilder();
    try (DriverSession session = openSystem(ModelBug::createCorrectDriver).session()) {
      for (int i = 0; i < 200; i++) {
        ConformanceCase raceCase = RaceGenerator.insertRace(domain.generateCase(random), random);
        var failure =
            new StepFailure(
                CaseFilter.restrictCase(raceCase, session, Set.of()),
                List.of(),
                null,
                List.of(),
                false,
                null);
        text.append("scenario case ").append(i).append('\n');
        ScenarioFormatter.formatCase(
                failure.testCase(), failure.listInvariants(Capability.getAll()))
            .forEach(line -> text.append(line).append('\n'));
      }
    }
    assertThat(InProcess.runNextupWithInput(text.toString(), "test", "-"))
        .isEqualTo(new ProcessResult(0, "200 passed, 0 failed\n", ""));
  }

  @ParameterizedTest
  @EnumSource(EngineKind.class)
  void correctSystemPassesWithAnySubsetOfCapabilities(EngineKind engine) {
    var random = new RandomChoices(1);
    for (int i = 0; i < 20; i++) {
      Capability[] missing =
          Capability.getAll().stream().filter(any -> random.isOneIn(3)).toArray(Capability[]::new);
      DriverRun run = runCases(createOptions(engine, 20), () -> new DelegatingDriver(missing));
      assertThat(run.hasFailed()).as(Arrays.toString(missing) + formatReport(run)).isFalse();
    }
  }

  @Test
  void unsupportedRulesAreListedWithMissingCapability() {
    DriverRun run =
        runShortSuite(EngineKind.POOL, () -> new DelegatingDriver(Verb.CANCEL, Feature.TOKEN));
    assertThat(formatReport(run))
        .contains(
            "\nchecked: P1, P2, P3, P5, P7, P9, P10, P11, P12\n",
            "not checked: P4, P8 (the driver does not support token)",
            "not checked: P6 (the driver does not support cancel)");
    assertThat(run.toJunitSuites().getFirst().cases())
        .filteredOn(testCase -> testCase.status() == JunitXmlWriter.Status.SKIPPED)
        .hasSize(3);
  }

  @Test
  void runThatChecksNoRuleIsInvalid() {
    DriverRun run = runShortSuite(EngineKind.HOLDS, () -> new DelegatingDriver(Verb.REQUEST));
    assertThat(run.hasInvalidInput()).isTrue();
    assertThat(formatReport(run))
        .contains("no rule of the hold queue was checked")
        .doesNotContain("passed");
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "FULL_REPORTED_AS_DUPLICATE",
        "JOB_PRIORITY_IGNORED",
        "REJECTED_CLAIM_REPORTED_AS_ACCEPTED",
        "LAPSE_NOT_REPORTED",
        "OPENING_HOURS_IGNORED"
      })
  void skippedRuleIsExcludedFromCases(ModelBug bug) {
    Rule rule = bug.getMinimum().rules().getFirst();
    assertThat(formatReport(runShortSuite(bug.getEngine(), bug::createDriver, rule)))
        .startsWith("passed")
        .contains("not checked: " + rule + " (--skip-rule)");
  }

  @Test
  void ruleThatDependsOnSkippedRuleIsNotChecked() {
    assertThat(formatReport(runShortSuite(EngineKind.POOL, ModelBug::createCorrectDriver, Rule.P3)))
        .contains("not checked: P10 (no case exercises it without a skipped or failed rule)");
  }

  @Test
  void skippingP4ComparesNoTokens() {
    assertThat(
            formatReport(
                runShortSuite(
                    EngineKind.POOL, PoolBug.WAITING_CONSUMES_TOKEN::createDriver, Rule.P4)))
        .contains("\nchecked: P1, P2, P3, P5, P6, P7, P9\n", "not checked: P8 (no case");
  }

  @Test
  void keepGoingReportsOneCounterexampleForEachRule() {
    Supplier<SystemDriver> factory =
        () ->
            new DelegatingDriver() {
              @Override
              public EventResult apply(Command command) {
                EventResult result = super.apply(command);
                return command.verb() == Verb.CANCEL || command.verb() == Verb.RESIZE
                    ? EventResult.reject("full")
                    : result;
              }
            };
    DriverRun run = runShortSuite(EngineKind.POOL, factory);
    assertThat(formatReport(run))
        .contains("\nfailed: P6, P12\n", "\nchecked: P1, P2, P3, P4, P5, P7, P8, P9, P10, P11\n");
    assertScenariosReproduce(run.formatCounterexamples().orElseThrow(), factory);
  }

  @Test
  void driverErrorIsShrunkAndFailsRun() {
    Supplier<SystemDriver> factory =
        () ->
            new DelegatingDriver() {
              @Override
              public EventResult apply(Command command) {
                if (command.verb() == Verb.CANCEL) {
                  throw new IllegalStateException("no database");
                }
                return super.apply(command);
              }
            };
    DriverRun run = runShortSuite(EngineKind.POOL, factory);
    assertThat(formatReport(run))
        .contains(
            "FAILED the driver failed: ", "no database", "shrunk to 1 event", "\nfailed: P6\n");
    assertScenariosReproduce(run.formatCounterexamples().orElseThrow(), factory);
  }

  @Test
  void crashThatPreventsReconnectingIsStillReported() {
    var hasCrashed = new AtomicBoolean();
    Supplier<SystemDriver> factory =
        () -> {
          if (hasCrashed.get()) {
            throw new DriverException("connection refused");
          }
          return new DelegatingDriver() {
            @Override
            public EventResult apply(Command command) {
              if (command.verb() == Verb.CANCEL) {
                hasCrashed.set(true);
                throw new DriverException("connection reset");
              }
              return super.apply(command);
            }
          };
        };
    assertThat(formatReport(runShortSuite(EngineKind.POOL, factory)))
        .contains(
            "the driver failed: connection reset",
            "step:     cancel ",
            "(the run stopped at a failure)");
  }

  @Test
  void stateLeakAcrossResetIsReportedAndSavedTwice() {
    Supplier<SystemDriver> factory =
        () ->
            new DelegatingDriver() {
              private boolean hasSubmitted;
              private boolean isStale;

              @Override
              public void reset(EngineConfig config) {
                super.reset(config);
                isStale = hasSubmitted;
              }

              @Override
              public EventResult apply(Command command) {
                boolean isSubmit = command.verb() == Verb.SUBMIT;
                hasSubmitted |= isSubmit;
                return isSubmit && isStale ? EventResult.reject("duplicate") : super.apply(command);
              }
            };
    DriverRun run = runCases(createOptions(EngineKind.POOL, 10), factory);
    assertThat(formatReport(run))
        .contains("failed in 2 of 3 runs", "reset does not discard all state");
    assertScenariosReproduce(run.formatCounterexamples().orElseThrow(), factory);
  }

  @Test
  void pollTimeoutRereadsDelayedState() {
    Supplier<SystemDriver> factory =
        () ->
            new DelegatingDriver() {
              private boolean isDelayed;

              @Override
              public StateView readState() {
                isDelayed = !isDelayed;
                return isDelayed
                    ? new EngineDriver(EngineConfig.DEFAULT).readState()
                    : super.readState();
              }
            };
    DriverRun.Options options = createOptions(EngineKind.POOL, 1);
    assertThat(runCases(options, factory).hasFailed()).isTrue();
    Supplier<SystemUnderTest> polling =
        () -> new SystemUnderTest(openSystem(factory).session(), 60_000, false);
    assertThat(DriverRun.runCases(options, polling, NO_PROGRESS).hasFailed()).isFalse();
  }
}
