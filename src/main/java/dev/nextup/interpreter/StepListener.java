package dev.nextup.interpreter;

import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;

/** Receives results as a scenario executes. Throwing an exception aborts the execution. */
@FunctionalInterface
public interface StepListener {
  StepListener NONE = (step, result) -> {};

  void onStep(Step step, StepResult result);

  /** Called by {@link ScenarioRunner} before the first step of each scenario. */
  default void onScenarioStart(Scenario scenario, Interpreter interpreter) {}

  /** Called by {@link ScenarioRunner} for an error of the file that belongs to no step. */
  default void onFileError(Diagnostic diagnostic) {}

  /** Returns true to skip the remaining steps. */
  default boolean isCancelled() {
    return false;
  }
}
