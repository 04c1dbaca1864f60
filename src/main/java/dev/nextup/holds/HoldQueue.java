package dev.nextup.holds;

import dev.nextup.rules.Priority;
import dev.nextup.rules.Rule;
import dev.nextup.rules.Verdict;
import java.util.Collection;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/**
 * Allocates devices in request order: rules H1 to H18. Events occur at {@link #getTime}, which only
 * {@link #advanceTo} changes. Each event, lapse and return takes O(log n). Queries and rejected
 * events change no state.
 *
 * @param <P> the person id type, compared by {@code equals}
 */
public final class HoldQueue<P> extends HoldQueueView<P> {
  /** The deadline of a hold that does not expire. */
  public static final long NEVER = Long.MAX_VALUE;

  private final HoldListener<P> listener;

  /** Creates a queue with no stock, at time 0. */
  public HoldQueue(Terms terms, HoldListener<P> listener) {
    super(terms);
    this.listener = listener;
  }

  /**
   * Advances the clock, and processes every deadline up to {@code time} (H4, H5, H6, H14).
   *
   * @throws IllegalArgumentException if {@code time} is less than the current time
   */
  public void advanceTo(long time) {
    if (time < now) {
      throw new IllegalArgumentException(
          "time (" + time + " ms) must be >= the current time (" + now + " ms)");
    }
    for (Hold<P> expiringHold = findNextExpiry();
        expiringHold != null && expiringHold.until() <= time;
        expiringHold = findNextExpiry()) {
      now = expiringHold.until();
      if (offersByDevice.containsKey(expiringHold.device().id())) {
        listener.lapsed(expiringHold);
        forfeitOffer(expiringHold);
      } else if (loans.isAutoReturned(expiringHold)) {
        endLoan(expiringHold, Rule.H5);
      } else {
        loans.markOverdue(expiringHold);
        listener.overdue(expiringHold);
      }
    }
    now = time;
  }

  /** Offers the person a device from the shelf, or queues them for one (H1, H2, H12). */
  public Verdict request(P person, String model) {
    return request(person, model, Priority.DEFAULT);
  }

  /**
   * Like {@link #request(Object, String)}, but ahead of all requests of a lower priority (H18).
   *
   * @throws IllegalArgumentException if {@code priority} is not from 0 to {@link Priority#MAX}
   */
  public Verdict request(P person, String model, int priority) {
    Priority.validateRange(priority);
    DeviceModelState<P> state = getModelState(model);
    if (state.offers.containsKey(person)) {
      return Verdict.ALREADY_OFFERED;
    }
    if (state.isQueued(person)) {
      return Verdict.ALREADY_QUEUED;
    }
    if (terms.oneLoanEach() && state.findOldestLoanId(person) != null) {
      return Verdict.ALREADY_BORROWING;
    }
    hasAcceptedRequest = true;
    state.openRequest(person, priority);
    return offerOrEnqueue(person, model, priority == Priority.DEFAULT ? Rule.H1 : Rule.H18);
  }

  /** Converts the person's offer of {@code model} to a loan (H3, H5, H16). */
  public Verdict claim(P person, String model) {
    return claimOffer(findOffer(person, model));
  }

  private Verdict claimOffer(@Nullable Hold<P> offer) {
    if (offer == null) {
      return Verdict.NO_OFFER;
    }
    if (getLoanCount(offer.person()) >= terms.loanLimit()) {
      return Verdict.LOAN_LIMIT;
    }
    DeviceModelState<P> state = removeOffer(offer);
    state.closeRequest(offer.person());
    Hold<P> loan = startLoanPeriod(offer.person(), offer.device(), 0);
    state.addLoan(loan);
    listener.lent(loan, terms.getLoanRule(loan.device().model()));
    return Verdict.CLAIMED;
  }

  /** Like {@link #claim(Object, String)}, but only for an offer of the device {@code id}. */
  public Verdict claimDevice(P person, String id) {
    return claimOffer(isOffered(person, id) ? findOfferOf(id) : null);
  }

  /** Ends the person's oldest running loan of that model (H7). */
  public Verdict returnLoan(P person, String model) {
    return returnLoan(findOldestLoan(person, model));
  }

  private Verdict returnLoan(@Nullable Hold<P> loan) {
    if (loan == null) {
      return Verdict.NO_LOAN;
    }
    endLoan(loan, Rule.H7);
    return Verdict.RETURNED;
  }

  /** Ends the person's loan of that device (H7). */
  public Verdict returnDevice(P person, String id) {
    return returnLoan(isBorrowing(person, id) ? findLoanOf(id) : null);
  }

  /** Renews the loan that {@link #returnLoan(Object, String)} would end (H13). */
  public Verdict renewLoan(P person, String model) {
    return renewLoan(findOldestLoan(person, model));
  }

  private Verdict renewLoan(@Nullable Hold<P> loan) {
    if (loan == null) {
      return Verdict.RENEW_NO_LOAN;
    }
    if (retired.contains(loan.device().id())) {
      return Verdict.DEVICE_RETIRED;
    }
    long renewalCount = loans.getRenewalCount(loan);
    if (terms.renewals() != Terms.UNLIMITED && renewalCount >= terms.renewals()) {
      return Verdict.RENEWAL_LIMIT;
    }
    if (readModelState(loan.device().model()).hasOtherWaiter(loan.person())) {
      return Verdict.OTHERS_WAITING;
    }
    loans.removeLoan(loan);
    listener.renewed(startLoanPeriod(loan.person(), loan.device(), renewalCount + 1));
    return Verdict.RENEWED;
  }

  /** Renews the person's loan of that device (H13). */
  public Verdict renewDevice(P person, String id) {
    return renewLoan(isBorrowing(person, id) ? findLoanOf(id) : null);
  }

  /** Excludes the person's request from offers until it is resumed; it keeps its position (H15). */
  public Verdict suspend(P person, String model) {
    DeviceModelState<P> state = readModelState(model);
    if (!state.isQueued(person)) {
      return Verdict.SUSPENSION_NOT_QUEUED;
    }
    if (state.isSuspended(person)) {
      return Verdict.ALREADY_SUSPENDED;
    }
    state.suspendRequest(person);
    listener.suspended(person, model);
    return Verdict.SUSPENDED;
  }

  /** Ends a suspension, and offers the person a device from the shelf if there is one (H15). */
  public Verdict resume(P person, String model) {
    DeviceModelState<P> state = readModelState(model);
    if (!state.isQueued(person)) {
      return Verdict.SUSPENSION_NOT_QUEUED;
    }
    if (!state.isSuspended(person)) {
      return Verdict.NOT_SUSPENDED;
    }
    state.resumeRequest(person);
    listener.resumed(person, model);
    Device idleDevice = state.shelf.pollFirst();
    if (idleDevice != null) {
      state.dequeueRequest(person);
      createOffer(idleDevice, person);
    }
    return Verdict.RESUMED;
  }

  /** Removes the person from the queue, or declines their offer (H8). */
  public Verdict withdraw(P person, String model) {
    DeviceModelState<P> state = readModelState(model);
    Hold<P> offer = state.offers.get(person);
    if (offer != null) {
      listener.declined(offer);
      forfeitOffer(offer);
    } else if (state.isQueued(person)) {
      state.dequeueRequest(person);
      state.closeRequest(person);
      listener.withdrew(person, model);
    } else {
      return Verdict.NOT_QUEUED;
    }
    return Verdict.WITHDRAWN;
  }

  /**
   * Puts new or retired devices into service, in id order (H9, H10).
   *
   * @throws IllegalArgumentException if an id is in service, is repeated, or has another model
   */
  public Verdict stock(Collection<Device> newDevices) {
    var seenIds = new HashSet<String>();
    for (Device device : newDevices) {
      String id = device.id();
      if (!seenIds.add(id) || isInService(id)) {
        throw new IllegalArgumentException("duplicate device id \"" + id + "\"");
      }
      String model = devices.getOrDefault(id, device).model();
      if (!model.equals(device.model())) {
        throw new IllegalArgumentException(
            "device \"%s\" has model \"%s\", not \"%s\"".formatted(id, model, device.model()));
      }
    }
    Verdict verdict = isInitialState() ? Verdict.STOCKED : Verdict.STOCKED_LATER;
    for (Device device : newDevices.stream().sorted(DeviceModelState.BY_ID).toList()) {
      devices.put(device.id(), device);
      retired.remove(device.id());
      listener.stocked(device, verdict.rule());
      if (findLoanOf(device.id()) == null) {
        releaseDevice(device);
      }
    }
    return verdict;
  }

  /**
   * Takes a device out of service (H10).
   *
   * @throws IllegalArgumentException if it was never stocked
   */
  public Verdict retire(String id) {
    Device device = devices.get(id);
    if (device == null) {
      throw new IllegalArgumentException("unknown device id \"" + id + "\"");
    }
    if (!retired.add(id)) {
      return Verdict.ALREADY_RETIRED;
    }
    listener.retired(device);
    Hold<P> offer = findOfferOf(id);
    if (offer == null) {
      getModelState(device.model()).shelf.remove(device);
    } else {
      removeOffer(offer);
      listener.revoked(offer);
      offerOrEnqueue(offer.person(), device.model(), Rule.H10);
    }
    return Verdict.RETIRED;
  }

  /** Offers a device, or enqueues. While a device is idle, every queued request is suspended. */
  private Verdict offerOrEnqueue(P person, String model, Rule enqueueRule) {
    DeviceModelState<P> state = getModelState(model);
    Device idleDevice = state.shelf.pollFirst();
    if (idleDevice == null) {
      listener.queued(person, model, state.enqueueRequest(person), enqueueRule);
      return Verdict.QUEUED;
    }
    createOffer(idleDevice, person);
    return Verdict.OFFERED;
  }

  private void releaseDevice(Device device) {
    DeviceModelState<P> state = getModelState(device.model());
    P head = state.pollEligibleRequester();
    if (head == null) {
      state.shelf.add(device);
      listener.shelved(device);
    } else {
      createOffer(device, head);
    }
  }

  private void createOffer(Device device, P person) {
    String model = device.model();
    var offer = new Hold<>(person, device, terms.resolveForModel(model).computeOfferDeadline(now));
    offersByDevice.put(device.id(), offer);
    offers.add(offer);
    getModelState(model).offers.put(person, offer);
    listener.offered(offer, terms.getOfferRule(model, offer.until() - now));
  }

  private DeviceModelState<P> removeOffer(Hold<P> offer) {
    offersByDevice.remove(offer.device().id());
    offers.remove(offer);
    DeviceModelState<P> state = getModelState(offer.device().model());
    state.offers.remove(offer.person());
    return state;
  }

  /** Ends an unclaimed offer, closes its request and releases its device. */
  private void forfeitOffer(Hold<P> offer) {
    removeOffer(offer).closeRequest(offer.person());
    releaseDevice(offer.device());
  }

  private Hold<P> startLoanPeriod(P person, Device device, long renewalCount) {
    Terms modelTerms = terms.resolveForModel(device.model());
    var loan = new Hold<>(person, device, modelTerms.computeLoanDeadline(now));
    loans.addLoan(loan, modelTerms.autoReturn(), renewalCount);
    return loan;
  }

  private void endLoan(Hold<P> loan, Rule rule) {
    Device device = loan.device();
    loans.removeLoan(loan);
    getModelState(device.model()).removeLoan(loan);
    listener.returned(loan, rule);
    if (!retired.contains(device.id())) {
      releaseDevice(device);
    }
  }

  private DeviceModelState<P> getModelState(String model) {
    return models.computeIfAbsent(model, key -> new DeviceModelState<>());
  }

  /** Returns an independent copy. {@code newTerms} apply to future offers and loans only. */
  public HoldQueue<P> createCopy(Terms newTerms, HoldListener<P> newListener) {
    var copy = new HoldQueue<>(newTerms, newListener);
    copy.copyStateFrom(this);
    return copy;
  }
}
