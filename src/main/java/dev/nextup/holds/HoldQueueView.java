package dev.nextup.holds;

import dev.nextup.rules.StateKey;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of a {@link HoldQueue} and its queries, none of which changes the state.
 *
 * @param <P> the person id type, compared by {@code equals}
 */
public abstract sealed class HoldQueueView<P> permits HoldQueue {
  final Terms terms;
  final Map<String, DeviceModelState<P>> models = new LinkedHashMap<>();
  final Map<String, Device> devices = new HashMap<>();
  final Set<String> retired = new HashSet<>();
  final Map<String, Hold<P>> offersByDevice = new HashMap<>();
  final NavigableSet<Hold<P>> offers = new TreeSet<>();
  final LoanTable<P> loans = new LoanTable<>();
  long now;
  boolean hasAcceptedRequest;

  HoldQueueView(Terms terms) {
    this.terms = terms;
  }

  public long getTime() {
    return now;
  }

  /**
   * Returns the next deadline of an offer or loan after the current time, or {@link
   * HoldQueue#NEVER}.
   */
  public long nextDue() {
    Hold<P> next = findNextExpiry();
    return next == null ? HoldQueue.NEVER : next.until();
  }

  /** Returns a live view of the models that have been stocked or requested. */
  public Set<String> getModels() {
    return Collections.unmodifiableSet(models.keySet());
  }

  /** Returns a snapshot of the model's queue, head first. */
  public List<P> getQueue(String model) {
    return readModelState(model).queue;
  }

  /**
   * Returns everyone offered or queued for the model, by priority and request order. O(n log n).
   */
  public List<P> getRequesters(String model) {
    return readModelState(model).getRequesters();
  }

  /** Returns the person's 1-based position in the model's queue, or 0 if they are not queued. */
  public int getPosition(P person, String model) {
    return readModelState(model).getPosition(person);
  }

  /** Returns the priority of the person's open request, or 0 if there is none (H18). */
  public int getPriority(P person, String model) {
    return readModelState(model).getPriority(person);
  }

  public boolean isSuspended(P person, String model) {
    return readModelState(model).isSuspended(person);
  }

  /** Returns the people whose requests for the model are suspended, in queue order. O(n log n). */
  public List<P> getSuspended(String model) {
    return readModelState(model).getSuspended();
  }

  /** Returns a live view of the offers, earliest deadline first. */
  public Collection<Hold<P>> getOffers() {
    return Collections.unmodifiableCollection(offers);
  }

  public @Nullable Hold<P> findOffer(P person, String model) {
    return readModelState(model).offers.get(person);
  }

  /** Returns the open offer of the device {@code id}, if any. */
  public @Nullable Hold<P> findOfferOf(String id) {
    return offersByDevice.get(id);
  }

  public boolean isOffered(P person, String id) {
    return isHeldBy(findOfferOf(id), person);
  }

  /** Returns a live view of the running loans, earliest deadline first. */
  public Collection<Hold<P>> getRunningLoans() {
    return loans.getLoans();
  }

  /** Returns the running loan of that model which the person claimed first, if any. */
  public @Nullable Hold<P> findOldestLoan(P person, String model) {
    String id = readModelState(model).findOldestLoanId(person);
    return id == null ? null : findLoanOf(id);
  }

  /** Returns the running loan of the device {@code id}, if any. */
  public @Nullable Hold<P> findLoanOf(String id) {
    return loans.findByDevice(id);
  }

  public boolean isBorrowing(P person, String id) {
    return isHeldBy(findLoanOf(id), person);
  }

  /** Returns the number of the person's running loans, of any model. */
  public int getLoanCount(P person) {
    return loans.getLoanCount(person);
  }

  /** Returns whether the device {@code id} is on a loan that has reached its deadline (H14). */
  public boolean isOverdue(String id) {
    Hold<P> loan = findLoanOf(id);
    return loan != null && loan.until() <= now && !loans.isAutoReturned(loan);
  }

  /** Returns the idle devices, by model (in order of first stock or request) and then by id. */
  public Stream<Device> getShelf() {
    return models.values().stream().flatMap(state -> state.shelf.stream());
  }

  /** Returns the number of idle devices. */
  public int getShelfCount() {
    return models.values().stream().mapToInt(state -> state.shelf.size()).sum();
  }

  public int getShelfCount(String model) {
    return readModelState(model).shelf.size();
  }

  public boolean isOnShelf(String id) {
    return isInService(id) && findOfferOf(id) == null && findLoanOf(id) == null;
  }

  public boolean isInService(String id) {
    return devices.containsKey(id) && !retired.contains(id);
  }

  /** Returns a live view of the ids of the devices that are out of service. */
  public Set<String> getRetired() {
    return Collections.unmodifiableSet(retired);
  }

  /** Returns whether the person is queued for the model, or has an offer of it. */
  public boolean hasOpenRequest(P person, String model) {
    return readModelState(model).hasOpenRequest(person);
  }

  /**
   * Returns the state of the person's request and loans of {@code model} that affects future
   * events.
   */
  public StateKey toStateKey(P person, String model) {
    return readModelState(model).toStateKey(person);
  }

  /** Returns the state of the device {@code id} that affects future events. */
  public StateKey toStateKey(String id) {
    return new StateKey(
        List.of(isInService(id), Optional.ofNullable(findOfferOf(id)), loans.toStateKey(id)));
  }

  /** Returns whether the clock is at 0 and no request has been accepted. */
  public final boolean isInitialState() {
    return now == 0 && !hasAcceptedRequest;
  }

  final @Nullable Hold<P> findNextExpiry() {
    Hold<P> offer = offers.isEmpty() ? null : offers.first();
    Hold<P> loan = loans.findNextDue();
    return offer == null || (loan != null && loan.compareTo(offer) < 0) ? loan : offer;
  }

  /** Does not register {@code model}, because registration order is the shelf order. */
  final DeviceModelState<P> readModelState(String model) {
    return Objects.requireNonNullElseGet(models.get(model), DeviceModelState::new);
  }

  /** Call on a new instance only. */
  final void copyStateFrom(HoldQueueView<P> original) {
    original.models.forEach((model, state) -> models.put(model, state.createCopy()));
    devices.putAll(original.devices);
    retired.addAll(original.retired);
    offersByDevice.putAll(original.offersByDevice);
    offers.addAll(original.offers);
    loans.copyStateFrom(original.loans);
    now = original.now;
    hasAcceptedRequest = original.hasAcceptedRequest;
  }

  private boolean isHeldBy(@Nullable Hold<P> hold, P person) {
    return hold != null && hold.person().equals(person);
  }
}
