package dev.nextup.interpreter;

import dev.nextup.concurrent.OrderedParallelExecutor;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.StepKeyword;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.model.Checkpoint;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The scenario loop, shared by files, the REPL, editors and the Cucumber glue. */
public final class ScenarioExecution {
  private static final int MIN_STEPS_FOR_READ_AHEAD = 20_000;
  private static final int READ_AHEAD_BLOCK_SIZE = 2048;

  private final Interpreter interpreter;

  private final StepExpander expander;
  private StepKeyword lastKeyword = StepKeyword.NONE;

  /**
   * Creates an execution.
   *
   * @param system where expectations are evaluated, or null for the engines
   * @param phrases the phrases defined in the phrase file
   */
  public ScenarioExecution(@Nullable SystemUnderTest system, PhraseSet phrases) {
    interpreter = new Interpreter(system);
    expander = new StepExpander(interpreter, phrases);
  }

  public ScenarioExecution() {
    this(null, PhraseSet.EMPTY);
  }

  /** Returns the phrases that apply to the next step. */
  public PhraseSet getPhrases() {
    return expander.getPhrases();
  }

  public Interpreter getInterpreter() {
    return interpreter;
  }

  /** Executes a background and the scenario's own steps. More steps may follow. */
  public void executeSteps(List<Step> background, List<Step> steps, StepListener listener) {
    executeStepList(background, listener);
    endBackground();
    executeStepList(steps, listener);
  }

  /**
   * Executes {@code step}. A sentence has several results, all but the first of generated steps.
   */
  public void executeStep(Step step, StepListener listener) {
    Step resolved =
        step.keyword() == StepKeyword.CONTINUATION
            ? StepParser.parseStep(step.range(), lastKeyword.toContinuation())
            : step;
    lastKeyword = resolved.keyword() == StepKeyword.NONE ? lastKeyword : resolved.keyword();
    expander.executeStep(resolved, listener);
  }

  /**
   * Returns the error of {@code step} if it is not a statement, phrase or sentence. Has no side
   * effects.
   */
  public @Nullable Diagnostic findSyntaxError(Step step) {
    return expander.findSyntaxError(step);
  }

  /** Saves the state after the steps so far. The state of a real system is not included. */
  public Checkpoint createCheckpoint() {
    return Checkpoint.of(
        interpreter.createCheckpoint(),
        expander.createCheckpoint(),
        Checkpoint.ofValue(lastKeyword, saved -> lastKeyword = saved));
  }

  /** Marks the end of the steps that this scenario shares with others. */
  public void endBackground() {
    interpreter.getResolver().endBackground();
  }

  /** Ends the scenario, and reports the errors that are detectable only at its end. */
  public void finishScenario(StepListener listener) {
    interpreter.getResolver().findFinalErrors().forEach(step -> executeStep(step, listener));
  }

  /** Returns whether the scenario has an expectation of its own. Without one, it cannot pass. */
  public boolean hasOwnExpectation() {
    return interpreter.getResolver().hasOwnExpectation();
  }

  /** Reading a step from its list parses it, so another thread reads a long list ahead. */
  private void executeStepList(List<Step> steps, StepListener listener) {
    if (steps.size() < MIN_STEPS_FOR_READ_AHEAD) {
      executeBlock(steps, listener);
      return;
    }
    List<List<Step>> blocks =
        IntStream.iterate(0, start -> start < steps.size(), start -> start + READ_AHEAD_BLOCK_SIZE)
            .mapToObj(
                start ->
                    steps.subList(start, Math.min(start + READ_AHEAD_BLOCK_SIZE, steps.size())))
            .toList();
    OrderedParallelExecutor.forEach(
        blocks,
        1,
        block -> listener.isCancelled() ? List.<Step>of() : List.copyOf(block),
        block -> executeBlock(block, listener));
  }

  private void executeBlock(List<Step> steps, StepListener listener) {
    for (int i = 0; i < steps.size() && !listener.isCancelled(); i++) {
      executeStep(steps.get(i), listener);
    }
  }
}
