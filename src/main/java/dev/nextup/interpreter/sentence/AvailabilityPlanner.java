package dev.nextup.interpreter.sentence;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.Item;
import dev.nextup.interpreter.reference.ItemResolver.ModelFilter;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import java.util.List;
import java.util.function.Predicate;

/** Plans the clauses that describe device availability. */
final class AvailabilityPlanner extends Planner {
  AvailabilityPlanner(Clause clause) {
    super(clause);
  }

  void planAvailability() {
    SyntaxNode quantity = clause.node().findChild(Slot.AVAILABLE_STOCK);
    List<SyntaxNode> nodes = requireNonNullElse(quantity, clause.node()).listChildren(Slot.ITEM);
    if (nodes.isEmpty() && !clause.hasSlot(Slot.ELLIPSIS)) {
      clause.requireNoNegation();
      plan.addStatement("expect shelf: none");
    } else if (nodes.isEmpty()) {
      items
          .resolveItems(null, ModelFilter.ANY)
          .forEach(item -> planAvailableItem(item, clause.node()));
    }
    for (SyntaxNode node : nodes) {
      SyntaxNode counted = requireNonNullElse(quantity, node);
      if (clause.isArranged()
          && clause.isPositive()
          && quantity == null
          && new StockPlanner(clause).planImplicitStock(node)) {
        continue;
      }
      if (node.hasChild(Slot.ANOTHER) || node.hasChild(Slot.MORE)) {
        throw Scope.createUnsupportedError(node, "say how many are available");
      }
      if (node.hasChild(Slot.EVERY) || node.hasChild(Slot.ITEM_GROUP)) {
        planAllItemsAvailable();
      } else if (counted.hasChild(Slot.COUNT) || counted.hasChild(Slot.ZERO)) {
        planAvailableCount(node, ValueParser.parseQuantity(counted));
      } else if (!clause.isPositive() && items.isUnspecific()) {
        plan.addStatement("expect shelf: none");
      } else {
        planAvailableItem(items.resolveItem(node, null, ModelFilter.ANY), node);
      }
    }
    if (plan.getItem() != null) {
      plan.recordItem(plan.getItem());
    }
  }

  private void planAllItemsAvailable() {
    if (clause.hasSlot(Slot.NEGATION)) {
      throw Scope.createAmbiguityError(
          clause.node(),
          "this sentence has two readings: that none is available, and that not all are",
          "say how many are available");
    }
    items
        .resolveItems(null, ModelFilter.ANY)
        .forEach(item -> plan.addCondition(item.getName(), clause.isPositive(), "available"));
  }

  private void planAvailableCount(SyntaxNode node, int count) {
    clause.requireNoNegation();
    if (clause.hasSlot(Slot.UNAVAILABLE)) {
      throw Scope.createUnsupportedError(clause.node(), "say how many are available");
    }
    SyntaxNode noun = node.findChild(Slot.ITEM_NOUN);
    boolean isOfOneKind =
        noun != null && noun.hasChild(Slot.SPECIFIC_NOUN) && scope.getModels().size() > 1;
    if (count == 0 && !isOfOneKind && items.findNamedItem(node) == null) {
      plan.addStatement("expect shelf: none");
    } else {
      plan.addStatement(
          "expect _ available of _", count, items.resolveItem(node, null, ModelFilter.ANY).model());
    }
  }

  /** "The pixel" denotes the only device that has been used; "a pixel" or "Dune", at least one. */
  private void planAvailableItem(Item item, SyntaxNode node) {
    boolean isDefinite =
        node.hasChild(Slot.DEFINITE)
            || node.hasChild(Slot.INSTITUTION)
            || node.hasChild(Slot.PRONOUN)
            || node.hasChild(Slot.OWNER)
            || node.hasChild(Slot.ELLIPSIS);
    if (item.device() != null || (!scope.listDevices(item.model()).isEmpty() && isDefinite)) {
      Predicate<String> wasUsed =
          device ->
              !state.isAvailable(device)
                  || state.getLoans().stream().anyMatch(loan -> loan.device().equals(device));
      plan.addCondition(items.resolveDevice(item, wasUsed), clause.isPositive(), "available");
    } else {
      plan.addStatement(
          "expect _ available of _",
          clause.isPositive() ? Math.max(1, scope.countAvailable(item.model())) : 0,
          item.model());
    }
  }
}
