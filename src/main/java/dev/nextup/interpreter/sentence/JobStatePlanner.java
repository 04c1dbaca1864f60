package dev.nextup.interpreter.sentence;

import static java.util.stream.Collectors.joining;

import dev.nextup.driver.JobStatus;
import dev.nextup.interpreter.reference.Clause;
import dev.nextup.interpreter.reference.ItemResolver;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.language.sentence.ValueParser;
import dev.nextup.model.Effect;
import dev.nextup.pool.WorkerPool;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Plans the clauses that describe the worker pool. */
final class JobStatePlanner extends Planner {
  JobStatePlanner(Clause clause) {
    super(clause);
  }

  void planState(ClauseKind.JobState kind) {
    if (clause.hasSlot(Slot.SOLE_WORKER) && scope.getWorkerCount() != 1) {
      throw Scope.createUnresolvedError(
          clause.node().getChild(Slot.SOLE_WORKER),
          "the pool has " + Messages.formatCount(scope.getWorkerCount(), "worker"),
          "correct this step, or the number of workers");
    }
    switch (kind) {
      case RUNNING, STARTED -> planStatus("running", kind == ClauseKind.JobState.STARTED);
      case WAITING -> planStatus("waiting", false);
      case UNFINISHED -> jobs.resolveJobs(List::of).forEach(this::planUnfinished);
      case JOB_POSITION -> planPosition();
      case JOB_ORDER -> planOrder();
      case RUNNING_LIST -> planRunningList();
      case WAITING_LIST -> planList("waiting");
      case JOB_COUNT ->
          planCount(
              ValueParser.parseQuantity(clause.node()),
              clause.hasSlot(Slot.RUNNING_QUALIFIER) ? "running" : "waiting");
      case IDLE -> planWorkers(true);
      case BUSY -> planWorkers(false);
      case QUEUE_FULL -> planFullQueue();
    }
  }

  private void addStartImplications(String job) {
    String text = clause.node().getText();
    if (text.contains("without waiting")) {
      plan.addImplication(
          SymbolKind.JOB,
          List.of(job),
          effects ->
              effects.size() < 2
                  || effects.get(effects.size() - 2).kind() != Effect.WaitingJobKind.WAITS);
    }
    if (text.contains(" again") || text.contains(" restart")) {
      plan.addImplication(
          SymbolKind.JOB,
          List.of(job),
          effects -> countEffects(effects, Effect.RunKind.STARTED) > 1);
    }
  }

  private static long countEffects(List<Effect> effects, Effect.Kind kind) {
    return effects.stream().filter(effect -> effect.kind() == kind).count();
  }

  private void planUnfinished(String job) {
    boolean isWaiting = state.hasStatus(job, JobStatus.WAITING);
    if (!clause.isPositive() || !isWaiting) {
      plan.addCondition(job, clause.isPositive(), "running");
    }
    if (!clause.isPositive() || isWaiting) {
      plan.addCondition(job, clause.isPositive(), "waiting");
    }
  }

  private void planStatus(String status, boolean checksStart) {
    SyntaxNode quantity = jobs.findQuantity();
    if (quantity != null) {
      if (clause.hasSlot(Slot.REMOVED)
          || clause.hasSlot(Slot.LEAVING_QUEUE)
          || clause.hasSlot(Slot.TOKEN)) {
        throw Scope.createUnsupportedError(quantity, "name the jobs");
      }
      int count =
          quantity.label() == Slot.NO_JOB || quantity.getLastWord().equals("none")
              ? 0
              : ValueParser.parseQuantity(quantity);
      planCount(count, status);
      if (checksStart && clause.hasSlot(Slot.PERFECT)) {
        plan.addImplication(
            SymbolKind.JOB,
            scope.getSymbols().getSymbols(SymbolKind.JOB),
            effects -> countEffects(effects, Effect.RunKind.STARTED) == count);
      }
      return;
    }
    if (isOrdered() && !clause.isArranged()) {
      planList(status.equals("running") ? "active" : status);
      return;
    }
    boolean isPositive = clause.isPositive();
    List<String> subjects = jobs.resolveJobs(List::of);
    for (String job : subjects) {
      if (clause.hasSlot(Slot.UPCOMING)
          && (state.getPosition(job) > 0 || scope.getDiscourse().followsSubmission())) {
        // No worker was freed, so "B should run next" is about the waiting list.
        clause.requireNoNegation();
        plan.addCondition(job, true, "number 1");
        continue;
      }
      // A job that has ended is not running either, but it has started.
      JobStatus finalStatus =
          Stream.of(JobStatus.COMPLETED, JobStatus.FAILED)
              .filter(ended -> checksStart && !isPositive && state.hasStatus(job, ended))
              .findFirst()
              .orElse(null);
      plan.addCondition(
          job,
          isPositive,
          finalStatus == null ? status : finalStatus.name().toLowerCase(Locale.ROOT));
    }
    if (isPositive && status.equals("running")) {
      subjects.forEach(this::addStartImplications);
    }
    if (clause.hasSlot(Slot.ONLY)) {
      planCount(subjects.size(), status);
    }
    if (clause.hasSlot(Slot.EVERY)) {
      clause.requireNoNegation();
      plan.addStatement("expect 0 idle");
    }
    if (clause.hasSlot(Slot.TOKEN)) {
      planToken(Scope.selectUniqueMatch(subjects, "job", clause.node()));
    }
  }

  /** Only {@code expect active} checks a token, so the other jobs are listed without one. */
  private void planToken(String job) {
    clause.requireNoNegation();
    int token = ValueParser.parseQuantity(clause.node().getChild(Slot.TOKEN));
    List<String> running = new ArrayList<>(jobs.listRunningJobs());
    if (!running.contains(job)) {
      running.add(job);
    }
    plan.addStatement(
        running.stream()
            .map(id -> Names.formatListEntry(id) + (id.equals(job) ? " token " + token : ""))
            .collect(joining(", ", "expect active: ", "")));
  }

  private void planCount(int count, String status) {
    clause.requireNoNegation();
    jobs.requirePool();
    if (count == 0) {
      plan.addStatement(status.equals("running") ? "expect active: none" : "expect waiting: none");
    } else {
      plan.addStatement("expect _ " + status, count);
    }
  }

  private void planList(String keyword) {
    clause.requireNoNegation();
    plan.addStatement("expect " + keyword + ": _", jobs.resolveJobs(List::of));
  }

  /** Unlike {@code expect active}, the sentence does not give the order in which they started. */
  private void planRunningList() {
    List<String> running = jobs.resolveJobs(List::of);
    running.forEach(job -> plan.addCondition(job, true, "running"));
    planCount(running.size(), "running");
  }

  private void planPosition() {
    clause.requireNoNegation();
    String job = Scope.selectUniqueMatch(jobs.resolveJobs(List::of), "job", clause.node());
    plan.addCondition(
        job,
        true,
        "number _",
        clause.parsePosition(state.getWaiting().size() + (state.getPosition(job) == 0 ? 1 : 0)));
  }

  /**
   * No statement compares two positions, so each is checked against those that would satisfy it.
   */
  private void planOrder() {
    clause.requireNoNegation();
    List<String> subjects = jobs.resolveJobs(List::of);
    String other = jobs.resolveOtherJob(clause.node());
    for (String subject : subjects) {
      planPair(
          clause.hasSlot(Slot.AHEAD) ? subject : other,
          clause.hasSlot(Slot.AHEAD) ? other : subject,
          other);
    }
  }

  private void planPair(String first, String second, String other) {
    int firstPosition = state.getPosition(first);
    int secondPosition = state.getPosition(second);
    if (firstPosition == 0 || secondPosition == 0) {
      plan.addCondition(
          first,
          true,
          state.hasStatus(first, JobStatus.RUNNING) && first.equals(other) ? "running" : "waiting");
      plan.addCondition(second, true, "waiting");
    } else {
      plan.addCondition(first, true, "number _", Math.min(firstPosition, secondPosition));
      plan.addCondition(
          second,
          true,
          "number _",
          clause.hasSlot(Slot.ADJACENT)
              ? firstPosition + 1
              : Math.max(firstPosition + 1, secondPosition));
    }
  }

  private void planWorkers(boolean checksIdle) {
    jobs.requirePool();
    SyntaxNode node = clause.node();
    int workerCount = scope.getWorkerCount();
    // Before any other step about the pool, "3 runners are idle" or "both are busy" gives its size.
    boolean hasBoth = !node.listDescendants(Slot.BOTH).isEmpty();
    if (clause.isArranged()
        && !scope.usesPool()
        && (hasBoth || (node.hasChild(Slot.COUNT) && (checksIdle || node.hasChild(Slot.EVERY))))) {
      workerCount = hasBoth ? 2 : ValueParser.parseQuantity(node);
      plan.addStatement("workers _", workerCount);
    }
    boolean coversAllWorkers =
        node.hasChild(Slot.EVERY) || node.hasChild(Slot.WHOLE_POOL) || node.hasChild(Slot.THE_ONLY);
    if (node.hasChild(Slot.EVERY)) {
      ItemResolver.requireQuantity(node, workerCount);
    } else if ((node.hasChild(Slot.THE_ONLY)
            && workerCount != 1
            && !node.getText().matches("(?i)the \\S+s .*"))
        || (node.hasChild(Slot.THE_OTHER) && workerCount != 2)) {
      throw Scope.createAmbiguityError(
          node,
          "the pool has "
              + Messages.formatCount(workerCount, "worker")
              + ", and this sentence does not say which",
          "say how many workers are idle");
    }
    boolean isInverted = node.hasChild(Slot.NEGATION) && coversAllWorkers && workerCount == 1;
    if (!isInverted) {
      clause.requireNoNegation();
    }
    boolean countsIdle = checksIdle != isInverted;
    int runningCount = state.getActive().size();
    int actualCount = countsIdle ? Math.max(0, workerCount - runningCount) : runningCount;
    int count =
        node.hasChild(Slot.INDEFINITE) ? Math.max(1, actualCount) : ValueParser.parseQuantity(node);
    if (coversAllWorkers) {
      plan.addStatement(countsIdle ? "expect active: none" : "expect 0 idle");
    } else {
      plan.addStatement(countsIdle ? "expect _ idle" : "expect _ running", count);
    }
  }

  private void planFullQueue() {
    jobs.requirePool();
    int limit = scope.getConfig().queueLimit();
    if (limit == WorkerPool.UNLIMITED) {
      throw Scope.createUnresolvedError(
          clause.node(),
          "the queue has no limit, so it cannot be full",
          "set one first, such as: the queue can hold 2 jobs");
    }
    if (!clause.isPositive()) {
      clause.requireNoNegation();
    }
    if (limit == 0) {
      plan.addStatement("expect 0 idle");
    } else {
      plan.addStatement("expect _ waiting", Math.max(limit, state.getWaiting().size()));
    }
  }
}
