package dev.nextup.interpreter.sentence;

import dev.nextup.driver.JobStatus;
import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plans the events of the worker pool. */
final class JobEventPlanner extends Planner {
  JobEventPlanner(Clause clause) {
    super(clause);
  }

  void planEvent(ClauseKind.JobEvent kind) {
    String author = resolveAuthor();
    switch (kind) {
      case SUBMIT -> planSubmissions(author);
      case COMPLETE -> planTermination("complete _" + formatToken(), jobs::listRunningJobs);
      case FAIL -> planTermination("fail _" + formatToken(), jobs::listRunningJobs);
      case CANCEL -> planTermination("cancel _", jobs::listUnfinishedJobs);
      case RESIZE -> {
        jobs.requirePool();
        plan.addStatement(
            "resize _", clause.hasSlot(Slot.COUNT) ? ValueParser.parseQuantity(clause.node()) : 0);
      }
      case ADD_WORKERS, REMOVE_WORKERS -> {
        int change = ValueParser.parseQuantity(clause.node().getChild(Slot.WORKERS));
        plan.addStatement(
            "resize _",
            scope.getWorkerCount() + (kind == ClauseKind.JobEvent.ADD_WORKERS ? change : -change));
      }
    }
    SyntaxNode precondition = clause.node().findChild(Slot.PRECONDITION);
    if (precondition != null) {
      JobStatus status =
          precondition.hasChild(Slot.RUNNING_QUALIFIER) ? JobStatus.RUNNING : JobStatus.WAITING;
      String job = Scope.selectUniqueMatch(plan.getJobs(), "job", precondition);
      if (!state.hasStatus(job, status)) {
        throw Scope.createUnresolvedError(
            precondition,
            "job "
                + Messages.quoteText(job)
                + " is not "
                + status.name().toLowerCase(Locale.ROOT)
                + " at this step",
            "correct this step, or the steps before it");
      }
    }
  }

  /** Plans the state after an event, as in "Then job A should have finished". */
  void planOutcome(ClauseKind.JobEvent kind) {
    for (Slot slot : List.of(Slot.TOKEN, Slot.TIMES, Slot.AUTHOR)) {
      if (clause.hasSlot(slot)) {
        throw Scope.createUnsupportedError(
            clause.node().getChild(slot), "check only how the job ended");
      }
    }
    String status =
        switch (kind) {
          case COMPLETE -> "completed";
          case FAIL -> "failed";
          case CANCEL -> "cancelled";
          case SUBMIT, RESIZE, ADD_WORKERS, REMOVE_WORKERS ->
              throw Scope.createUnsupportedError(
                  clause.node(), "say that it is accepted, or what runs and waits after it");
        };
    jobs.resolveJobs(List::of).forEach(job -> plan.addCondition(job, clause.isPositive(), status));
  }

  private @Nullable String resolveAuthor() {
    SyntaxNode node = clause.node().findChild(Slot.AUTHOR);
    if (node == null) {
      return null;
    }
    if (node.hasChild(Slot.NAME)
        && scope.getSymbols().findSymbol(SymbolKind.JOB, node.getName()) != null) {
      throw Scope.createUnresolvedError(
          node,
          "expected a person, got the job " + Messages.quoteText(node.getName()),
          "write one step for each job");
    }
    String author = Scope.selectUniqueMatch(people.resolveReference(node), "person", node);
    plan.getPeople().add(author);
    return author;
  }

  private void planSubmissions(@Nullable String author) {
    var submitted = new ArrayList<String>();
    List<SyntaxNode> submissions = clause.node().listChildren(Slot.SUBMISSION);
    if (submissions.size() > 1
        && (clause.hasSlot(Slot.PRIORITY)
            || submissions.stream().map(node -> node.hasChild(Slot.PRIORITY)).toList().indexOf(true)
                == submissions.size() - 1)) {
      throw Scope.createAmbiguityError(
          clause.node(),
          "the priority has two readings: that of every job, and that of the last",
          "write one step for each priority");
    }
    if (submissions.isEmpty()) {
      clause
          .getOmittedSubjects(Slot.JOB)
          .forEach(job -> addSubmission(job, clause.node(), submitted));
    }
    for (SyntaxNode submission : submissions) {
      SyntaxNode job = submission.findChild(Slot.JOB);
      if (job != null) {
        jobs.resolveJob(job, List::of).forEach(id -> addSubmission(id, submission, submitted));
      } else if (submission.hasChild(Slot.NAME)) {
        addSubmission(submission.getChild(Slot.NAME).getName(), submission, submitted);
      } else {
        jobs.requirePool();
        jobs.generateJobs(ValueParser.parseQuantity(submission))
            .forEach(id -> addSubmission(id, submission, submitted));
      }
    }
    if (clause.hasSlot(Slot.AFTER_JOB)) {
      SyntaxNode node = clause.node().getChild(Slot.AFTER_JOB);
      if (scope.getSymbols().findSymbol(SymbolKind.JOB, jobs.resolveOtherJob(node)) == null) {
        throw Scope.createUnsupportedError(node, "write the steps in the order of their events");
      }
    }
    jobs.recordJobs(submitted);
    if (author != null) {
      jobs.recordAuthor(author, submitted);
    }
  }

  private void addSubmission(String job, SyntaxNode submission, List<String> submitted) {
    for (int i = 0; i < (clause.hasSlot(Slot.TWICE) ? 2 : 1); i++) {
      plan.addStatement("submit _" + clause.formatPriority(submission), job);
    }
    submitted.add(job);
  }

  private String formatToken() {
    SyntaxNode token = clause.node().findChild(Slot.TOKEN);
    return token == null ? "" : " token " + ValueParser.parseQuantity(token);
  }

  /** Under Given, "job A has finished" also submits A if it is new. */
  private void planTermination(String template, Supplier<List<String>> candidateJobs) {
    SyntaxNode first = clause.node().findChild(Slot.JOB);
    int repeatCount = clause.hasSlot(Slot.TIMES) ? ValueParser.parseQuantity(clause.node()) : 1;
    for (String job :
        jobs.resolveJobs(
            first != null && first.hasChild(Slot.EVERY)
                ? jobs::listUnfinishedJobs
                : candidateJobs)) {
      if (clause.isArranged()
          && !clause.hasSlot(Slot.ATTEMPT)
          && scope.getSymbols().findSymbol(SymbolKind.JOB, job) == null) {
        plan.addStatement("submit _", job);
      }
      for (int i = 0; i < repeatCount; i++) {
        plan.addStatement(template, job);
      }
    }
  }
}
