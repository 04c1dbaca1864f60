package dev.nextup.interpreter.sentence;

import static java.util.Objects.requireNonNull;

import dev.nextup.driver.StateView;
import dev.nextup.driver.Verb;
import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.Item;
import dev.nextup.interpreter.reference.ItemResolver.ModelFilter;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.model.Effect;
import dev.nextup.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Plans the state after an event of the hold queue, as in "Then her offer should have expired". */
final class HoldOutcomePlanner extends Planner {
  private static final Pattern EXPIRY = Pattern.compile("\\b(expir|r[au]ns? out)");

  private final HoldEventPlanner events;

  HoldOutcomePlanner(Clause clause) {
    super(clause);
    events = new HoldEventPlanner(clause);
  }

  void planOutcome(ClauseKind.HoldEvent kind) {
    boolean isPositive = clause.isPositive();
    switch (kind) {
      case STOCK ->
          throw Scope.createUnsupportedError(
              clause.node(), "to check the shelf, say how many are available");
      case RETIRE, RESTOCK ->
          new StockPlanner(clause).planRetirement(kind == ClauseKind.HoldEvent.RETIRE, true);
      case REQUEST -> new QueueStatePlanner(clause).planState(ClauseKind.QueueState.HOLDING);
      case JOIN -> new QueueStatePlanner(clause).planState(ClauseKind.QueueState.QUEUED);
      case CLAIM, BORROW ->
          new DeviceStatePlanner(clause).planState(ClauseKind.DeviceState.BORROWING);
      case GIVE_BACK, LOAN_END ->
          forEachEndedAssignment(
              ModelFilter.BORROWED,
              (person, item) -> {
                plan.addCondition(person, !isPositive, "borrowing _", item.getName());
                if (EXPIRY.matcher(clause.node().getText()).find()) {
                  requireEffect(
                      person,
                      item,
                      effect ->
                          effect.kind() == Effect.HoldKind.RETURNED && effect.rule() == Rule.H5);
                }
              });
      case RENEW -> new ResultPlanner(clause).planVerdict(isPositive, Set.of(Verb.RENEW));
      case WITHDRAW ->
          events.forEachTarget(
              ModelFilter.USED,
              (person, item) -> {
                if (clause.hasSlot(Slot.HOLD_QUEUE)) {
                  plan.addCondition(person, !isPositive, "queued for _", item.model());
                } else {
                  new QueueStatePlanner(clause)
                      .addRequestCondition(person, item.model(), !isPositive);
                  requireEffect(person, item, HoldOutcomePlanner::isWithdrawal);
                }
              });
      case DECLINE ->
          events.forEachTarget(
              ModelFilter.USED,
              (person, item) -> {
                plan.addCondition(person, !isPositive, "offered _", item.getName());
                requireEffect(person, item, HoldOutcomePlanner::isWithdrawal);
              });
      case SUSPEND, RESUME ->
          events.forEachTarget(
              ModelFilter.REQUESTED,
              (person, item) ->
                  plan.addCondition(
                      person,
                      isPositive == (kind == ClauseKind.HoldEvent.SUSPEND),
                      "suspended for _",
                      item.model()));
      case LAPSE ->
          forEachEndedAssignment(
              ModelFilter.OFFERED,
              (person, item) ->
                  plan.addStatement(
                      isPositive ? "expect _ has lapsed for _" : "expect _ has not lapsed for _",
                      person,
                      item.model()));
    }
  }

  /**
   * As {@link HoldEventPlanner#forEachTarget}, but "the offer" or "the loan" may be one that has
   * just ended.
   */
  private void forEachEndedAssignment(ModelFilter filter, BiConsumer<String, Item> action) {
    if (clause.hasSlot(Slot.PERSON)
        || clause.hasSlot(Slot.ELLIPSIS)
        || !clause.node().listDescendants(Slot.OWNER).isEmpty()) {
      events.forEachTarget(ModelFilter.USED, action);
      return;
    }
    var candidates = new ArrayList<StateView.Assignment>();
    if (filter == ModelFilter.BORROWED) {
      state.getLoans().forEach(candidates::add);
    }
    for (Effect effect : scope.getDiscourse().getLastDueEffects()) {
      if (filter == ModelFilter.OFFERED
          && effect instanceof Effect.OfHold change
          && change.kind() == Effect.HoldKind.LAPSED) {
        candidates.add(
            new StateView.Assignment(change.hold().person(), change.hold().device().id(), null));
      }
    }
    if (candidates.isEmpty()) {
      events.forEachTarget(filter, action);
      return;
    }
    String person =
        items
            .selectAssignment(candidates, filter == ModelFilter.OFFERED ? "offer" : "loan")
            .person();
    Item item = requireNonNull(plan.getItem());
    action.accept(
        filter == ModelFilter.OFFERED
            ? Scope.selectUniqueMatch(
                candidates.stream().map(StateView.Assignment::person).distinct().toList(),
                "offer",
                clause.node())
            : person,
        item);
  }

  /** Requires that a positive clause's offer or loan ended by such an effect, and not otherwise. */
  private void requireEffect(String person, Item item, Predicate<Effect> isCause) {
    if (clause.isPositive()) {
      plan.addImplication(
          SymbolKind.PERSON,
          List.of(person),
          effects ->
              effects.stream()
                  .anyMatch(
                      effect ->
                          item.model().equals(effect.findSymbol(SymbolKind.MODEL))
                              && isCause.test(effect)));
    }
  }

  private static boolean isWithdrawal(Effect effect) {
    return effect.kind() == Effect.HoldKind.DECLINED
        || effect.kind() == Effect.RequestKind.WITHDREW;
  }
}
