package dev.nextup.holds;

import dev.nextup.rules.OrderStatisticTreap;
import dev.nextup.rules.Priority;
import dev.nextup.rules.StateKey;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The queue, offers, loans and idle devices of one device model. */
final class DeviceModelState<P> {

  static final Comparator<Device> BY_ID = (left, right) -> Device.compareIds(left.id(), right.id());

  final NavigableSet<Device> shelf = new TreeSet<>(BY_ID);
  final Map<P, Hold<P>> offers = new HashMap<>();

  /** The sort key of each open request. An offer retains it for re-enqueueing (H10). */
  private final Map<P, Long> sortKeys = new HashMap<>();

  private final Map<P, SequencedSet<String>> borrowedIds = new HashMap<>();
  private final Set<P> suspended = new HashSet<>();
  OrderStatisticTreap<P> queue = new OrderStatisticTreap<>();

  /** The queue without its suspended requests. While there are none, it is {@link #queue}. */
  private OrderStatisticTreap<P> eligible = queue;

  private long lastSequenceNumber;

  /** Returns everyone with an open request, offered or queued, by priority and request order. */
  List<P> getRequesters() {
    return sortKeys.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns the people whose requests are suspended, in queue order. */
  List<P> getSuspended() {
    return suspended.stream().sorted(Comparator.comparingLong(this::getSortKey)).toList();
  }

  boolean isQueued(P person) {
    return sortKeys.containsKey(person) && !offers.containsKey(person);
  }

  boolean isSuspended(P person) {
    return suspended.contains(person);
  }

  /** Returns whether anyone other than {@code person} is queued and not suspended. */
  boolean hasOtherWaiter(P person) {
    return eligible.size() > (isQueued(person) && !isSuspended(person) ? 1 : 0);
  }

  int getPosition(P person) {
    return isQueued(person) ? queue.getRank(getSortKey(person)) + 1 : 0;
  }

  int getPriority(P person) {
    Long sortKey = sortKeys.get(person);
    return sortKey == null ? Priority.DEFAULT : Priority.fromSortKey(sortKey);
  }

  void openRequest(P person, int priority) {
    sortKeys.put(person, Priority.toSortKey(priority, ++lastSequenceNumber));
  }

  void closeRequest(P person) {
    sortKeys.remove(person);
  }

  /** Inserts the person's open request by its sort key, and returns their position. */
  int enqueueRequest(P person) {
    long sortKey = getSortKey(person);
    queue = queue.insertEntry(sortKey, person);
    eligible = suspended.isEmpty() ? queue : eligible.insertEntry(sortKey, person);
    return queue.getRank(sortKey) + 1;
  }

  void dequeueRequest(P person) {
    long sortKey = getSortKey(person);
    suspended.remove(person);
    queue = queue.deleteEntry(sortKey);
    eligible = suspended.isEmpty() ? queue : eligible.deleteEntry(sortKey);
  }

  void suspendRequest(P person) {
    suspended.add(person);
    eligible = eligible.deleteEntry(getSortKey(person));
  }

  void resumeRequest(P person) {
    suspended.remove(person);
    eligible = suspended.isEmpty() ? queue : eligible.insertEntry(getSortKey(person), person);
  }

  /** Dequeues and returns the first person who is not suspended, or returns null. */
  @Nullable P pollEligibleRequester() {
    if (eligible.isEmpty()) {
      return null;
    }
    P firstRequester = eligible.getFirst();
    dequeueRequest(firstRequester);
    return firstRequester;
  }

  private long getSortKey(P person) {
    return Objects.requireNonNull(sortKeys.get(person));
  }

  /** Returns the device id of the person's oldest running loan, if any. */
  @Nullable String findOldestLoanId(P person) {
    SequencedSet<String> ids = borrowedIds.get(person);
    return ids == null ? null : ids.getFirst();
  }

  void addLoan(Hold<P> loan) {
    borrowedIds
        .computeIfAbsent(loan.person(), key -> new LinkedHashSet<>())
        .add(loan.device().id());
  }

  void removeLoan(Hold<P> loan) {
    SequencedSet<String> ids = Objects.requireNonNull(borrowedIds.get(loan.person()));
    ids.remove(loan.device().id());
    if (ids.isEmpty()) {
      borrowedIds.remove(loan.person());
    }
  }

  boolean hasOpenRequest(P person) {
    return sortKeys.containsKey(person);
  }

  StateKey toStateKey(P person) {
    // The order of claims decides which loan a return ends, and set equality ignores it.
    List<String> idsInClaimOrder =
        borrowedIds.containsKey(person) ? List.copyOf(borrowedIds.get(person)) : List.of();
    if (!hasOpenRequest(person)) {
      return new StateKey(List.of(idsInClaimOrder));
    }
    long sortKey = getSortKey(person);
    long rank =
        queue.getRank(sortKey)
            + offers.keySet().stream().filter(holder -> getSortKey(holder) < sortKey).count();
    return new StateKey(List.of(idsInClaimOrder, rank, getPriority(person), isSuspended(person)));
  }

  DeviceModelState<P> createCopy() {
    var copy = new DeviceModelState<P>();
    copy.shelf.addAll(shelf);
    copy.offers.putAll(offers);
    copy.sortKeys.putAll(sortKeys);
    copy.suspended.addAll(suspended);
    borrowedIds.forEach((person, ids) -> copy.borrowedIds.put(person, new LinkedHashSet<>(ids)));
    copy.queue = queue;
    copy.eligible = eligible;
    copy.lastSequenceNumber = lastSequenceNumber;
    return copy;
  }
}
