package dev.nextup.interpreter.sentence;

import static java.util.Objects.requireNonNull;

import dev.nextup.driver.Command;
import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.Item;
import dev.nextup.interpreter.reference.ItemResolver.ModelFilter;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.model.Effect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plans the clauses that describe requests and hold queues. */
final class QueueStatePlanner extends Planner {
  private static final Pattern KEEPING = Pattern.compile(" (keeps?|kept) (his|her|their|my) ");

  QueueStatePlanner(Clause clause) {
    super(clause);
  }

  void planState(ClauseKind.QueueState kind) {
    switch (kind) {
      case QUEUED -> planQueued();
      case HOLDING ->
          forEachRequest(
              (person, model) -> {
                addRequestCondition(person, model, clause.isPositive());
                if (clause.isPositive() && clause.node().getLastWord().equals("active")) {
                  plan.addCondition(person, false, "suspended for _", model);
                }
              });
      case SUSPENDED ->
          forEachRequest(
              (person, model) ->
                  plan.addCondition(person, clause.isPositive(), "suspended for _", model));
      case QUEUE_POSITION -> planPosition();
      case QUEUE_ORDER -> planOrder();
      case QUEUE_LIST -> planList();
      case QUEUE_COUNT ->
          planCount(
              clause.hasSlot(Slot.NO_ONE_ELSE)
                  ? countRecentPeopleInQueue()
                  : ValueParser.parseQuantity(clause.node()));
    }
  }

  private void planQueued() {
    List<SyntaxNode> subjects = clause.node().listChildren(Slot.PERSON);
    SyntaxNode anonymousPerson =
        subjects.size() == 1 ? subjects.getFirst().findChild(Slot.INDEFINITE_PERSON) : null;
    if (anonymousPerson != null
        && anonymousPerson.hasChild(Slot.COUNT)
        && !anonymousPerson.hasChild(Slot.MORE)) {
      planCount(ValueParser.parseQuantity(anonymousPerson));
    } else if (people.hasPerson(Slot.NOBODY) && subjects.size() == 1 && !clause.isPositive()) {
      items
          .resolveConditionItems(null, ModelFilter.ANY)
          .forEach(item -> plan.addStatement("expect queue _: none", item.model()));
    } else if (isOrdered() && !clause.isArranged()) {
      planList();
    } else {
      var counts = new LinkedHashMap<String, Integer>();
      forEachRequest(
          (person, model) -> {
            plan.addCondition(person, clause.isPositive(), "queued for _", model);
            counts.merge(model, 1, Integer::sum);
            if (clause.isPositive() && KEEPING.matcher(clause.node().getText()).find()) {
              plan.addImplication(
                  SymbolKind.MODEL,
                  List.of(model),
                  effects -> !isOvertaken(person, model, effects));
            }
          });
      if (clause.hasSlot(Slot.ONLY)) {
        clause.requireNoNegation();
        counts.forEach((model, count) -> plan.addStatement("expect _ queued for _", count, model));
      }
    }
  }

  /** Returns whether someone who joined the queue after {@code person} is now ahead. */
  private boolean isOvertaken(String person, String model, List<Effect> effects) {
    for (Effect effect : effects.reversed()) {
      if (effect.kind() == Effect.RequestKind.QUEUED) {
        String other = requireNonNull(effect.findSymbol(SymbolKind.PERSON));
        if (other.equals(person)) {
          return false;
        }
        int position = state.getPosition(other, model);
        if (position > 0 && position < state.getPosition(person, model)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A request is open while {@code person} is queued for {@code model} or has its offer. */
  void addRequestCondition(String person, String model, boolean isPositive) {
    if (isPositive && clause.isArranged() && !scope.hasRequest(person, model)) {
      plan.addStatement("request _ _", person, model);
      plan.addStatement("expect accepted");
      return;
    }
    boolean isOffered = scope.findOffer(person, model) != null;
    if (!isPositive || !isOffered) {
      plan.addCondition(person, isPositive, "queued for _", model);
    }
    if (!isPositive || isOffered) {
      plan.addCondition(person, isPositive, "offered _", model);
    }
  }

  private void forEachRequest(BiConsumer<String, String> action) {
    for (String person : resolveSubjects()) {
      items
          .resolveConditionItems(person, ModelFilter.REQUESTED)
          .forEach(item -> action.accept(person, item.model()));
    }
  }

  /** Resolves the people of the clause. "The request" is that of the only person who has one. */
  private List<String> resolveSubjects() {
    List<String> subjects = people.resolvePeople();
    if (!subjects.isEmpty()) {
      return subjects;
    }
    if (people.hasPerson(Slot.NOBODY)) {
      throw Scope.createUnsupportedError(clause.node(), "name the people");
    }
    if (plan.getMood().isCheck()
        && scope.getDiscourse().findLastCommand(command -> true) instanceof Command.OfPerson last) {
      return List.of(last.person());
    }
    return List.of(
        Scope.selectUniqueMatch(
            scope.getSymbols().getSymbols(SymbolKind.PERSON), "person", clause.node()));
  }

  private String resolveModel(@Nullable String person) {
    return Scope.selectUniqueMatch(
        items.resolveItems(person, ModelFilter.REQUESTED).stream()
            .map(Item::model)
            .distinct()
            .toList(),
        "model",
        clause.node());
  }

  private void planPosition() {
    clause.requireNoNegation();
    String person = Scope.selectUniqueMatch(resolveSubjects(), "person", clause.node());
    String model = resolveModel(person);
    int length = state.getQueue(model).size() + (scope.isQueued(person, model) ? 0 : 1);
    plan.addStatement("expect _ is number _ for _", person, clause.parsePosition(length), model);
  }

  /**
   * No statement compares two positions, so each is checked against those that would satisfy it.
   */
  private void planOrder() {
    clause.requireNoNegation();
    List<String> subjects = resolveSubjects();
    String other = people.resolveOtherPerson(clause.node());
    String model =
        resolveModel(
            scope.getDiscourse().getModelsOf(subjects.getFirst()).isEmpty()
                ? other
                : subjects.getFirst());
    boolean isAhead = clause.hasSlot(Slot.AHEAD);
    subjects.forEach(
        subject -> planPair(isAhead ? subject : other, isAhead ? other : subject, other, model));
    int otherPosition = state.getPosition(other, model);
    if (clause.hasSlot(Slot.ONLY) && isAhead) {
      plan.addStatement("expect _ is number _ for _", other, subjects.size() + 1, model);
    } else if (clause.hasSlot(Slot.ONLY)) {
      plan.addStatement("expect _ queued for _", otherPosition + subjects.size(), model);
    }
  }

  private void planPair(String first, String second, String other, String model) {
    int firstPosition = state.getPosition(first, model);
    int secondPosition = state.getPosition(second, model);
    boolean isFirstServed =
        firstPosition == 0
            && first.equals(other)
            && (scope.findOffer(first, model) != null || scope.findLoan(first, model) != null);
    if (firstPosition == 0 && !isFirstServed) {
      plan.addCondition(first, true, "queued for _", model);
    }
    if (firstPosition == 0 || secondPosition == 0) {
      plan.addCondition(second, true, "queued for _", model);
    } else {
      plan.addStatement(
          "expect _ is number _ for _", first, Math.min(firstPosition, secondPosition), model);
      plan.addStatement(
          "expect _ is number _ for _",
          second,
          clause.hasSlot(Slot.ADJACENT)
              ? firstPosition + 1
              : Math.max(firstPosition + 1, secondPosition),
          model);
    }
  }

  private void planList() {
    clause.requireNoNegation();
    SyntaxNode first = clause.node().findChild(Slot.PERSON);
    if (first != null && (first.hasChild(Slot.NOBODY) || first.hasChild(Slot.INDEFINITE_PERSON))) {
      throw Scope.createUnsupportedError(first, "name the people");
    }
    List<String> queue = resolveSubjects();
    plan.addStatement("expect queue _: _", resolveModel(queue.getFirst()), queue);
  }

  /** "Nobody else" excludes the people named in the expectations since the latest event. */
  private int countRecentPeopleInQueue() {
    Set<String> recentPeople = scope.getDiscourse().getRecentPeople();
    if (recentPeople.isEmpty()) {
      throw Scope.createUnsupportedError(
          clause.node().getChild(Slot.NO_ONE_ELSE), "say who is in the queue");
    }
    return (int)
        state.getQueue(resolveModel(null)).stream()
            .filter(person -> recentPeople.stream().anyMatch(person::equalsIgnoreCase))
            .count();
  }

  private void planCount(int count) {
    clause.requireNoNegation();
    String model = resolveModel(null);
    if (count == 0) {
      plan.addStatement("expect queue _: none", model);
    } else {
      plan.addStatement("expect _ queued for _", count, model);
    }
  }
}
