package dev.nextup.holds;

import static dev.nextup.rules.Millis.DAY;
import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.rules.Rule;
import dev.nextup.rules.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The reference model of {@link HoldQueue}: linear searches, and a clock that steps by minutes. */
final class NaiveHoldQueue {
  private static final Comparator<Request> QUEUE_ORDER =
      Comparator.comparing(Request::priority).reversed().thenComparing(Request::sequenceNumber);

  record Request(String person, String model, int priority, int sequenceNumber) {}

  static final class DeviceState {
    Device device;
    boolean isRetired;
    Request offeredRequest;
    String borrower;
    int loanSequenceNumber;
    int renewalCount;
    long deadline;

    boolean isIdle() {
      return !isRetired && offeredRequest == null && borrower == null;
    }

    Hold<String> toHold() {
      return new Hold<>(borrower == null ? offeredRequest.person : borrower, device, deadline);
    }
  }

  final Map<String, DeviceState> devices =
      new TreeMap<>(Comparator.comparing(id -> id.codePoints().toArray(), Arrays::compare));

  /** The models in order of first stock or accepted request. */
  final Set<String> models = new LinkedHashSet<>();

  final Set<Request> suspended = new HashSet<>();
  long now;

  private final List<Request> queue = new ArrayList<>();
  private final Terms terms;
  private final HoldListener<String> listener;
  private int lastSequenceNumber;

  NaiveHoldQueue(Terms terms, HoldListener<String> listener) {
    this.terms = terms;
    this.listener = listener;
  }

  static boolean isOpen(OpeningHours hours, long time) {
    long timeOfDay = time % DAY;
    boolean spansMidnight = hours.closes() <= hours.opens();
    boolean isInTodaysSpan =
        timeOfDay >= hours.opens() && (spansMidnight || timeOfDay < hours.closes());
    boolean isInYesterdaysSpan = spansMidnight && timeOfDay < hours.closes();
    long openingDay = time / DAY - (isInYesterdaysSpan ? 1 : 0);
    return (isInTodaysSpan || isInYesterdaysSpan)
        && (!hours.weekdaysOnly() || (openingDay + 7) % 7 < 5);
  }

  static long addOpenTime(OpeningHours hours, long start, long openTime) {
    long end = start;
    for (long elapsed = 0; elapsed < openTime; end += MINUTE) {
      elapsed += isOpen(hours, end) ? MINUTE : 0;
    }
    return end;
  }

  void advanceTo(long time) {
    while (now < time) {
      now += MINUTE;
      for (DeviceState state : devices.values()) {
        if (state.deadline == now && state.offeredRequest != null) {
          listener.lapsed(state.toHold());
          releaseDevice(state);
        } else if (state.deadline == now && state.borrower != null && !isAutoReturned(state)) {
          listener.overdue(state.toHold());
        } else if (state.deadline == now && state.borrower != null) {
          listener.returned(state.toHold(), Rule.H5);
          releaseDevice(state);
        }
      }
    }
  }

  Verdict request(String person, String model, int priority) {
    if (findOffer(person, model) != null) {
      return Verdict.ALREADY_OFFERED;
    }
    if (findRequest(person, model) != null) {
      return Verdict.ALREADY_QUEUED;
    }
    if (terms.oneLoanEach() && findLoan(person, model) != null) {
      return Verdict.ALREADY_BORROWING;
    }
    models.add(model);
    return offerOrEnqueue(
        new Request(person, model, priority, ++lastSequenceNumber),
        priority > 0 ? Rule.H18 : Rule.H1);
  }

  /** Here and below, {@code item} is a model or a device id. */
  Verdict claim(String person, String item) {
    DeviceState state = findOffer(person, item);
    if (state == null) {
      return Verdict.NO_OFFER;
    }
    if (countLoans(person) == terms.loanLimit()) {
      return Verdict.LOAN_LIMIT;
    }
    state.offeredRequest = null;
    state.borrower = person;
    state.loanSequenceNumber = ++lastSequenceNumber;
    state.renewalCount = 0;
    setLoanDeadline(state);
    Rule generalRule = terms.autoReturn() ? Rule.H5 : Rule.H14;
    listener.lent(
        state.toHold(), getOverrides(state).loanLength() != null ? Rule.H17 : generalRule);
    return Verdict.CLAIMED;
  }

  Verdict renewLoan(String person, String item) {
    DeviceState state = findLoan(person, item);
    if (state == null) {
      return Verdict.RENEW_NO_LOAN;
    }
    if (state.isRetired) {
      return Verdict.DEVICE_RETIRED;
    }
    if (state.renewalCount == terms.renewals()) {
      return Verdict.RENEWAL_LIMIT;
    }
    if (streamEligible(state.device.model()).anyMatch(request -> !request.person.equals(person))) {
      return Verdict.OTHERS_WAITING;
    }
    state.renewalCount++;
    setLoanDeadline(state);
    listener.renewed(state.toHold());
    return Verdict.RENEWED;
  }

  private void setLoanDeadline(DeviceState state) {
    long length = Objects.requireNonNullElse(getOverrides(state).loanLength(), terms.loanLength());
    state.deadline = length == Terms.UNTIL_RETURNED ? HoldQueue.NEVER : now + length;
  }

  private boolean isAutoReturned(DeviceState state) {
    ModelTerms overrides = getOverrides(state);
    return overrides.loanLength() != null ? overrides.autoReturn() : terms.autoReturn();
  }

  private ModelTerms getOverrides(DeviceState state) {
    return terms.modelTerms().getOrDefault(state.device.model(), ModelTerms.INHERITED);
  }

  int countLoans(String person) {
    return (int) devices.values().stream().filter(state -> person.equals(state.borrower)).count();
  }

  Verdict suspend(String person, String model) {
    Request request = findRequest(person, model);
    if (request == null) {
      return Verdict.SUSPENSION_NOT_QUEUED;
    }
    if (!suspended.add(request)) {
      return Verdict.ALREADY_SUSPENDED;
    }
    listener.suspended(person, model);
    return Verdict.SUSPENDED;
  }

  Verdict resume(String person, String model) {
    Request request = findRequest(person, model);
    if (request == null) {
      return Verdict.SUSPENSION_NOT_QUEUED;
    }
    if (!suspended.remove(request)) {
      return Verdict.NOT_SUSPENDED;
    }
    listener.resumed(person, model);
    streamDevices(model)
        .filter(DeviceState::isIdle)
        .findFirst()
        .ifPresent(state -> createOffer(state, request));
    return Verdict.RESUMED;
  }

  Verdict returnLoan(String person, String item) {
    DeviceState state = findLoan(person, item);
    if (state == null) {
      return Verdict.NO_LOAN;
    }
    listener.returned(state.toHold(), Rule.H7);
    releaseDevice(state);
    return Verdict.RETURNED;
  }

  Verdict withdraw(String person, String model) {
    DeviceState state = findOffer(person, model);
    if (state != null) {
      listener.declined(state.toHold());
      releaseDevice(state);
    } else if (queue.remove(findRequest(person, model))) {
      listener.withdrew(person, model);
    } else {
      return Verdict.NOT_QUEUED;
    }
    return Verdict.WITHDRAWN;
  }

  Verdict stock(Device device) {
    boolean isInitial = now == 0 && lastSequenceNumber == 0;
    DeviceState state = devices.computeIfAbsent(device.id(), id -> new DeviceState());
    state.device = device;
    state.isRetired = false;
    models.add(device.model());
    listener.stocked(device, isInitial ? Rule.H2 : Rule.H9);
    if (state.isIdle()) {
      releaseDevice(state);
    }
    return isInitial ? Verdict.STOCKED : Verdict.STOCKED_LATER;
  }

  Verdict retire(String id) {
    DeviceState state = devices.get(id);
    if (state.isRetired) {
      return Verdict.ALREADY_RETIRED;
    }
    state.isRetired = true;
    listener.retired(state.device);
    Request request = state.offeredRequest;
    if (request != null) {
      listener.revoked(state.toHold());
      state.offeredRequest = null;
      offerOrEnqueue(request, Rule.H10);
    }
    return Verdict.RETIRED;
  }

  List<String> getQueue(String model) {
    return streamQueue(model).map(Request::person).toList();
  }

  List<String> getRequesters(String model) {
    Stream<Request> offered =
        streamDevices(model).map(state -> state.offeredRequest).filter(Objects::nonNull);
    return Stream.concat(offered, streamQueue(model))
        .sorted(QUEUE_ORDER)
        .map(Request::person)
        .toList();
  }

  List<String> getSuspended(String model) {
    return streamQueue(model).filter(suspended::contains).map(Request::person).toList();
  }

  int getPriority(String person, String model) {
    DeviceState offer = findOffer(person, model);
    Request request = offer == null ? findRequest(person, model) : offer.offeredRequest;
    return request == null ? 0 : request.priority;
  }

  DeviceState findOffer(String person, String item) {
    return streamDevices(item)
        .filter(state -> state.offeredRequest != null && state.offeredRequest.person.equals(person))
        .findAny()
        .orElse(null);
  }

  DeviceState findLoan(String person, String item) {
    return streamDevices(item)
        .filter(state -> person.equals(state.borrower))
        .min(Comparator.comparing(state -> state.loanSequenceNumber))
        .orElse(null);
  }

  Stream<DeviceState> streamDevices(String item) {
    return devices.values().stream()
        .filter(state -> state.device.id().equals(item) || state.device.model().equals(item));
  }

  private Verdict offerOrEnqueue(Request request, Rule enqueueRule) {
    Optional<DeviceState> idle =
        streamDevices(request.model).filter(DeviceState::isIdle).findFirst();
    if (idle.isPresent()) {
      createOffer(idle.get(), request);
      return Verdict.OFFERED;
    }
    queue.add(request);
    listener.queued(
        request.person,
        request.model,
        getQueue(request.model).indexOf(request.person) + 1,
        enqueueRule);
    return Verdict.QUEUED;
  }

  private void releaseDevice(DeviceState state) {
    state.offeredRequest = null;
    state.borrower = null;
    if (!state.isRetired) {
      streamEligible(state.device.model())
          .findFirst()
          .ifPresentOrElse(head -> createOffer(state, head), () -> listener.shelved(state.device));
    }
  }

  private void createOffer(DeviceState state, Request request) {
    queue.remove(request);
    state.offeredRequest = request;
    Long override = getOverrides(state).offerLength();
    long length = Objects.requireNonNullElse(override, terms.offerLength());
    state.deadline = addOpenTime(terms.hours(), now, length);
    Rule lengthRule = override == null ? Rule.H2 : Rule.H17;
    listener.offered(state.toHold(), state.deadline == now + length ? lengthRule : Rule.H11);
  }

  private Request findRequest(String person, String model) {
    return streamQueue(model)
        .filter(request -> request.person.equals(person))
        .findAny()
        .orElse(null);
  }

  private Stream<Request> streamQueue(String model) {
    return queue.stream().filter(request -> request.model.equals(model)).sorted(QUEUE_ORDER);
  }

  private Stream<Request> streamEligible(String model) {
    return streamQueue(model).filter(request -> !suspended.contains(request));
  }
}
