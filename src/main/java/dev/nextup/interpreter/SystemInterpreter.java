package dev.nextup.interpreter;

import dev.nextup.driver.DriverException;
import dev.nextup.driver.UnsupportedCommandException;
import dev.nextup.interpreter.expectation.ExpectationEvaluator;
import dev.nextup.interpreter.expectation.Mismatch;
import dev.nextup.interpreter.expectation.StateReader;
import dev.nextup.interpreter.history.HistoryEntry;
import dev.nextup.interpreter.resolver.Instruction;
import dev.nextup.interpreter.resolver.Resolver;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.interpreter.system.SystemExecution;
import dev.nextup.interpreter.system.SystemResponse;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.model.Transition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Executes each instruction on a real system too, after the engines. The system decides whether an
 * expectation holds, and the engines' result only explains it.
 */
final class SystemInterpreter {
  private final SystemExecution system;
  private final Resolver resolver;
  private final SymbolTable symbols;

  /** Whether the system did not execute a step. Later steps are validated, but not sent. */
  private boolean isHalted;

  SystemInterpreter(SystemUnderTest target, Resolver resolver, SymbolTable symbols) {
    system = new SystemExecution(target, resolver);
    this.resolver = resolver;
    this.symbols = symbols;
  }

  StepResult executeInstruction(
      Instruction instruction, SourceRange range, StepResult engineResult) {
    long time = engineResult.time();
    List<String> missingCapabilities = system.listUnsupported(instruction);
    if (!missingCapabilities.isEmpty()) {
      isHalted |= !(instruction instanceof Instruction.Evaluate);
      return new StepResult.Unsupported(range, time, missingCapabilities);
    }
    // A misspelled name fails on any system.
    if (isHalted && !(instruction instanceof Instruction.Fail)) {
      return new StepResult.Skipped(range.line(), time);
    }
    try {
      return switch (instruction) {
        case Instruction.Execute(Transition transition) ->
            attachResponse(engineResult, system.executeTransition(transition));
        case Instruction.Evaluate(Expectation expectation) ->
            evaluateExpectation(expectation, range, engineResult);
        case Instruction.Show show -> new StepResult.Shown(range.line(), time, readOutcomes());
        // A setting is sent with the next step.
        case Instruction.Configure configure -> engineResult;
        case Instruction.Fail fail -> engineResult;
        case Instruction.Explain explain -> engineResult;
      };
    } catch (UnsupportedCommandException e) {
      isHalted = true;
      return new StepResult.Unsupported(range, time, List.of(String.valueOf(e.getMessage())));
    } catch (DriverException e) {
      isHalted = true;
      return new StepResult.SystemFailed(range, time, e, system.getDivergence());
    }
  }

  private static StepResult attachResponse(StepResult result, @Nullable SystemResponse response) {
    if (result instanceof StepResult.Executed event) {
      return new StepResult.Executed(
          event.line(),
          event.time(),
          event.dueEffects(),
          event.result(),
          event.lacksStock(),
          response);
    }
    if (result instanceof StepResult.Raced race) {
      return new StepResult.Raced(
          race.line(),
          race.time(),
          race.dueEffects(),
          race.results(),
          race.orderCount(),
          race.outcomeCount(),
          response);
    }
    var wait = (StepResult.Waited) result;
    return new StepResult.Waited(
        wait.line(), wait.time(), wait.dueEffects(), wait.statement(), response);
  }

  private StepResult evaluateExpectation(
      Expectation expectation, SourceRange range, StepResult engineResult) {
    system.sendPendingSteps();
    if (!(expectation instanceof Expectation.OfResult)) {
      system.invalidateStaleState();
      system.pollUntil(() -> findMismatch(expectation) == null);
    }
    Mismatch mismatch = findMismatch(expectation);
    if (mismatch == null) {
      return new StepResult.Passed(range.line(), engineResult.time(), expectation);
    }
    List<HistoryEntry> causes =
        system.isConsistent()
                && engineResult instanceof StepResult.Failed failed
                && failed.failure() instanceof ExpectationFailure.Differs differs
                && differs.orders().isEmpty()
            ? differs.causes()
            : List.of();
    return new StepResult.Failed(
        range,
        engineResult.time(),
        expectation,
        new ExpectationFailure.SystemDiffers(
            mismatch, system.getDivergence(), system.isConsistent(), causes));
  }

  private @Nullable Mismatch findMismatch(Expectation expectation) {
    return new ExpectationEvaluator(system, symbols, resolver.getTime(), resolver.getTimeStyle())
        .findMismatch(expectation);
  }

  private List<StepResult.Outcome> readOutcomes() {
    system.sendPendingSteps();
    system.invalidateStaleState();
    ScenarioContext context = resolver.getContext();
    var reader =
        new StateReader(system.getState(), symbols, resolver.getTime(), resolver.getTimeStyle());
    return List.of(
        new StepResult.Outcome(
            reader.readLists(context.engines()),
            reader.readOptionalState(
                resolver.getUsedVerbs(), context.config().terms(), system.getWorkerCount()),
            List.of()));
  }
}
