package dev.nextup.driver;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The state that expectations read. Each {@link StateField} may be absent; a getter is called only
 * if {@link #hasField} returns true for its field.
 *
 * <p>The default methods search the collections. The engines override them with indexed lookups.
 */
public interface StateView {
  /** A running job. {@code token} is null without {@link Feature#TOKEN}. */
  record ActiveJob(String job, @Nullable Integer token) {}

  /**
   * A device that is offered or lent to a person.
   *
   * @param time in milliseconds, as its getter specifies; null without {@link Feature#TIMES}
   */
  record Assignment(String person, String device, @Nullable Long time) {}

  /** A person's request for a model. */
  record RequestKey(String person, String model) {}

  boolean hasField(StateField field);

  /** Returns the running jobs, in start order. */
  Collection<ActiveJob> getActive();

  /** Returns the waiting jobs, head first. */
  Collection<String> getWaiting();

  /** Returns the final status of each job that has ended and has not been submitted again. */
  Map<String, JobStatus> getEnded();

  /** Returns the people who are queued for {@code model}, head first. */
  List<String> getQueue(String model);

  /** Returns the open offers with their deadlines, in any order. */
  Collection<Assignment> getOffers();

  /** Returns the ids of the idle devices, in any order. */
  Collection<String> getShelf();

  /** Returns the ids of the devices that are out of service, in any order. */
  Collection<String> getRetired();

  /** Returns the running loans with their due times (null if there is none), in any order. */
  Collection<Assignment> getBorrowed();

  /** Returns all loans so far with their start times, in order of claim. */
  Collection<Assignment> getLoans();

  /** Returns each person and model whose latest accepted request ended in a lapse. */
  Collection<RequestKey> getLapsed();

  /** Returns the queued requests that are suspended, in any order. */
  Collection<RequestKey> getSuspended();

  /** Returns whether {@code job} has {@code status}. Reads only the field of that status. */
  default boolean hasStatus(String job, JobStatus status) {
    return switch (status) {
      case RUNNING -> getActive().stream().anyMatch(active -> active.job().equals(job));
      case WAITING -> getWaiting().contains(job);
      case COMPLETED, CANCELLED, FAILED -> getEnded().get(job) == status;
    };
  }

  /** Returns the 1-based position of {@code job} in the waiting list, or 0. */
  default int getPosition(String job) {
    return List.copyOf(getWaiting()).indexOf(job) + 1;
  }

  /** Returns the 1-based position of {@code person} in the queue of {@code model}, or 0. */
  default int getPosition(String person, String model) {
    return getQueue(model).indexOf(person) + 1;
  }

  /** Returns the open offer of {@code device}, if any. */
  default @Nullable Assignment findOffer(String device) {
    return findAssignment(getOffers(), device);
  }

  /** Returns the running loan of {@code device}, if any. */
  default @Nullable Assignment findLoan(String device) {
    return findAssignment(getBorrowed(), device);
  }

  /** Returns an open offer to {@code request.person()} of a device matching {@code isOfModel}. */
  default @Nullable Assignment findOffer(RequestKey request, Predicate<String> isOfModel) {
    return findAssignment(getOffers(), request, isOfModel);
  }

  /** Returns a running loan to {@code request.person()} of a device matching {@code isOfModel}. */
  default @Nullable Assignment findLoan(RequestKey request, Predicate<String> isOfModel) {
    return findAssignment(getBorrowed(), request, isOfModel);
  }

  default boolean isOffered(String person, String device) {
    Assignment offer = findOffer(device);
    return offer != null && offer.person().equals(person);
  }

  default boolean isBorrowing(String person, String device) {
    Assignment loan = findLoan(device);
    return loan != null && loan.person().equals(person);
  }

  default int countLoans(String person) {
    return (int) getBorrowed().stream().filter(loan -> loan.person().equals(person)).count();
  }

  /**
   * Returns the number of idle devices of {@code model}, which are those that {@code isOfModel}
   * accepts.
   */
  default int countAvailable(String model, Predicate<String> isOfModel) {
    return (int) getShelf().stream().filter(isOfModel).count();
  }

  default boolean isAvailable(String device) {
    return getShelf().contains(device);
  }

  default boolean isSuspended(RequestKey request) {
    return getSuspended().contains(request);
  }

  private static @Nullable Assignment findAssignment(
      Collection<Assignment> assignments, RequestKey request, Predicate<String> isOfModel) {
    return assignments.stream()
        .filter(entry -> entry.person().equals(request.person()) && isOfModel.test(entry.device()))
        .findFirst()
        .orElse(null);
  }

  private static @Nullable Assignment findAssignment(
      Collection<Assignment> assignments, String device) {
    return assignments.stream()
        .filter(entry -> entry.device().equals(device))
        .findFirst()
        .orElse(null);
  }
}
