package dev.nextup.interpreter.expectation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.nextup.driver.Capability;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.JobStatus;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateView;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.StateView.RequestKey;
import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Expectation.Relation;
import dev.nextup.language.ast.Expectation.StateList;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.model.EngineResult.Status;
import dev.nextup.model.Observation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Evaluates resolved expectations on one {@link Observation}. */
public final class ExpectationEvaluator {
  /** How many actual entries are read beyond the expected count, to show how a list continues. */
  private static final int LOOKAHEAD_ENTRIES = 10;

  private final Observation observation;
  private final StateView state;
  private final SymbolTable symbols;
  private final StateReader reader;

  public ExpectationEvaluator(
      Observation observation, SymbolTable symbols, long time, TimeStyle timeStyle) {
    this.observation = observation;
    this.symbols = symbols;
    state = observation.getState();
    reader = new StateReader(state, symbols, time, timeStyle);
  }

  /** Returns the capabilities that a system needs to evaluate {@code expectation}. */
  public static Set<Capability> listRequiredCapabilities(Expectation expectation) {
    return RequiredCapabilities.listCapabilities(expectation);
  }

  /** Returns how the observation differs from {@code expected}, or null if it holds. */
  public @Nullable Mismatch findMismatch(Expectation expected) {
    return switch (expected) {
      case StateList list -> findListMismatch(list);
      case Expectation.Count count -> findCountMismatch(count);
      case Expectation.DueTime dueTime -> findDueTimeMismatch(dueTime);
      case Expectation.WaitingPosition(Name job, int position) -> {
        int actual = state.getPosition(job.text());
        yield actual == position
            ? null
            : actual == 0
                ? describeJob(job, JobStatus.WAITING)
                : new Mismatch(new Expectation.WaitingPosition(job, actual), List.of(job), null);
      }
      case Expectation.OfResult result -> findResultMismatch(result);
      case Expectation.OfJob(Name job, boolean isPositive, JobStatus status) ->
          state.hasStatus(job.text(), status) == isPositive ? null : describeJob(job, status);
      case Expectation.OfPerson(Name person, boolean isPositive, Relation relation, Name item) ->
          hasRelation(person, relation, item) == isPositive
              ? null
              : describePerson(person, relation, item);
      case Expectation.OfDevice(Name device, boolean isPositive, Expectation.DeviceStatus status) ->
          hasStatus(device.text(), status) == isPositive
              ? null
              : new Mismatch(
                  new Expectation.OfDevice(device, !isPositive, status), List.of(device), null);
      case Expectation.QueuePosition(Name person, int position, Name model) ->
          state.getPosition(person.text(), model.text()) == position
              ? null
              : describePerson(person, Relation.QUEUED, model);
    };
  }

  private @Nullable Mismatch findResultMismatch(Expectation.OfResult expected) {
    if (expected instanceof Expectation.AcceptedInRace(int count)) {
      int actualCount = observation.getAcceptedInRace();
      return count == actualCount
          ? null
          : new Mismatch(new Expectation.AcceptedInRace(actualCount), List.of(), null);
    }
    EventResult result = requireNonNull(observation.getLastResult());
    boolean matches =
        expected instanceof Expectation.Rejected(String reason)
            ? !result.accepted() && (reason == null || reason.equals(result.reason()))
            : result.accepted();
    return matches
        ? null
        : new Mismatch(
            result.accepted()
                ? new Expectation.Accepted()
                : new Expectation.Rejected(result.reason()),
            List.of(),
            null);
  }

  private @Nullable Mismatch findListMismatch(StateList expected) {
    int maxCount = expected.entries().size() + LOOKAHEAD_ENTRIES;
    StateList actual = reader.readList(expected.kind(), expected.model(), maxCount);
    var matcher = new ListMatcher(expected.entries(), actual.entries(), reader.time());
    ListMatcher.Difference difference =
        expected.kind().isOrdered() ? matcher.compareOrdered() : matcher.compareUnordered();
    if (difference == null) {
      return null;
    }
    List<Name> subjects =
        difference.entries().stream()
            .map(entry -> entry.subject() != null ? entry.subject() : entry.device())
            .filter(Objects::nonNull)
            .toList();
    return new Mismatch(
        actual,
        actual.entries().size() == maxCount,
        difference.index(),
        subjects,
        expected.model() == null ? null : expected.model().text());
  }

  private @Nullable Mismatch findCountMismatch(Expectation.Count expected) {
    String subject = expected.subject() == null ? "" : expected.subject().text();
    int actual =
        switch (expected.kind()) {
          case RUNNING -> state.getActive().size();
          case WAITING -> state.getWaiting().size();
          case IDLE -> reader.countIdleWorkers(observation.getWorkerCount());
          case QUEUED -> state.getQueue(subject).size();
          case AVAILABLE ->
              state.countAvailable(subject, device -> symbols.isOfModel(device, subject));
          case LOANS -> state.countLoans(subject);
        };
    return actual == expected.count()
        ? null
        : new Mismatch(
            new Expectation.Count(expected.kind(), actual, expected.subject()),
            Stream.ofNullable(expected.subject()).toList(),
            null);
  }

  private @Nullable Mismatch findDueTimeMismatch(Expectation.DueTime expected) {
    Name device = expected.device();
    Assignment loan = state.findLoan(device.text());
    if (loan != null && Objects.equals(loan.time(), expected.time().resolveTime(reader.time()))) {
      return null;
    }
    // With no due time, the closest statement that holds is that it is not overdue.
    Expectation actual =
        requireNonNullElse(
            reader.readDueTime(loan),
            new Expectation.OfDevice(device, false, Expectation.DeviceStatus.OVERDUE));
    return new Mismatch(actual, List.of(device), null);
  }

  private boolean hasStatus(String device, Expectation.DeviceStatus status) {
    return switch (status) {
      case AVAILABLE -> state.isAvailable(device);
      case RETIRED -> state.getRetired().contains(device);
      case OVERDUE -> {
        Assignment loan = state.findLoan(device);
        yield loan != null && loan.time() != null && loan.time() <= reader.time();
      }
    };
  }

  private boolean hasRelation(Name person, Relation relation, Name item) {
    var request = new RequestKey(person.text(), item.text());
    boolean isDevice = item.kind() == SymbolKind.DEVICE;
    Predicate<String> isOfModel = device -> symbols.isOfModel(device, item.text());
    return switch (relation) {
      case QUEUED -> state.getPosition(person.text(), item.text()) > 0;
      case LAPSED -> state.getLapsed().contains(request);
      case SUSPENDED -> state.isSuspended(request);
      case OFFERED ->
          isDevice
              ? state.isOffered(person.text(), item.text())
              : state.findOffer(request, isOfModel) != null;
      case BORROWING ->
          isDevice
              ? state.isBorrowing(person.text(), item.text())
              : state.findLoan(request, isOfModel) != null;
    };
  }

  /** Describes the status that {@code job} has or, with none, that it lacks {@code queried}. */
  private Mismatch describeJob(Name job, JobStatus queried) {
    Optional<JobStatus> actual =
        Stream.of(JobStatus.values())
            .filter(
                status -> state.hasField(status.getField()) && state.hasStatus(job.text(), status))
            .findFirst();
    return new Mismatch(
        new Expectation.OfJob(job, actual.isPresent(), actual.orElse(queried)), List.of(job), null);
  }

  /** Describes the most specific relation that {@code person} has to {@code item} or its model. */
  private Mismatch describePerson(Name person, Relation queried, Name item) {
    boolean isDevice = item.kind() == SymbolKind.DEVICE;
    var model = new Name(SymbolKind.MODEL, isDevice ? symbols.getModel(item.text()) : item.text());
    Status status =
        Status.findRequestStatus(
            state,
            new RequestKey(person.text(), model.text()),
            device -> symbols.isOfModel(device, model.text()));
    Expectation actual;
    if (queried != Relation.QUEUED && hasRelation(person, queried, item)) {
      actual = new Expectation.OfPerson(person, true, queried, item);
    } else if (status instanceof Status.Offered(Assignment offer)) {
      actual =
          new Expectation.OfPerson(
              person, true, Relation.OFFERED, new Name(SymbolKind.DEVICE, offer.device()));
    } else if (status instanceof Status.Queued(int position) && queried != Relation.SUSPENDED) {
      actual = new Expectation.QueuePosition(person, position, model);
    } else if (queried == Relation.OFFERED
        && state.hasField(StateField.BORROWED)
        && hasRelation(person, Relation.BORROWING, item)) {
      actual = new Expectation.OfPerson(person, true, Relation.BORROWING, item);
    } else if (status instanceof Status.Lapsed) {
      actual = new Expectation.OfPerson(person, true, Relation.LAPSED, model);
    } else {
      actual = new Expectation.OfPerson(person, false, queried, item);
    }
    return new Mismatch(actual, isDevice ? List.of(person, item) : List.of(person), model.text());
  }
}
