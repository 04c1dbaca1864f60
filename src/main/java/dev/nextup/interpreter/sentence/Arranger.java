package dev.nextup.interpreter.sentence;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.nextup.driver.JobStatus;
import dev.nextup.driver.StateView;
import dev.nextup.interpreter.reference.Plan;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.StateListEntry;
import dev.nextup.language.ast.StateListKind;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.rules.Preconditions;
import dev.nextup.text.Durations;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sets up the state that a Given step describes by executing the events that produce it. */
public final class Arranger {
  private final Supplier<Scope> scopes;
  private final Consumer<String> executor;

  public Arranger(Supplier<Scope> scopes, Consumer<String> executor) {
    this.scopes = scopes;
    this.executor = executor;
  }

  /**
   * Executes the events for {@code expectation}, which does not hold. It may still fail afterward.
   */
  public void arrangeState(Expectation expectation) {
    switch (expectation) {
      case Expectation.OfJob(Name job, boolean isPositive, JobStatus status) -> {
        if (isPositive) {
          arrangeJob(job.text(), status);
        }
      }
      case Expectation.OfPerson(
              Name person,
              boolean isPositive,
              Expectation.Relation relation,
              Name item) -> {
        if (isPositive) {
          arrangeRelation(person.text(), relation, item.text());
        }
      }
      case Expectation.OfDevice(
              Name device,
              boolean isPositive,
              Expectation.DeviceStatus status) -> {
        if (isPositive) {
          arrangeDevice(device.text(), status);
        }
      }
      case Expectation.WaitingPosition position ->
          arrangeJob(position.job().text(), JobStatus.WAITING);
      case Expectation.QueuePosition position ->
          arrangeRelation(
              position.person().text(), Expectation.Relation.QUEUED, position.model().text());
      case Expectation.Count count -> arrangeCount(count);
      case Expectation.StateList list -> arrangeList(list);
      case Expectation.DueTime ignored -> {}
      case Expectation.OfResult ignored -> {}
    }
  }

  private void arrangeJob(String job, JobStatus status) {
    StateView state = scopes.get().getState();
    if (!state.hasStatus(job, JobStatus.RUNNING) && !state.hasStatus(job, JobStatus.WAITING)) {
      executeStatement("submit _", job);
    }
    switch (status) {
      case RUNNING, WAITING -> {}
      case COMPLETED -> executeStatement("complete _", job);
      case CANCELLED -> executeStatement("cancel _", job);
      case FAILED -> {
        for (int i = 0;
            i < scopes.get().getConfig().attempts()
                && scopes.get().getState().hasStatus(job, JobStatus.RUNNING);
            i++) {
          executeStatement("fail _", job);
        }
      }
    }
  }

  private void arrangeRelation(String name, Expectation.Relation relation, String item) {
    Scope scope = scopes.get();
    String person =
        requireNonNullElse(scope.getSymbols().findSymbol(SymbolKind.PERSON, name), name);
    String device = scope.getSymbols().findSymbol(SymbolKind.DEVICE, item);
    String model =
        device != null
            ? scope.getSymbols().getModel(device)
            : scope.getSymbols().findSymbol(SymbolKind.MODEL, item);
    if (model == null) {
      return;
    }
    if (!scope.hasRequest(person, model)) {
      executeStatement("request _ _", person, model);
    }
    switch (relation) {
      case QUEUED, OFFERED -> {}
      case BORROWING -> executeStatement("claim _ _", person, item);
      case SUSPENDED -> executeStatement("suspend _ _", person, model);
      case LAPSED -> waitUntilDeadline(scopes.get().findOffer(person, model));
    }
  }

  private void arrangeDevice(String name, Expectation.DeviceStatus status) {
    String device = scopes.get().getSymbols().findSymbol(SymbolKind.DEVICE, name);
    if (device != null && status == Expectation.DeviceStatus.RETIRED) {
      executeStatement("retire _", device);
    } else if (device != null && status == Expectation.DeviceStatus.OVERDUE) {
      waitUntilDeadline(scopes.get().getState().findLoan(device));
    }
  }

  private void waitUntilDeadline(StateView.@Nullable Assignment assignment) {
    if (assignment != null && assignment.time() != null) {
      executeStatement(
          "wait "
              + Durations.formatDuration(Math.max(0, assignment.time() - scopes.get().getTime())));
    }
  }

  private void arrangeCount(Expectation.Count expected) {
    if (expected.count() > Preconditions.MAX_COUNT) {
      throw new InvalidStatementException(
          ErrorCode.LIMIT_EXCEEDED,
          Location.STATEMENT,
          "the count "
              + expected.count()
              + " exceeds the limit of "
              + Preconditions.MAX_COUNT
              + " for a Given step",
          "use a smaller count");
    }
    Scope scope = scopes.get();
    int runningCount = scope.getState().getActive().size();
    int idleCount = Math.max(0, scope.getWorkerCount() - runningCount);
    String model =
        expected.subject() == null
            ? null
            : scope.getSymbols().findSymbol(SymbolKind.MODEL, expected.subject().text());
    switch (expected.kind()) {
      case RUNNING -> submitJobs(Math.min(idleCount, expected.count() - runningCount));
      case IDLE -> submitJobs(idleCount - expected.count());
      case WAITING ->
          submitJobs(idleCount + expected.count() - scope.getState().getWaiting().size());
      case QUEUED -> {
        for (int i = model == null ? expected.count() : scope.getState().getQueue(model).size();
            i < expected.count();
            i++) {
          executeStatement(
              "request _ _", scope.generateId(SymbolKind.PERSON, "person"), requireNonNull(model));
        }
      }
      case LOANS -> {
        String name = requireNonNull(expected.subject()).text();
        String person =
            requireNonNullElse(scope.getSymbols().findSymbol(SymbolKind.PERSON, name), name);
        for (int i = scope.getState().countLoans(person);
            i < expected.count() && scope.getModels().size() == 1;
            i++) {
          arrangeRelation(
              person, Expectation.Relation.BORROWING, scope.getModels().iterator().next());
        }
      }
      case AVAILABLE -> {}
    }
  }

  private void submitJobs(int count) {
    Scope scope = scopes.get();
    for (int i = 0; i < count; i++) {
      executeStatement("submit _", scope.generateId(SymbolKind.JOB, "job"));
    }
  }

  private void arrangeList(Expectation.StateList list) {
    for (StateListEntry entry : list.entries()) {
      Name subject = entry.subject();
      Name item = list.model() != null ? list.model() : entry.device();
      if (subject != null && subject.kind() == SymbolKind.JOB) {
        arrangeJob(subject.text(), JobStatus.WAITING);
      } else if (subject != null && item != null && list.kind() != StateListKind.LOANS) {
        arrangeRelation(subject.text(), Expectation.Relation.QUEUED, item.text());
      }
    }
  }

  private void executeStatement(String template, Object... arguments) {
    executor.accept(Plan.formatStatement(template, arguments));
  }
}
