package dev.nextup.interpreter.sentence;

import dev.nextup.driver.Verb;
import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.ItemResolver;
import dev.nextup.interpreter.reference.Mood;
import dev.nextup.interpreter.reference.PersonResolver;
import dev.nextup.interpreter.reference.Plan;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Label;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans one parse of a clause: selects its {@link Mood}, and delegates by its kind. */
final class ClausePlanner {
  /** Events that have no actor, or that name their outcome: "Ben joins the queue". */
  private static final Set<Label> STATE_CHANGES =
      Set.of(
          ClauseKind.HoldEvent.JOIN,
          ClauseKind.HoldEvent.LAPSE,
          ClauseKind.HoldEvent.LOAN_END,
          ClauseKind.JobEvent.COMPLETE,
          ClauseKind.JobEvent.FAIL);

  private static final String WAIT_UNTIL = "wait until ";

  private ClausePlanner() {}

  /**
   * Returns the plan of {@code node}, with no side effects.
   *
   * @throws InvalidStatementException if this parse is not applicable
   */
  static Plan planClause(SyntaxNode node, Scope scope, Mood stepMood, @Nullable Plan previous) {
    if (node.label() == ClauseKind.Anaphor.REPETITION) {
      return RepetitionPlanner.planRepetition(node, scope, stepMood, previous);
    }
    if (node.hasChild(Slot.GAP)
        && !node.hasChild(Slot.CONSEQUENCE)
        && (previous == null
            || previous.isNegated()
            || !(previous.getNode().hasChild(Slot.COPULA)
                || previous.getNode().label() instanceof ClauseKind.Description))) {
      throw new InvalidStatementException(
          ErrorCode.INAPPLICABLE,
          node.getLocation(),
          Messages.quoteText(node.getText()) + " has no verb",
          "write it as a full sentence");
    }
    var clause = new Clause(node, scope, selectMood(node, stepMood, previous), previous);
    switch ((ClauseKind) node.label()) {
      case ClauseKind.Configuration kind -> {
        requireEvent(clause, "a setting", "Given");
        new SettingPlanner(clause).planSetting(kind);
      }
      case ClauseKind.Anaphor anaphor -> {}
      case ClauseKind.ClockEvent kind -> planClockEvent(clause, kind);
      case ClauseKind.HoldEvent kind when clause.plan().getMood().isCheck() -> {
        requireOutcome(clause);
        new HoldOutcomePlanner(clause).planOutcome(kind);
      }
      case ClauseKind.JobEvent kind when clause.plan().getMood().isCheck() -> {
        requireOutcome(clause);
        new JobEventPlanner(clause).planOutcome(kind);
      }
      case ClauseKind.HoldEvent kind ->
          planEvent(clause, () -> new HoldEventPlanner(clause).planEvent(kind));
      case ClauseKind.JobEvent kind ->
          planEvent(clause, () -> new JobEventPlanner(clause).planEvent(kind));
      case ClauseKind.QueueState kind -> new QueueStatePlanner(clause).planState(kind);
      case ClauseKind.DeviceState kind -> new DeviceStatePlanner(clause).planState(kind);
      case ClauseKind.JobState kind -> new JobStatePlanner(clause).planState(kind);
      case ClauseKind.Result kind -> new ResultPlanner(clause).planResult(kind);
    }
    if (clause.plan().getStatements().isEmpty()
        && node.label() != ClauseKind.Configuration.OPEN_TIME_ONLY) {
      throw Scope.createUnresolvedError(
          node,
          Messages.quoteText(node.getText()) + " applies to nothing",
          "name the people or jobs, or give a number above 0");
    }

    if (previous != null
        && previous.isNegated()
        && node.hasChild(Slot.ELLIPSIS)
        && !node.hasChild(Slot.MODAL)
        && !node.hasChild(Slot.NEGATION)) {
      throw Scope.createAmbiguityError(
          node,
          "this sentence has two readings: \"not\" may also apply to "
              + Messages.quoteText(node.getText()),
          "write two steps");
    }
    return clause.plan();
  }

  private static Mood selectMood(SyntaxNode node, Mood stepMood, @Nullable Plan previous) {
    boolean isRule = node.label() instanceof ClauseKind.Configuration;
    if ((node.hasChild(Slot.MODAL) && !isRule)
        || ((node.hasChild(Slot.ELLIPSIS) || node.hasChild(Slot.GAP))
            && previous != null
            && previous.getMood().isCheck())) {
      return Mood.CHECK;
    }
    if (stepMood != Mood.CHECK_OR_ACT) {
      return stepMood;
    }
    return node.label() instanceof ClauseKind.Description || canDescribeOutcome(node)
        ? Mood.CHECK
        : Mood.ACT;
  }

  /** Returns whether a clause about an event can also describe the state after it. */
  private static boolean canDescribeOutcome(SyntaxNode node) {
    if (node.hasChild(Slot.ATTEMPT) || node.label() instanceof ClauseKind.ClockEvent) {
      return false;
    }
    return STATE_CHANGES.contains(node.label())
        || Stream.of(Slot.COPULA, Slot.GAP, Slot.PERFECT, Slot.LEAVING).anyMatch(node::hasChild)
        || (node.label() == ClauseKind.HoldEvent.STOCK && !node.hasChild(Slot.ACQUISITION));
  }

  private static void requireOutcome(Clause clause) {
    if (!canDescribeOutcome(clause.node()) && !clause.hasSlot(Slot.ELLIPSIS)) {
      requireEvent(clause, "an event", "When");
    }
    for (Slot slot :
        List.of(
            Slot.DELAY,
            Slot.MOMENT,
            Slot.PRIORITY,
            Slot.ATTEMPT,
            Slot.IN_ORDER,
            Slot.AFTER_JOB,
            Slot.PRECONDITION)) {
      if (clause.hasSlot(slot)) {
        throw Scope.createUnresolvedError(
            clause.node().getChild(slot),
            "an expectation cannot check "
                + Messages.quoteText(clause.node().getChild(slot).getText())
                + " of an event",
            "check the state after the event; to check it later, start the sentence with the time");
      }
    }
  }

  /**
   * Rejects an event or a setting that is negated, or that occurs where an expectation is required.
   */
  private static void requireEvent(Clause clause, String noun, String keyword) {
    if (clause.plan().getMood().isCheck()) {
      throw new InvalidStatementException(
          ErrorCode.WRONG_KEYWORD,
          clause.node().getLocation(),
          "expected an expectation"
              + (clause.hasSlot(Slot.MODAL) ? "" : " after Then")
              + ", got "
              + noun,
          clause.hasSlot(Slot.MODAL)
              ? "remove " + Messages.quoteText(clause.node().getChild(Slot.MODAL).getText())
              : "write: " + keyword + " " + clause.node().getText());
    }
    if (!clause.isPositive()
        && !(clause.node().label() instanceof ClauseKind.Configuration
            && !clause.hasSlot(Slot.NEGATION))) {
      throw new InvalidStatementException(
          ErrorCode.NEGATED,
          clause.node().getLocation(),
          "this sentence is negated, and " + noun + " that does not happen is not a step",
          "omit the step, and let time pass if necessary; to check a state, write it after Then");
    }
  }

  private static void planEvent(Clause clause, Runnable planner) {
    requireEvent(clause, "an event", "When");
    var times = new ArrayList<>(clause.node().listChildren(Slot.DELAY));
    times.addAll(clause.node().listChildren(Slot.MOMENT));
    if (times.size() > 1) {
      throw Scope.createAmbiguityError(
          times.getLast(), "this sentence gives two times", "give one");
    }
    times.forEach(time -> planTimeShift(clause, time));
    int firstIndex = clause.plan().getStatements().size();
    planner.run();
    List<String> statements = clause.plan().getStatements();
    if (clause.hasSlot(Slot.MOMENT)
        && statements.size() > 1
        && Parser.parseStatement(statements.get(1)) instanceof Statement.Act) {
      String time = statements.removeFirst().substring(WAIT_UNTIL.length());
      statements.set(0, statements.getFirst() + " at " + time);
      firstIndex = 0;
    }
    if (clause.isArranged() && clause.hasSlot(Slot.PERFECT) && !clause.hasSlot(Slot.ATTEMPT)) {
      requireAcceptance(clause.plan().getStatements(), firstIndex);
    }
  }

  /** "Given Ana has returned it" describes a state, which a rejected event does not produce. */
  private static void requireAcceptance(List<String> statements, int firstIndex) {
    List<String> events = List.copyOf(statements.subList(firstIndex, statements.size()));
    statements.subList(firstIndex, statements.size()).clear();
    for (String statement : events) {
      statements.add(statement);
      if (Parser.parseStatement(statement) instanceof Statement.Act act
          && act.event().verb() != Verb.STOCK) {
        statements.add("expect accepted");
      }
    }
  }

  private static void planClockEvent(Clause clause, ClauseKind.ClockEvent kind) {
    if (kind == ClauseKind.ClockEvent.TIME_SHIFT) {
      planTimeShift(clause, clause.node().children().getFirst());
    } else {
      requireEvent(clause, "an event", "When");
      for (String person : new PersonResolver(clause).resolvePeople()) {
        if (clause.hasSlot(Slot.ITEM)) {
          requireHolder(clause, person);
        }
      }
      planTimeShift(clause, clause.node());
    }
  }

  /** "Ana keeps it for 3 hours" is a wait only if she has a loan or an offer of the item. */
  private static void requireHolder(Clause clause, String person) {
    String model =
        new ItemResolver(clause)
            .resolveItems(person, ItemResolver.ModelFilter.USED)
            .getFirst()
            .model();
    if (clause.scope().findLoan(person, model) == null
        && clause.scope().findOffer(person, model) == null) {
      throw Scope.createUnresolvedError(
          clause.node(),
          Messages.quoteText(person) + " has no loan or offer of " + Messages.quoteText(model),
          "to let time pass, write for example: 3 hours pass");
    }
  }

  private static void planTimeShift(Clause clause, SyntaxNode time) {
    if (time.hasChild(Slot.DURATION) || time.hasChild(Slot.BARE_DURATION)) {
      clause
          .plan()
          .addStatement("wait " + Durations.formatDuration(ValueParser.parseDuration(time)));
    } else {
      clause
          .plan()
          .addStatement(
              WAIT_UNTIL + "_",
              ValueParser.parseTime(time, clause.scope().getTime(), clause.scope().getTimeStyle()));
    }
  }
}
