package dev.nextup.conformance.conversion;

import dev.nextup.driver.EngineKind;
import dev.nextup.interpreter.Interpreter;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.StepListener;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Step;
import java.util.ArrayList;
import java.util.List;

/** Records one engine's events and all expectations of each scenario of a file, as it executes. */
public final class ScenarioRecorder implements StepListener {
  private final EngineKind engine;
  private final List<List<ScenarioCases.RecordedStep>> scenarios = new ArrayList<>();

  public ScenarioRecorder(EngineKind engine) {
    this.engine = engine;
  }

  @Override
  public void onScenarioStart(Scenario scenario, Interpreter interpreter) {
    scenarios.add(new ArrayList<>());
  }

  @Override
  public void onStep(Step step, StepResult result) {
    List<Integer> laneSizes =
        step.statement() instanceof Statement.Race race
            ? race.lanes().stream().map(List::size).toList()
            : List.of();
    scenarios.getLast().add(new ScenarioCases.RecordedStep(result, laneSizes));
  }

  /** Returns the cases of the scenario at {@code index}. After an aborted file, it has no steps. */
  public ScenarioCases getCases(int index, ScenarioResult result) {
    return new ScenarioCases(
        engine,
        result.context().config(),
        index < scenarios.size() ? scenarios.get(index) : List.of());
  }
}
