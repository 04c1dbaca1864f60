package dev.nextup.cucumber;

import static java.util.Objects.requireNonNull;

import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.text.TerminalWriter;
import io.cucumber.java.After;
import io.cucumber.java.AfterAll;
import io.cucumber.java.Before;
import io.cucumber.java.BeforeAll;
import io.cucumber.java.Scenario;
import io.cucumber.java.Status;
import java.util.List;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/**
 * The hooks around each scenario. Add {@code dev.nextup.cucumber} to the glue; {@link
 * NextupBackendProvider} then defines the steps.
 */
public final class NextupSteps {
  /** These hooks enclose all user-defined hooks, which can therefore use {@link Nextup}. */
  private static final int OUTERMOST_HOOK_ORDER = Integer.MIN_VALUE;

  private static @Nullable SuiteDriver driver;

  private @Nullable Lock acquiredLock;

  @BeforeAll
  public static void openDriver() {
    try {
      driver = SuiteDriver.openDriver();
    } catch (InvalidInputException e) {
      throw new AssertionError(
          TerminalWriter.captureOutput(out -> DiagnosticPrinter.printError(out, e)), e);
    }
  }

  @AfterAll
  public static void closeDriver() {
    if (driver != null) {
      driver.system().session().close();
      driver = null;
    }
  }

  @Before(order = OUTERMOST_HOOK_ORDER)
  public void startScenario(Scenario scenario) {
    SuiteFeatures.ParsedFeature feature = SuiteFeatures.getFeature(scenario.getUri());
    List<SuiteFeatures.SuiteStep> steps =
        requireNonNull(feature.scenariosByLine().get(scenario.getLine()));
    if (!feature.diagnostics().isEmpty() && feature.usesNextup()) {
      throw new AssertionError(formatDiagnostics(feature.diagnostics()));
    }
    if (driver != null) {
      acquiredLock = driver.lock();
      acquiredLock.lock();
    }
    Nextup.CURRENT.set(
        new GlueScenario(
            steps,
            () ->
                new ScenarioExecution(driver == null ? null : driver.system(), feature.phrases())));
  }

  @After(order = OUTERMOST_HOOK_ORDER)
  public void finishScenario(Scenario scenario) {
    try {
      if (scenario.getStatus() == Status.PASSED) {
        Nextup.getScenario().finishScenario(driver == null ? 1 : driver.repeatCount());
      } else if (scenario.getStatus() == Status.UNDEFINED) {
        scenario.log(formatDiagnostics(Nextup.getScenario().listSyntaxErrors()));
      }
    } finally {
      Nextup.CURRENT.remove();
      if (acquiredLock != null) {
        acquiredLock.unlock();
      }
    }
  }

  private static String formatDiagnostics(List<Diagnostic> diagnostics) {
    return TerminalWriter.captureOutput(
        out -> DiagnosticPrinter.printDiagnostics(out, diagnostics));
  }
}
