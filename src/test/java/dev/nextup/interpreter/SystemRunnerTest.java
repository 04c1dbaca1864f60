package dev.nextup.interpreter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.Verb;
import dev.nextup.driver.session.DriverOptions;
import dev.nextup.driver.session.DriverSession;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.loader.FileSelector;
import dev.nextup.model.EngineDriver;
import dev.nextup.report.FileResult;
import dev.nextup.text.TerminalWriter;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemRunnerTest {
  private static final int REPEAT_COUNT = 5;

  /** A synchronized driver of the engines. Tests override a method to inject a bug. */
  private static class CorrectSystem implements SystemDriver {
    final EngineDriver engines = new EngineDriver(EngineConfig.DEFAULT);
    final Set<Capability> capabilities = new HashSet<>(Capability.getAll());
    final List<EngineConfig> resets = new ArrayList<>();

    @Override
    public Set<Capability> getCapabilities() {
      return capabilities;
    }

    @Override
    public void reset(EngineConfig config) {
      resets.add(config);
      engines.reset(config);
    }

    @Override
    public void advanceTo(long time) {
      engines.advanceTo(time);
    }

    @Override
    public synchronized EventResult apply(Command command) {
      return engines.apply(command);
    }

    @Override
    public StateView readState() {
      return engines.readState();
    }
  }

  private static FileResult runScenario(SystemDriver driver, long pollTimeoutMillis, String lines) {
    try (var session = DriverSession.openDriver(() -> driver, DriverOptions.DEFAULT)) {
      var system = new SystemUnderTest(session, pollTimeoutMillis, false);
      FileResult file =
          FileResult.runFile(
              FileSelector.parseArguments(List.of("-")).getFirst(),
              new ByteArrayInputStream(lines.replace("; ", "\n").getBytes(UTF_8)),
              (document, scenarios) -> scenarios,
              Recording.ALL,
              StepListener.NONE,
              new SystemRunner(List.of(system), REPEAT_COUNT, scenario -> {}));
      assertThat(file.diagnostics()).isEmpty();
      return file;
    }
  }

  /** Returns what {@code test} prints, which is nothing for a scenario that passes. */
  private static String reportFailures(SystemDriver driver, String lines) {
    return TerminalWriter.captureOutput(runScenario(driver, 0, lines)::printFailures);
  }

  /** Makes every offer 1 minute longer than its setting. */
  private static final class LongOfferSystem extends CorrectSystem {
    @Override
    public void reset(EngineConfig config) {
      super.reset(
          config.withTerms(config.terms().withOfferLength(config.terms().offerLength() + 60_000)));
    }
  }

  @Test
  void failureNamesFirstDivergentStepAndRule() {
    assertThat(
            reportFailures(
                new LongOfferSystem(),
                "stock pixel: d1; request ana pixel; request ben pixel; wait 2h; expect ben is offered d1"))
        .contains(
            "expected: ben is offered d1",
            "actual:   ben is number 1 for pixel",
            "diverged: line 2, request ana pixel (H2)",
            "rules:    offers: ana d1 until 120",
            "system:   offers: ana d1 until 121");
  }

  @Test
  void divergentSystemPassesMatchingScenario() {
    assertThat(
            reportFailures(
                new LongOfferSystem(),
                "stock pixel: d1; request ana pixel; claim ana pixel at 120; expect accepted"))
        .isEmpty();
  }

  @Test
  void incorrectScenarioIsExplainedByRules() {
    assertThat(reportFailures(new CorrectSystem(), "submit a; submit b; expect b is running"))
        .contains("follows the rules", "because:  line 2, submit b")
        .doesNotContain("diverged");
  }

  @Test
  void anyOrderOfRaceIsConsistent() {
    var reversingSystem =
        new CorrectSystem() {
          final Phaser secondLaneDone = new Phaser(1);

          @Override
          public EventResult apply(Command command) {
            String job = ((Command.OfJob) command).job();
            if (job.equals("a")) {
              secondLaneDone.awaitAdvance(resets.size() - 1);
            }
            EventResult result = super.apply(command);
            if (job.equals("b")) {
              secondLaneDone.arrive();
            }
            return result;
          }
        };

    assertThat(reportFailures(reversingSystem, "race submit a | submit b; expect a is running"))
        .contains("actual:   a is waiting", "follows the rules");
  }

  @Test
  void raceRepeatsUntilFirstFailure() {
    var flakySystem =
        new CorrectSystem() {
          @Override
          public EventResult apply(Command command) {
            EventResult result = super.apply(command);
            return resets.size() == 3 ? EventResult.ACCEPTED : result;
          }
        };

    assertThat(reportFailures(flakySystem, "race submit a | submit a; expect 1 accepted"))
        .contains("system:   accepted | accepted", "(P1)", "this is run 3");
    assertThat(flakySystem.resets).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "submit a; expect accepted, 1",
    "submit a; expect rejected, 1",
    "stock pixel: d1; offers last 1h; request ana pixel; expect offers: ana d1 until 60, 1",
    "race submit a | submit a; expect 1 accepted, 5"
  })
  void scenarioIsResetOncePerRun(String lines, int resetCount) {
    var system = new CorrectSystem();

    runScenario(system, 0, lines);

    assertThat(system.resets).hasSize(resetCount);
  }

  @Test
  void settingOfSecondEngineKeepsEarlierSteps() {
    assertThat(
            reportFailures(
                new CorrectSystem(),
                "submit a; offers last 1h; stock pixel: d1; request ana pixel; expect a is running;"
                    + " expect offers: ana d1 until 60"))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "cancel, submit a; cancel a; expect accepted",
    "reason, submit a; submit a; expect rejected because duplicate",
    "token, submit a; complete a token 1; expect accepted",
    "token, submit a; expect active: a token 1",
    "ended, submit a; expect a is not completed",
    "advance, request ana pixel at 5; expect accepted",
    "times, stock pixel: d1; request ana pixel; expect offers: ana d1 until 120",
    "device, stock pixel: d1; claim ana d1; expect rejected",
    "attempts, attempts 2; submit a; expect accepted",
    "modelTerms, offers of pixel last 1h; request ana pixel; expect accepted"
  })
  void missingCapabilityMakesScenarioUnsupported(String name, String lines) {
    var system = new CorrectSystem();
    assertThat(reportFailures(system, lines)).isEmpty();

    system.capabilities.removeIf(capability -> capability.getProtocolName().equals(name));

    assertThat(reportFailures(system, lines))
        .startsWith("UNSUPPORTED")
        .contains("the driver does not support: " + name + "\n");
  }

  @Test
  void poolDoesNotRequireAdvanceCapability() {
    var system = new CorrectSystem();
    system.capabilities.remove(Feature.ADVANCE);

    assertThat(reportFailures(system, "submit a at 5; wait 1h; expect a is running")).isEmpty();
  }

  @Test
  void failureTakesPrecedenceOverUnsupportedStep() {
    var system = new CorrectSystem();
    system.capabilities.removeAll(Set.of(Verb.CANCEL, StateField.ENDED));

    assertThat(
            reportFailures(
                system, "submit a; expect a is not completed; expect rejected; cancel a"))
        .startsWith("FAILED");
  }

  @Test
  void duplicateLoanOfDeviceIsDetected() {
    var doubleLendingSystem =
        new CorrectSystem() {
          @Override
          public StateView readState() {
            return StateSnapshot.builder()
                .setBorrowed(
                    List.of(
                        new StateView.Assignment("ana", "d1", null),
                        new StateView.Assignment("ben", "d1", null)))
                .build();
          }
        };
    doubleLendingSystem.capabilities.retainAll(Set.of(Verb.STOCK, Verb.CLAIM, StateField.BORROWED));

    assertThat(
            reportFailures(
                doubleLendingSystem,
                "stock pixel: d1; claim ben pixel; expect ben is not borrowing d1"))
        .contains("actual:   ben is borrowing d1");
  }

  /** Reports the state before the latest event for its first two reads. */
  private static final class LaggingSystem extends CorrectSystem {
    private EngineDriver previous = engines.createCopy();
    private int staleReadCount;

    @Override
    public synchronized EventResult apply(Command command) {
      previous = engines.createCopy();
      staleReadCount = 2;
      return super.apply(command);
    }

    @Override
    public StateView readState() {
      return (staleReadCount-- > 0 ? previous : engines).readState();
    }
  }

  @ParameterizedTest
  @CsvSource({"0, false", "60000, true"})
  void pollTimeoutWaitsForBackgroundChange(long pollTimeoutMillis, boolean isPassed) {
    FileResult file =
        runScenario(new LaggingSystem(), pollTimeoutMillis, "submit a; expect a is running");

    assertThat(file.results().getFirst().isPassed()).isEqualTo(isPassed);
  }

  @Test
  void exceptionInJavaDriverFailsScenario() {
    var throwingSystem =
        new CorrectSystem() {
          @Override
          public EventResult apply(Command command) {
            throw new IllegalStateException("no database");
          }
        };

    assertThat(reportFailures(throwingSystem, "submit a; expect rejected"))
        .contains("the driver threw java.lang.IllegalStateException: no database")
        .doesNotContain("does not hold");
  }
}
