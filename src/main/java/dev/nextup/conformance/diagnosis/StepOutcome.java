package dev.nextup.conformance.diagnosis;

import dev.nextup.driver.Command;
import dev.nextup.driver.StateField;
import dev.nextup.driver.Verb;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineDriver;
import dev.nextup.model.EngineResult;
import dev.nextup.model.Interleaving;
import dev.nextup.protocol.CaseStep;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Rule;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The reference model after one order of a step's events.
 *
 * @param order the indexes into {@link CaseStep#listEvents}, in order of execution
 * @param results the result of each event, in the order of {@link CaseStep#listEvents}
 * @param rules the rules that decided the step, including the clock advance before it
 */
public record StepOutcome(
    EngineDriver model, List<Integer> order, List<EngineResult> results, Set<Rule> rules) {
  /** Returns the state after the initial stock. */
  public static StepOutcome ofInitialState(ConformanceCase testCase) {
    return new StepOutcome(testCase.createModel(), List.of(), List.of(), Set.of());
  }

  /** Returns the outcomes of the last step of {@code testCase}, for all orders of all its races. */
  public static List<StepOutcome> listFinalOutcomes(ConformanceCase testCase) {
    List<StepOutcome> outcomes = List.of(ofInitialState(testCase));
    for (CaseStep step : testCase.listSteps()) {
      outcomes = applyStep(outcomes, step);
    }
    return outcomes;
  }

  /** Executes every order of {@code step} on a copy of each of {@code previous}. */
  public static List<StepOutcome> applyStep(List<StepOutcome> previous, CaseStep step) {
    List<TimedCommand> events = step.listEvents();
    var indexLanes = new ArrayList<List<Integer>>();
    int offset = 0;
    for (List<TimedCommand> lane : step.lanes()) {
      indexLanes.add(IntStream.range(offset, offset + lane.size()).boxed().toList());
      offset += lane.size();
    }
    var outcomes = new ArrayList<StepOutcome>();
    for (StepOutcome outcome : previous) {
      Interleaving.listOrders(indexLanes)
          .forEach(order -> outcomes.add(executeOrder(outcome.model.createCopy(), events, order)));
    }
    return outcomes;
  }

  private static StepOutcome executeOrder(
      EngineDriver model, List<TimedCommand> events, List<Integer> order) {
    var rules = EnumSet.noneOf(Rule.class);
    List<Effect> dueEffects = model.advanceClock(events.getFirst().time());
    addEffectRules(dueEffects, rules);
    if (dueEffects.stream()
            .filter(
                effect ->
                    effect.kind() == Effect.HoldKind.LAPSED
                        || effect.kind() == Effect.HoldKind.RETURNED)
            .count()
        > 1) {
      rules.add(Rule.H6);
    }
    var results = new EngineResult[events.size()];
    for (int index : order) {
      results[index] = executeEvent(model, events.get(index), rules);
    }
    return new StepOutcome(model, order, List.of(results), rules);
  }

  private static EngineResult executeEvent(
      EngineDriver model, TimedCommand event, Set<Rule> rules) {
    boolean isResubmission =
        event.command() instanceof Command.OfJob command
            && command.verb() == Verb.SUBMIT
            && model
                .readState()
                .findStatus(command.job())
                .filter(status -> status.getField() == StateField.ENDED)
                .isPresent();
    EngineResult result = model.apply(event.command());
    if (event.isWait()) {
      return result;
    }
    Rule rule = result.verdict().rule();
    rules.add(rule);
    addEffectRules(result.effects(), rules);
    if (isResubmission) {
      rules.add(Rule.P8);
    }
    if (rule.isPoolRule() && !result.accepted()) {
      rules.add(Rule.P9);
    }

    return result;
  }

  private static void addEffectRules(List<Effect> effects, Set<Rule> rules) {
    for (Effect effect : effects) {
      rules.add(effect.rule());
      if (effect.kind() == Effect.HoldKind.OFFERED) {
        rules.add(Rule.H2);
      }
    }
  }

  public boolean startsRun() {
    return results.stream()
        .flatMap(result -> result.effects().stream())
        .anyMatch(effect -> effect.kind() == Effect.RunKind.STARTED);
  }
}
