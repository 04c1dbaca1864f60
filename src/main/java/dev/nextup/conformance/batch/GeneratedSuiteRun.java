package dev.nextup.conformance.batch;

import dev.nextup.conformance.ConformanceResult;
import dev.nextup.conformance.ProgressReporter;
import dev.nextup.conformance.generator.GeneratedSuite;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.report.JunitXmlWriter;
import dev.nextup.report.JunitXmlWriter.Status;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sends the cases of a {@link GeneratedSuite}, up to the first failure. */
public final class GeneratedSuiteRun implements ConformanceResult {
  private final GeneratedSuite suite;
  private int checkedCount;
  private @Nullable CaseFailure failure;
  private Optional<Counterexample> counterexample = Optional.empty();

  private GeneratedSuiteRun(GeneratedSuite suite) {
    this.suite = suite;
  }

  public static GeneratedSuiteRun runSuite(GeneratedSuite suite, BatchSystem system) {
    var run = new GeneratedSuiteRun(suite);
    List<ConformanceCase> history;
    try (PipelinedClient client = system.openClient()) {
      run.sendCases(client, system.progress);
      history = client.getHistory();
    }
    run.counterexample =
        Optional.ofNullable(run.failure).map(first -> system.buildCounterexample(first, history));
    return run;
  }

  private void sendCases(PipelinedClient client, ProgressReporter progress) {
    for (var cases = suite.streamCases().iterator(); failure == null && cases.hasNext(); ) {
      progress.showProgress("checked " + checkedCount + " of " + suite.size() + " cases");
      client.sendCase(
          cases.next(),
          result -> {
            checkedCount++;
            if (result.isPresent()) {
              failure = result.get();
              client.cancelPending();
            }
          });
    }
    client.awaitResponses();
    if (failure == null) {
      failure = client.finishProcess(/* checksExitCode= */ true).orElse(null);
    }
  }

  Optional<Counterexample> getCounterexample() {
    return counterexample;
  }

  @Override
  public boolean hasFailed() {
    return counterexample.isPresent();
  }

  @Override
  public void printReport(TerminalWriter out, TerminalWriter err) {
    counterexample.ifPresent(minimal -> minimal.printReport(out, err));
    String outcome = hasFailed() ? "failed at case " + checkedCount + " of " : "passed ";
    out.print(hasFailed() ? Style.RED : Style.GREEN, outcome + suite.formatDescription()).println();
  }

  @Override
  public Optional<String> formatCounterexamples() {
    return counterexample.map(Counterexample::formatScenarioFile);
  }

  @Override
  public List<JunitXmlWriter.TestSuite> toJunitSuites() {
    String details =
        counterexample
            .map(minimal -> TerminalWriter.captureOutput(minimal::printReport))
            .orElse("");
    Status status = hasFailed() ? Status.FAILED : Status.PASSED;
    var testCase = new JunitXmlWriter.TestCase(suite.formatDescription(), status, details);
    return List.of(new JunitXmlWriter.TestSuite("nextup conform", List.of(testCase)));
  }
}
