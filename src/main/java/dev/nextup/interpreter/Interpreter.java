package dev.nextup.interpreter;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateView;
import dev.nextup.interpreter.expectation.ExpectationEvaluator;
import dev.nextup.interpreter.expectation.Mismatch;
import dev.nextup.interpreter.expectation.StateReader;
import dev.nextup.interpreter.history.HistoryQueries;
import dev.nextup.interpreter.resolver.Instruction;
import dev.nextup.interpreter.resolver.Resolver;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.model.Checkpoint;
import dev.nextup.model.Effect;
import dev.nextup.model.Interleaving;
import dev.nextup.model.ModelState;
import dev.nextup.model.ModelStateSet;
import dev.nextup.model.Transition;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Rule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pipeline for one statement: resolve it, then execute it or evaluate it. */
public final class Interpreter {
  private final SymbolTable symbols = new SymbolTable();
  private final ModelStateSet model = new ModelStateSet();
  private final Resolver resolver = new Resolver(symbols, model);
  private final HistoryQueries history = new HistoryQueries(model);

  private final @Nullable SystemInterpreter systemInterpreter;

  /** Creates an interpreter that runs {@code system}, if not null, in addition to the engines. */
  Interpreter(@Nullable SystemUnderTest system) {
    systemInterpreter = system == null ? null : new SystemInterpreter(system, resolver, symbols);
  }

  StepResult executeStep(Step step) {
    int line = step.range().line();
    Instruction instruction;
    try {
      instruction = resolver.resolveStep(step);
    } catch (InvalidStatementException e) {
      return new StepResult.Invalid(line, resolver.getTime(), step.createDiagnostic(e));
    }
    StepResult result = executeInstruction(instruction, step);
    return systemInterpreter == null
        ? result
        : systemInterpreter.executeInstruction(instruction, step.range(), result);
  }

  private StepResult executeInstruction(Instruction instruction, Step step) {
    int line = step.range().line();
    long time = resolver.getTime();
    return switch (instruction) {
      case Instruction.Execute(Transition transition) ->
          executeTransition(transition, step.statement());
      case Instruction.Evaluate(Expectation expectation) ->
          evaluateExpectation(expectation, step.range(), time);
      case Instruction.Configure(EngineConfig config, Setting setting) -> {
        model.applyConfig(config);
        yield new StepResult.Configured(line, time, setting);
      }
      case Instruction.Fail fail ->
          new StepResult.Failed(
              step.range(),
              time,
              fail.expectation(),
              new ExpectationFailure.UnknownName(fail.unknownName()));
      case Instruction.Show show -> new StepResult.Shown(line, time, listOutcomes());
      case Instruction.Explain explain ->
          new StepResult.Explained(
              line, time, explain.subject(), history.listHistory(explain.symbols()));
    };
  }

  private StepResult executeTransition(Transition transition, Statement statement) {
    List<Effect> dueEffects = model.beginTransition(transition);
    return switch (transition) {
      case Transition.Wait(int line, long time) ->
          new StepResult.Waited(line, time, dueEffects, statement, null);
      case Transition.Single(int line, long time, Command command) ->
          new StepResult.Executed(
              line,
              time,
              dueEffects,
              model.executeCommand(command),
              command instanceof Command.OfPerson && !symbols.hasStock(),
              null);
      case Transition.Race race -> {
        int orderCount =
            (int) Interleaving.countOrders(race.lanes(), Limit.RACE_ORDERS.getMax())
                * getStateCount();
        yield new StepResult.Raced(
            race.line(),
            race.time(),
            dueEffects,
            model.executeRace(race),
            orderCount,
            model.listOutcomes(this::readOptionalState).size(),
            null);
      }
    };
  }

  /** An expectation holds only if it holds in every state. */
  private StepResult evaluateExpectation(Expectation expectation, SourceRange range, long time) {
    List<ModelState> states =
        expectation instanceof Expectation.OfJob ofJob
                && ofJob.status().getField() == StateField.ENDED
            ? model.listStatesByFinalStatus(ofJob.job().text())
            : model.getStates();
    for (ModelState state : states) {
      Mismatch mismatch =
          new ExpectationEvaluator(state, symbols, time, resolver.getTimeStyle())
              .findMismatch(expectation);
      if (mismatch != null) {
        var failure =
            new ExpectationFailure.Differs(
                mismatch,
                history.findCauses(state, expectation, mismatch),
                model.listOrders(state));
        return new StepResult.Failed(range, time, expectation, failure);
      }
    }
    return new StepResult.Passed(range.line(), time, expectation);
  }

  /** Returns the current state as {@code show} prints it. */
  public List<StepResult.Outcome> listOutcomes() {
    var outcomes = new ArrayList<StepResult.Outcome>();
    for (ModelState state : model.listOutcomes(this::readOptionalState)) {
      outcomes.add(
          new StepResult.Outcome(
              createReader(state).readLists(getContext().engines()),
              readOptionalState(state),
              model.listOrders(state)));
    }
    return outcomes;
  }

  private List<Expectation> readOptionalState(ModelState state) {
    return createReader(state)
        .readOptionalState(
            resolver.getUsedVerbs(), state.getConfig().terms(), state.getWorkerCount());
  }

  private StateReader createReader(ModelState state) {
    return new StateReader(state.getState(), symbols, resolver.getTime(), resolver.getTimeStyle());
  }

  public ScenarioContext getContext() {
    return resolver.getContext();
  }

  /** Returns the names of {@code kind} that have been declared so far. */
  public Collection<String> getSymbols(SymbolKind kind) {
    return symbols.getSymbols(kind);
  }

  /** Returns whether {@code expectation} holds now. Unlike a step, it records nothing. */
  boolean isSatisfied(Expectation expectation) {
    Expectation resolved =
        expectation instanceof Expectation.OfResult ? null : resolver.resolveNames(expectation);
    return resolved != null
        && model.getStates().stream()
            .allMatch(
                state ->
                    new ExpectationEvaluator(
                                state, symbols, resolver.getTime(), resolver.getTimeStyle())
                            .findMismatch(resolved)
                        == null);
  }

  /** Returns a live view of the engines' state, with every race executed in its written order. */
  public StateView getState() {
    return model.getWrittenOrderState().getState();
  }

  SymbolTable getSymbolTable() {
    return symbols;
  }

  HistoryQueries getHistory() {
    return history;
  }

  ModelStateSet getModel() {
    return model;
  }

  Checkpoint createCheckpoint() {
    return Checkpoint.of(
        model.createCheckpoint(), resolver.createCheckpoint(), history::clearIndex);
  }

  Resolver getResolver() {
    return resolver;
  }

  Set<Rule> getExercisedRules() {
    return model.getExercisedRules();
  }

  /** Returns the number of states in which each further step is executed. */
  int getStateCount() {
    return model.getStates().size();
  }
}
