package dev.nextup.interpreter.sentence;

import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.JobResolver;
import dev.nextup.interpreter.reference.Mood;
import dev.nextup.interpreter.reference.PersonResolver;
import dev.nextup.interpreter.reference.Plan;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Label;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plans "and so does Ben" and "but Cho is not", as the previous clause with another subject. */
final class RepetitionPlanner {
  /** The slots whose value cannot apply to a second subject. */
  private static final List<Slot> EXCLUSIVE_SLOTS =
      List.of(Slot.PRIORITY, Slot.POSITION, Slot.ONLY, Slot.TOKEN);

  private static final Set<Label> UNREPEATABLE_KINDS =
      Set.of(
          ClauseKind.Anaphor.REPETITION,
          ClauseKind.QueueState.QUEUE_LIST,
          ClauseKind.JobState.WAITING_LIST,
          ClauseKind.JobState.RUNNING_LIST);

  private static final Set<Label> OMITTED_SLOTS =
      Set.of(
          Slot.SUBMISSION,
          Slot.ELLIPSIS,
          Slot.GAP,
          Slot.DELAY,
          Slot.MOMENT,
          Slot.AFTER_OTHER,
          Slot.AFTER_JOB,
          Slot.IN_ORDER);

  private RepetitionPlanner() {}

  static Plan planRepetition(SyntaxNode node, Scope scope, Mood stepMood, @Nullable Plan previous) {
    Slot kind = node.hasChild(Slot.PERSON) ? Slot.PERSON : Slot.JOB;
    Plan original = previous != null ? previous : scope.getDiscourse().getLastPlan();
    if (original == null
        && scope.getDiscourse().getLastStatement() instanceof Statement.Act act
        && !node.hasChild(Slot.NEGATION)
        && stepMood != Mood.CHECK
        && !node.hasChild(Slot.MODAL)) {
      return repeatEvent(new Clause(node, scope, Mood.ACT, null), act.event());
    }
    if (original != null
        && node.hasChild(Slot.SUCCESSION)
        && original.getNode().label() instanceof ClauseKind.Description
        && (original.getMood() != Mood.ARRANGE || original.getNode().hasChild(Slot.POSITION))) {
      return planNextPositions(new Clause(node, scope, original.getMood(), null), original);
    }
    if (original == null
        || UNREPEATABLE_KINDS.contains(original.getNode().label())
        || (original.getSubjectKind() != kind && !original.getNode().hasChild(kind))
        || original.isNegated()
        || (original.getMood().isCheck() != stepMood.isCheck() && previous == null)
        || EXCLUSIVE_SLOTS.stream()
            .anyMatch(slot -> !original.getNode().listDescendants(slot).isEmpty())) {
      throw createError(node);
    }
    var children = new ArrayList<SyntaxNode>();
    for (SyntaxNode child : node.children()) {
      boolean isSubmission =
          child.label() == Slot.JOB && original.getNode().label() == ClauseKind.JobEvent.SUBMIT;
      if (child.label() == kind || child.label() == Slot.NEGATION) {
        children.add(
            isSubmission
                ? new SyntaxNode(
                    Slot.SUBMISSION, child.words(), child.start(), child.end(), List.of(child))
                : child);
      }
    }
    original.getNode().children().stream()
        .filter(child -> child.label() != kind && !OMITTED_SLOTS.contains(child.label()))
        .forEach(children::add);
    try {
      return ClausePlanner.planClause(
          new SyntaxNode(
              original.getNode().label(), node.words(), node.start(), node.end(), children),
          scope,
          original.getMood(),
          original);
    } catch (InvalidStatementException e) {
      // The error's location may be in the text of the earlier step.
      throw new InvalidStatementException(
          e.getCode(), node.getLocation(), e.getProblem(), e.getHint());
    }
  }

  /** Plans "Ben is first in line, followed by Cho". */
  private static Plan planNextPositions(Clause clause, Plan original) {
    Statement last = Parser.parseStatement(original.getStatements().getLast());
    if (last instanceof Expectation.QueuePosition(Name person, int position, Name model)
        && clause.hasSlot(Slot.PERSON)) {
      List<String> people = new PersonResolver(clause).resolvePeople();
      IntStream.range(0, people.size())
          .forEach(
              i ->
                  clause
                      .plan()
                      .addCondition(
                          people.get(i), true, "number _ for _", position + i + 1, model.text()));
    } else if (last instanceof Expectation.WaitingPosition(Name job, int position)
        && clause.hasSlot(Slot.JOB)) {
      List<String> jobs = new JobResolver(clause).resolveJobs(List::of);
      IntStream.range(0, jobs.size())
          .forEach(
              i -> clause.plan().addCondition(jobs.get(i), true, "number _", position + i + 1));
    }
    return requireStatements(clause);
  }

  /** Repeats an {@code event} that was parsed by the short grammar. */
  private static Plan repeatEvent(Clause clause, Event event) {
    String verb = event.verb().getProtocolName();
    if (event instanceof Event.OfPerson ofPerson
        && ofPerson.priority() == 0
        && clause.hasSlot(Slot.PERSON)) {
      new PersonResolver(clause)
          .resolvePeople()
          .forEach(
              person -> clause.plan().addStatement(verb + " _ _", person, ofPerson.item().text()));
    } else if (event instanceof Event.OfJob ofJob
        && ofJob.priority() == 0
        && ofJob.token() == null
        && clause.hasSlot(Slot.JOB)) {
      new JobResolver(clause)
          .resolveJobs(List::of)
          .forEach(job -> clause.plan().addStatement(verb + " _", job));
    }
    return requireStatements(clause);
  }

  private static Plan requireStatements(Clause clause) {
    if (clause.plan().getStatements().isEmpty()) {
      throw createError(clause.node());
    }
    return clause.plan();
  }

  private static InvalidStatementException createError(SyntaxNode node) {
    return new InvalidStatementException(
        ErrorCode.INAPPLICABLE,
        node.getLocation(),
        Messages.quoteText(node.getText()) + " has no clause to repeat",
        "write the sentence in full");
  }
}
