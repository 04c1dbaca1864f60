package dev.nextup.interpreter.sentence;

import static java.util.Objects.requireNonNull;

import dev.nextup.driver.StateView;
import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.Item;
import dev.nextup.interpreter.reference.ItemResolver.ModelFilter;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** Plans the events of the hold queue. */
final class HoldEventPlanner extends Planner {
  HoldEventPlanner(Clause clause) {
    super(clause);
  }

  void planEvent(ClauseKind.HoldEvent kind) {
    switch (kind) {
      case STOCK -> new StockPlanner(clause).planStock();
      case RETIRE, RESTOCK ->
          new StockPlanner(clause).planRetirement(kind == ClauseKind.HoldEvent.RETIRE, false);
      case REQUEST, JOIN ->
          forEachTarget(isRepeated() ? ModelFilter.USED : ModelFilter.ANY, this::planRequest);
      case CLAIM ->
          forEachTarget(
              ModelFilter.OFFERED,
              (person, item) -> plan.addStatement("claim _ _", person, item.getName()));
      case BORROW -> forEachTarget(ModelFilter.OFFERED, this::planBorrowing);
      case GIVE_BACK ->
          forEachTarget(
              ModelFilter.BORROWED,
              (person, item) -> plan.addStatement("return _ _", person, item.getName()));
      case RENEW ->
          forEachTarget(
              ModelFilter.BORROWED,
              (person, item) -> plan.addStatement("renew _ _", person, item.getName()));
      case WITHDRAW ->
          forEachTarget(
              ModelFilter.REQUESTED,
              (person, item) -> plan.addStatement("withdraw _ _", person, item.model()));
      case DECLINE -> forEachTarget(ModelFilter.OFFERED, this::planDeclining);
      case SUSPEND ->
          forEachTarget(
              ModelFilter.REQUESTED,
              (person, item) -> plan.addStatement("suspend _ _", person, item.model()));
      case RESUME ->
          forEachTarget(
              ModelFilter.REQUESTED,
              (person, item) -> plan.addStatement("resume _ _", person, item.model()));
      case LAPSE -> planExpiry(ModelFilter.OFFERED);
      case LOAN_END -> planExpiry(ModelFilter.BORROWED);
    }
  }

  private boolean isRepeated() {
    return clause.node().getLastWord().equals("again");
  }

  /** Applies {@code action} to each person and item. The default is the only holder. */
  void forEachTarget(ModelFilter filter, BiConsumer<String, Item> action) {
    List<String> subjects = people.resolvePeople();
    if (people.hasPerson(Slot.NOBODY)) {
      throw Scope.createUnsupportedError(clause.node(), "name the people");
    }
    for (String person : subjects) {
      if (clause.hasSlot(Slot.AFTER_OTHER)) {
        items.resolveItems(person, filter).forEach(item -> planAfterOther(person, item, action));
      } else {
        items
            .resolveItems(person, filter)
            .forEach(item -> action.accept(requireUnambiguousPronoun(person, item, filter), item));
      }
    }
    if (subjects.isEmpty() && (filter == ModelFilter.OFFERED || filter == ModelFilter.BORROWED)) {
      StateView.Assignment assignment =
          filter == ModelFilter.OFFERED
              ? items.selectAssignment(state.getOffers(), "offer")
              : items.selectAssignment(state.getBorrowed(), "loan");
      action.accept(assignment.person(), requireNonNull(plan.getItem()));
    } else if (subjects.isEmpty()) {
      Item item = items.resolveItems(null, filter).getFirst();
      Collection<String> allPeople = scope.getSymbols().getSymbols(SymbolKind.PERSON);
      action.accept(
          Scope.selectUniqueMatch(
              allPeople.stream()
                  .filter(
                      person ->
                          plan.getMood().isCheck()
                              ? scope.getDiscourse().getModelsOf(person).contains(item.model())
                              : scope.hasRequest(person, item.model()))
                  .toList(),
              "person",
              clause.node()),
          item);
    }
  }

  /** "After Ben" requires an earlier request for the model by Ben. */
  private void planAfterOther(String person, Item item, BiConsumer<String, Item> action) {
    SyntaxNode node = clause.node().getChild(Slot.AFTER_OTHER);
    String other = people.resolveOtherPerson(node);
    if (other.equals(person) || !scope.getDiscourse().getModelsOf(other).contains(item.model())) {
      throw Scope.createUnresolvedError(
          node,
          Messages.quoteText(other)
              + " has not requested "
              + Messages.quoteText(item.model())
              + " before",
          "write the steps in the order of their events");
    }
    action.accept(person, item);
  }

  /**
   * Rejects a pronoun as ambiguous if {@code person} fails {@code filter} but another recent person
   * matches it.
   */
  private String requireUnambiguousPronoun(String person, Item item, ModelFilter filter) {
    if (!plan.getMood().isCheck()
        && !clause.hasSlot(Slot.ATTEMPT)
        && people.hasPerson(Slot.PERSONAL_PRONOUN)
        && !items.matchesModel(person, item.model(), filter)) {
      for (String other : scope.getDiscourse().getRecentPeople()) {
        if (items.matchesModel(other, item.model(), filter)) {
          Scope.selectUniqueMatch(
              List.of(person, other), "person", clause.node().getChild(Slot.PERSON));
        }
      }
    }
    return person;
  }

  private void planRequest(String person, Item item) {
    for (int i = 0; i < (clause.hasSlot(Slot.TWICE) ? 2 : 1); i++) {
      plan.addStatement(
          "request _ _" + clause.formatPriority(clause.node()), person, requireModel(item));
    }
  }

  private String requireModel(Item item) {
    if (item.device() != null) {
      throw Scope.createUnresolvedError(
          clause.node(),
          "expected a model, got the device " + Messages.quoteText(item.device()),
          "people queue for a model, whichever device they then get; its model is "
              + Messages.quoteText(item.model()));
    }
    return item.model();
  }

  /** Borrowing is a claim, after a request if the person has made none. */
  private void planBorrowing(String person, Item item) {
    String model = item.model();
    if (!scope.hasRequest(person, model)
        && (!scope.hasLapsed(person, model) || !clause.hasSlot(Slot.ATTEMPT))) {
      plan.addStatement("request _ _", person, model);
      if (scope.getConfig().terms().oneLoanEach() && scope.findLoan(person, model) != null) {
        // The request is rejected, and a claim would replace its reason with no-offer.
        return;
      }
    }
    plan.addStatement("claim _ _", person, item.getName());
  }

  /** Without an offer, {@code withdraw} would take the person out of the queue instead. */
  private void planDeclining(String person, Item item) {
    if (scope.isQueued(person, item.model())) {
      throw Scope.createUnresolvedError(
          clause.node(),
          formatMissingAssignment(person, ModelFilter.OFFERED, item.model()) + " to decline",
          "to leave the queue, write: withdraw "
              + Names.formatName(person)
              + " "
              + Names.formatName(item.model()));
    }
    plan.addStatement("withdraw _ _", person, item.model());
  }

  /** Advances the clock to the deadline of an offer or a loan, unless it has expired. */
  private void planExpiry(ModelFilter filter) {
    var deadlines = new TreeSet<Long>();
    forEachTarget(
        filter,
        (person, item) -> {
          StateView.Assignment assignment =
              filter == ModelFilter.OFFERED
                  ? scope.findOffer(person, item.model())
                  : scope.findLoan(person, item.model());
          if (assignment != null && assignment.time() != null) {
            deadlines.add(assignment.time());
          } else if (filter == ModelFilter.OFFERED
              && (clause.isArranged() || scope.hasLapsed(person, item.model()))) {
            plan.addStatement("expect _ has lapsed for _", person, item.model());
          } else {
            throw Scope.createUnresolvedError(
                clause.node(),
                formatMissingAssignment(person, filter, item.model()) + " that can end by itself",
                "add a step that gives them one");
          }
        });
    if (!deadlines.isEmpty()) {
      plan.addStatement(
          "wait " + Durations.formatDuration(Math.max(0, deadlines.last() - scope.getTime())));
    }
  }
}
