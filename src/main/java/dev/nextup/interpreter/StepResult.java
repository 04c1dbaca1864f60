package dev.nextup.interpreter;

import dev.nextup.driver.DriverException;
import dev.nextup.interpreter.history.HistoryEntry;
import dev.nextup.interpreter.system.Divergence;
import dev.nextup.interpreter.system.SystemResponse;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineResult;
import dev.nextup.model.Interleaving;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of one step; after a race, in the written order. It does not refer to the step's text,
 * so that the results of a long scenario fit in memory.
 */
public sealed interface StepResult {
  int line();

  /** The time after the step. */
  long time();

  /** The lapses and returns that became due as the step advanced the clock. */
  default List<Effect> dueEffects() {
    return List.of();
  }

  /** The results of the step's events, in order of execution. */
  default List<EngineResult> results() {
    return List.of();
  }

  /** The response of a real system, if this step was sent to one. */
  default @Nullable SystemResponse system() {
    return null;
  }

  /**
   * The start of a sentence or a phrase. The results of its statements follow, with the same line.
   *
   * @param phrase the definition of the phrase, or null for a built-in sentence
   */
  record Expanded(int line, long time, String text, @Nullable SourceRange phrase)
      implements StepResult {}

  /** A setting or, if {@code setting} is null, the definition of a phrase. */
  record Configured(int line, long time, @Nullable Setting setting) implements StepResult {}

  record Waited(
      int line,
      long time,
      List<Effect> dueEffects,
      Statement statement,
      @Nullable SystemResponse system)
      implements StepResult {}

  /** An event. {@code lacksStock} is true for a person's event while the stock is empty. */
  record Executed(
      int line,
      long time,
      List<Effect> dueEffects,
      EngineResult result,
      boolean lacksStock,
      @Nullable SystemResponse system)
      implements StepResult {
    @Override
    public List<EngineResult> results() {
      return List.of(result);
    }
  }

  /** A race that was executed in {@code orderCount} orders, with {@code outcomeCount} outcomes. */
  record Raced(
      int line,
      long time,
      List<Effect> dueEffects,
      List<EngineResult> results,
      int orderCount,
      int outcomeCount,
      @Nullable SystemResponse system)
      implements StepResult {}

  record Passed(int line, long time, Expectation expectation) implements StepResult {}

  record Failed(SourceRange range, long time, Expectation expectation, ExpectationFailure failure)
      implements StepResult {
    @Override
    public int line() {
      return range.line();
    }
  }

  record Shown(int line, long time, List<Outcome> outcomes) implements StepResult {}

  /**
   * The state in one outcome of the races so far.
   *
   * @param optionalState the state of the optional rules, which {@code lists} omits
   * @param orders race orders that lead to it
   */
  record Outcome(
      List<Expectation.StateList> lists,
      List<Expectation> optionalState,
      List<Interleaving> orders) {
    public List<Expectation> listExpectations() {
      return Stream.concat(lists.stream(), optionalState.stream()).toList();
    }
  }

  record Explained(int line, long time, Name subject, List<HistoryEntry> history)
      implements StepResult {}

  /** A step that a real system did not execute. */
  sealed interface NotExecuted extends StepResult {
    SourceRange range();

    @Override
    default int line() {
      return range().line();
    }
  }

  /** The driver lacks the capabilities named in {@code missing}. */
  record Unsupported(SourceRange range, long time, List<String> missing) implements NotExecuted {}

  /** The system timed out, exited or sent an invalid response, possibly after a divergence. */
  record SystemFailed(
      SourceRange range, long time, DriverException error, @Nullable Divergence divergence)
      implements NotExecuted {}

  /** The step is valid, but was not sent, because the system did not execute an earlier one. */
  record Skipped(int line, long time) implements StepResult {}

  /**
   * The statement has an error, and had no effect. Earlier statements of its sentence are not
   * rolled back.
   */
  record Invalid(int line, long time, Diagnostic diagnostic) implements StepResult {}
}
