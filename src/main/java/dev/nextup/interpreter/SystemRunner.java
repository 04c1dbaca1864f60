package dev.nextup.interpreter;

import dev.nextup.concurrent.OrderedParallelExecutor;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Executes scenarios on real systems: one at a time on each, and repeatedly if there is a race. */
public final class SystemRunner {
  public static final int DEFAULT_REPEAT_COUNT = 20;
  public static final int MAX_REPEAT_COUNT = 1_000_000;

  /** One execution. Its listener calls are buffered, because only the last run is reported. */
  private static final class Run implements StepListener {
    private final List<Consumer<StepListener>> calls = new ArrayList<>();
    private boolean hasRace;

    @Override
    public void onScenarioStart(Scenario scenario, Interpreter interpreter) {
      calls.add(listener -> listener.onScenarioStart(scenario, interpreter));
    }

    @Override
    public void onStep(Step step, StepResult result) {
      hasRace |= result instanceof StepResult.Raced;
      calls.add(listener -> listener.onStep(step, result));
    }
  }

  private record CompletedRun(ScenarioResult result, Run run) {}

  private final BlockingQueue<SystemUnderTest> idleSystems;
  private final int systemCount;
  private final int repeatCount;
  private final Consumer<Scenario> progressListener;

  /** {@code progressListener} receives each scenario as it starts, on any thread. */
  public SystemRunner(
      List<SystemUnderTest> systems, int repeatCount, Consumer<Scenario> progressListener) {
    idleSystems = new LinkedBlockingQueue<>(systems);
    systemCount = systems.size();
    this.repeatCount = repeatCount;
    this.progressListener = progressListener;
  }

  /** Returns the results in order, and calls {@code listener} in order on this thread. */
  public List<ScenarioResult> runScenarios(
      ScenarioRunner runner, List<Scenario> scenarios, StepListener listener) {
    var results = new ArrayList<ScenarioResult>();
    OrderedParallelExecutor.forEach(
        scenarios,
        systemCount,
        scenario -> runScenario(runner, scenario),
        completed -> {
          completed.run.calls.forEach(call -> call.accept(listener));
          results.add(completed.result);
        });
    return results;
  }

  private CompletedRun runScenario(ScenarioRunner runner, Scenario scenario) {
    SystemUnderTest system = acquireSystem();
    try {
      progressListener.accept(scenario);
      for (int runNumber = 1; ; runNumber++) {
        var run = new Run();
        ScenarioResult result =
            runner.runScenario(scenario, runner.createExecution(system), run, runNumber);
        boolean isConclusive =
            !result.isPassed() && result.status() != ScenarioResult.Status.NO_EXPECTATION;
        if (!run.hasRace || isConclusive || runNumber == repeatCount) {
          return new CompletedRun(result, run);
        }
      }
    } finally {
      idleSystems.add(system);
    }
  }

  private SystemUnderTest acquireSystem() {
    try {
      return idleSystems.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
