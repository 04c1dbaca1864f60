package dev.nextup.interpreter.sentence;

import static java.util.Objects.requireNonNull;

import dev.nextup.driver.StateView;
import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.Item;
import dev.nextup.interpreter.reference.ItemResolver.ModelFilter;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.model.Effect;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Plans the clauses that describe devices, offers and loans. */
final class DeviceStatePlanner extends Planner {
  DeviceStatePlanner(Clause clause) {
    super(clause);
  }

  void planState(ClauseKind.DeviceState kind) {
    switch (kind) {
      case OFFERED -> planAssignment(ModelFilter.OFFERED);
      case BORROWING -> planBorrowing();
      case OFFER_DEADLINE -> planOfferDeadline();
      case LOAN_COUNT -> planLoanCount();
      case DUE -> planDueTime();
      case OVERDUE -> planOverdue();
      case AVAILABLE -> new AvailabilityPlanner(clause).planAvailability();
      case RETIRED -> new StockPlanner(clause).planRetirement(true, true);
    }
  }

  private void planBorrowing() {
    List<SyntaxNode> nodes = clause.node().listChildren(Slot.ITEM);
    SyntaxNode item = nodes.size() == 1 ? nodes.getFirst() : null;
    if (item != null && (item.hasChild(Slot.ANOTHER) || item.hasChild(Slot.MORE))) {
      throw Scope.createUnsupportedError(item, "give the number of loans");
    }
    if (item == null || !item.hasChild(Slot.COUNT) || item.hasChild(Slot.EVERY)) {
      planAssignment(ModelFilter.BORROWED);
      if (clause.hasSlot(Slot.EXCLUSIVELY)) {
        clause.requireNoNegation();
        requirePeople()
            .forEach(
                person ->
                    plan.addStatement("expect _ has _ loans", person, Math.max(1, nodes.size())));
      }
      return;
    }
    clause.requireNoNegation();
    int count = ValueParser.parseQuantity(item);
    for (String person : requirePeople()) {
      boolean isOfOneModel =
          items.findNamedItem(item) != null
              || (clause.isArranged() && state.countLoans(person) < count);
      int otherCount = 0;
      if (isOfOneModel) {
        String model = items.resolveItem(item, person, ModelFilter.ANY).model();
        int modelLoanCount =
            (int)
                state.getBorrowed().stream()
                    .filter(
                        loan ->
                            loan.person().equals(person)
                                && scope.getSymbols().isOfModel(loan.device(), model))
                    .count();
        otherCount = state.countLoans(person) - modelLoanCount;
        for (int i = modelLoanCount; clause.isArranged() && i < count; i++) {
          plan.addStatement("request _ _", person, model);
          plan.addStatement("claim _ _", person, model);
        }
      }
      plan.addStatement("expect _ has _ loans", person, count + otherCount);
    }
  }

  private List<String> requirePeople() {
    List<String> subjects = people.resolvePeople();
    if (subjects.isEmpty()) {
      throw Scope.createUnsupportedError(clause.node(), "name the person");
    }
    return subjects;
  }

  /** Plans that an item is, or is not, offered or lent. */
  private void planAssignment(ModelFilter filter) {
    boolean isPositive = clause.isPositive();
    String relation = filter == ModelFilter.OFFERED ? "offered _" : "borrowing _";
    List<String> subjects = people.resolvePeople();
    if (subjects.isEmpty()) {
      planAnyAssignment(filter, relation);
    }
    for (String person : subjects) {
      if (!isPositive && filter == ModelFilter.BORROWED && items.isUnspecific()) {
        plan.addStatement("expect _ has 0 loans", person);
        continue;
      }
      for (Item item : items.resolveConditionItems(person, filter)) {
        plan.addCondition(person, isPositive, relation, item.getName());
        if (isPositive
            && clause.hasSlot(Slot.CLAIMABLE)
            && state.countLoans(person) >= scope.getConfig().terms().loanLimit()) {
          // The offer is not enough. The claim changes nothing, and its rejection explains why.
          plan.addStatement("claim _ _", person, item.getName());
          plan.addStatement("expect accepted");
        }
        if (clause.hasSlot(Slot.ONLY)) {
          clause.requireNoNegation();
          if (clause.node().getText().contains(" borrowed ")) {
            plan.addImplication(
                SymbolKind.MODEL,
                List.of(item.model()),
                effects ->
                    effects.stream()
                        .filter(effect -> effect.kind() == Effect.HoldKind.LENT)
                        .allMatch(
                            effect -> subjects.contains(effect.findSymbol(SymbolKind.PERSON))));
          }
          listHolders(item, filter).stream()
              .filter(holder -> !subjects.contains(holder))
              .forEach(holder -> plan.addCondition(holder, false, relation, item.getName()));
        }
      }
    }
  }

  /** The short form has no wildcard person, so the holder is read from the model state. */
  private void planAnyAssignment(ModelFilter filter, String relation) {
    boolean isPositive = clause.isPositive();
    if (!isPositive && filter == ModelFilter.OFFERED && items.isUnspecific()) {
      plan.addStatement("expect offers: none");
      return;
    }
    if (!clause.hasSlot(Slot.ITEM)
        && isPositive
        && filter == ModelFilter.OFFERED
        && !clause.hasSlot(Slot.ELLIPSIS)) {
      String holder = items.selectAssignment(state.getOffers(), "offer").person();
      if (scope.getSymbols().getSymbols(SymbolKind.PERSON).stream()
          .anyMatch(person -> scope.hasLapsed(person, requireNonNull(plan.getItem()).model()))) {
        throw Scope.createAmbiguityError(
            clause.node(),
            "more than one offer fits: that of "
                + Messages.quoteText(holder)
                + ", and one that has lapsed",
            "name the person");
      }
    }
    for (Item item : items.resolveConditionItems(null, ModelFilter.ANY)) {
      List<String> holders = listHolders(item, filter);
      if (holders.isEmpty() && isPositive && clause.isArranged()) {
        holders = List.of(scope.generateId(SymbolKind.PERSON, "person"));
      } else if (holders.isEmpty()) {
        holders =
            scope.getSymbols().getSymbols(SymbolKind.PERSON).stream()
                .filter(person -> scope.getDiscourse().getModelsOf(person).contains(item.model()))
                .toList();
      }
      holders.stream()
          .limit(isPositive ? 1 : holders.size())
          .forEach(holder -> plan.addCondition(holder, isPositive, relation, item.getName()));
      if (holders.isEmpty()) {
        planUnrequestedItem(item, isPositive);
      }
    }
  }

  /** Plans an {@code item} with no request: its devices are available, unless retired. */
  private void planUnrequestedItem(Item item, boolean isPositive) {
    if (isPositive) {
      throw Scope.createUnresolvedError(
          clause.node(),
          "nobody has requested " + Messages.quoteText(item.model()),
          "add an earlier step in which someone does");
    }
    plan.addStatement("expect _ available of _", scope.countAvailable(item.model()), item.model());
  }

  private List<String> listHolders(Item item, ModelFilter filter) {
    return (filter == ModelFilter.OFFERED ? state.getOffers() : state.getBorrowed())
        .stream()
            .filter(
                assignment ->
                    item.device() == null
                        ? scope.getSymbols().isOfModel(assignment.device(), item.model())
                        : item.device().equals(assignment.device()))
            .map(StateView.Assignment::person)
            .toList();
  }

  /** Only {@code expect offers} checks a deadline, so the other offers are listed without one. */
  private void planOfferDeadline() {
    clause.requireNoNegation();
    TimeLiteral deadline = clause.parseDeadline();
    forEachAssignment(
        ModelFilter.OFFERED,
        offer -> {
          var entries = new StringJoiner(", ", "expect offers: ", "");
          for (StateView.Assignment other : state.getOffers()) {
            entries.add(
                Names.formatListEntry(other.person())
                    + " "
                    + Names.formatListEntry(other.device())
                    + (other.device().equals(offer.device()) ? " until " + deadline : ""));
          }
          plan.addStatement(entries.toString());
        });
  }

  private void planDueTime() {
    clause.requireNoNegation();
    TimeLiteral deadline = clause.parseDeadline();
    forEachAssignment(
        ModelFilter.BORROWED, loan -> plan.addCondition(loan.device(), true, "due at _", deadline));
  }

  /** Applies {@code action} to each offer or loan of the clause. A missing one fails the step. */
  private void forEachAssignment(ModelFilter filter, Consumer<StateView.Assignment> action) {
    List<String> subjects = people.resolvePeople();
    if (people.hasPerson(Slot.NOBODY)) {
      throw Scope.createUnsupportedError(clause.node(), "name the person");
    }
    if (subjects.isEmpty()) {
      action.accept(
          filter == ModelFilter.OFFERED
              ? items.selectAssignment(state.getOffers(), "offer")
              : items.selectAssignment(state.getBorrowed(), "loan"));
    }
    for (String person : subjects) {
      for (Item item : items.resolveItems(person, filter)) {
        List<StateView.Assignment> assignments =
            (filter == ModelFilter.OFFERED ? state.getOffers() : state.getBorrowed())
                .stream()
                    .filter(
                        entry ->
                            entry.person().equals(person)
                                && (item.device() == null
                                    ? scope.getSymbols().isOfModel(entry.device(), item.model())
                                    : item.device().equals(entry.device())))
                    .toList();
        if (!assignments.isEmpty()) {
          Scope.selectUniqueMatch(
              assignments.stream().map(StateView.Assignment::device).toList(),
              "device",
              clause.node());
          action.accept(assignments.getFirst());
        } else if (clause.isArranged()) {
          throw Scope.createUnresolvedError(
              clause.node(),
              formatMissingAssignment(person, filter, item.getName()),
              "add an earlier step that gives them one");
        } else {
          plan.addCondition(
              person,
              clause.isPositive(),
              filter == ModelFilter.OFFERED ? "offered _" : "borrowing _",
              item.getName());
        }
      }
    }
  }

  private void planOverdue() {
    boolean isPositive = clause.isPositive();
    SyntaxNode node = clause.node().findChild(Slot.ITEM);
    if (node != null
        && !node.hasChild(Slot.OWNER)
        && !clause.hasSlot(Slot.OWNER)
        && !clause.hasSlot(Slot.PERSON)) {
      for (Item item : items.resolveItems(null, ModelFilter.ANY)) {
        plan.addCondition(
            items.resolveDevice(item, device -> state.findLoan(device) != null),
            isPositive,
            "overdue");
      }
    } else {
      forEachAssignment(
          ModelFilter.BORROWED, loan -> plan.addCondition(loan.device(), isPositive, "overdue"));
    }
  }

  private void planLoanCount() {
    clause.requireNoNegation();
    int count = ValueParser.parseQuantity(clause.node());
    boolean appliesToAllPeople = !clause.hasSlot(Slot.PERSON) && !clause.hasSlot(Slot.ELLIPSIS);
    Collection<String> subjects =
        appliesToAllPeople ? scope.getSymbols().getSymbols(SymbolKind.PERSON) : requirePeople();
    subjects.forEach(person -> plan.addStatement("expect _ has _ loans", person, count));
    if (subjects.isEmpty()) {
      plan.addStatement("expect loans: none");
    }
  }
}
