package dev.nextup.language.ast;

import dev.nextup.driver.JobStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An assertion about the latest result or the state. Actual states are reported in this form too.
 */
public sealed interface Expectation extends Statement {
  /** Returns this expectation with {@code mapper} applied to each of its names. */
  default Expectation mapNames(UnaryOperator<Name> mapper) {
    return switch (this) {
      case OfResult result -> result;
      case OfJob(Name job, boolean isPositive, JobStatus status) ->
          new OfJob(mapper.apply(job), isPositive, status);
      case OfPerson(Name person, boolean isPositive, Relation relation, Name item) ->
          new OfPerson(mapper.apply(person), isPositive, relation, mapper.apply(item));
      case OfDevice(Name device, boolean isPositive, DeviceStatus status) ->
          new OfDevice(mapper.apply(device), isPositive, status);
      case QueuePosition(Name person, int position, Name model) ->
          new QueuePosition(mapper.apply(person), position, mapper.apply(model));
      case WaitingPosition(Name job, int position) ->
          new WaitingPosition(mapper.apply(job), position);
      case DueTime(Name device, TimeLiteral time) -> new DueTime(mapper.apply(device), time);
      case Count(CountKind kind, int count, Name subject) ->
          new Count(kind, count, subject == null ? null : mapper.apply(subject));
      case StateList list -> {
        Name model = list.model == null ? null : mapper.apply(list.model);
        var entries = new ArrayList<StateListEntry>(list.entries.size());
        for (StateListEntry entry : list.entries) {
          entries.add(entry.mapNames(mapper));
        }
        yield new StateList(list.kind, model, entries);
      }
    };
  }

  /** An expectation about the result of the latest event or race. */
  sealed interface OfResult extends Expectation {}

  record Accepted() implements OfResult {}

  /** Matches any reason if {@code reason} is null. */
  record Rejected(@Nullable String reason) implements OfResult {}

  record AcceptedInRace(int count) implements OfResult {}

  /** Asserts that a job has, or does not have, a status. */
  record OfJob(Name job, boolean isPositive, JobStatus status) implements Expectation {}

  /** Asserts that a person is, or is not, in a relation to a model or a device. */
  record OfPerson(Name person, boolean isPositive, Relation relation, Name item)
      implements Expectation {}

  /** Asserts that a device has, or does not have, a status. */
  record OfDevice(Name device, boolean isPositive, DeviceStatus status) implements Expectation {}

  /** A person's 1-based position in a model's queue. */
  record QueuePosition(Name person, int position, Name model) implements Expectation {}

  /** A job's 1-based position in the waiting list. */
  record WaitingPosition(Name job, int position) implements Expectation {}

  /** The time at which the running loan of a device ends or becomes overdue. */
  record DueTime(Name device, TimeLiteral time) implements Expectation {}

  /** A number of jobs or workers, or of the people, devices or loans of {@code subject}. */
  record Count(CountKind kind, int count, @Nullable Name subject) implements Expectation {}

  /** The complete contents of a list. Only a queue has a {@code model}. */
  record StateList(StateListKind kind, @Nullable Name model, List<StateListEntry> entries)
      implements Expectation {}

  /** A person's relation to a model or a device. */
  enum Relation {
    QUEUED,
    LAPSED,
    SUSPENDED,
    OFFERED,
    BORROWING
  }

  /** The status of a device. */
  enum DeviceStatus {
    AVAILABLE,
    OVERDUE,
    RETIRED
  }

  /** What a {@link Count} counts. */
  enum CountKind {
    RUNNING,
    WAITING,
    IDLE,
    QUEUED,
    AVAILABLE,
    LOANS
  }
}
