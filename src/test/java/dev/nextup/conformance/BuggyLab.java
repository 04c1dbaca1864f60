package dev.nextup.conformance;

import static dev.nextup.rules.Millis.DAY;
import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.holds.Device;
import dev.nextup.holds.Terms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A hold queue that shares no code with the engine, and is correct except for one bug. */
final class BuggyLab extends FakeSystem {
  private record Hold(RequestKey key, Device device, long start, long deadline, boolean isLoan) {}

  private static final Comparator<Device> NATURAL_ORDER =
      Comparator.comparing(device -> device.id().replaceFirst("(?<!\\d)(\\d)$", "0$1"));

  private final @Nullable LabBug bug;
  private final List<Device> stock = new ArrayList<>();
  private final List<Device> shelf = new ArrayList<>();
  private final List<RequestKey> queued = new ArrayList<>();
  private final List<Hold> holds = new ArrayList<>();
  private final Map<RequestKey, Long> requestTimes = new HashMap<>();
  private long currentTime;

  BuggyLab(@Nullable LabBug bug) {
    this.bug = bug;
  }

  @Override
  public void reset(EngineConfig newConfig) {
    super.reset(newConfig);
    List.of(stock, shelf, queued, holds, requestTimes.keySet()).forEach(Collection::clear);
    currentTime = 0;
  }

  @Override
  public void advanceTo(long time) {
    int maxCount = bug == LabBug.AT_MOST_FOUR_DUE_BEFORE_AN_EVENT ? 4 : 1000;
    for (int count = 0; count < maxCount; count++) {
      Hold due =
          holds.stream().filter(hold -> hold.deadline <= time).min(getDueOrder()).orElse(null);
      if (due == null) {
        break;
      }
      currentTime = bug == LabBug.OFFER_COUNTS_FROM_THE_NEXT_EVENT ? time : due.deadline;
      if (!due.isLoan) {
        lapsed.add(due.key);
        if (bug == LabBug.LAPSED_HOLDER_REJOINS) {
          queued.add(due.key);
        }
      }
      endHold(due);
    }
    currentTime = time;
  }

  private Comparator<Hold> getDueOrder() {
    Comparator<Hold> byDeadline = Comparator.comparing(Hold::deadline);
    return switch (bug) {
      case TIES_IN_ORDER_OF_CREATION -> byDeadline;
      case DUE_IN_DEVICE_ORDER -> Comparator.comparing(Hold::device, getIdOrder());
      case TIES_IN_NATURAL_ORDER -> byDeadline.thenComparing(Hold::device, NATURAL_ORDER);
      case TIES_OF_THREE_IN_REVERSE ->
          byDeadline.thenComparing(
              Hold::device, hasTieOfThree() ? getIdOrder().reversed() : getIdOrder());
      case LAPSES_BEFORE_RETURNS_IN_A_TIE ->
          byDeadline.thenComparing(Hold::isLoan).thenComparing(Hold::device, getIdOrder());
      case null, default -> byDeadline.thenComparing(Hold::device, getIdOrder());
    };
  }

  private boolean hasTieOfThree() {
    return holds.stream()
        .anyMatch(
            hold -> holds.stream().filter(other -> other.deadline == hold.deadline).count() > 2);
  }

  private Comparator<Device> getIdOrder() {
    return switch (bug) {
      case IDS_IN_NATURAL_ORDER -> NATURAL_ORDER;
      case IDS_IGNORE_CASE -> Comparator.comparing(Device::id, String.CASE_INSENSITIVE_ORDER);
      case IDS_IN_STOCK_ORDER -> Comparator.comparing(stock::indexOf);
      case null, default -> Comparator.comparing(Device::id, Device::compareIds);
    };
  }

  @Override
  public synchronized EventResult apply(Command command) {
    if (command instanceof Command.Stock supplies) {
      for (Command.Supply supply : supplies.supplies()) {
        supply.devices().forEach(id -> stock.add(new Device(id, supply.model())));
      }
      supplies.getDevices().forEach(this::releaseDevice);
      return EventResult.ACCEPTED;
    }
    var ofPerson = (Command.OfPerson) command;
    var key = new RequestKey(ofPerson.person(), ofPerson.model());
    return switch (command.verb()) {
      case REQUEST -> requestDevice(key);
      case CLAIM -> claimOffer(key, ofPerson.device());
      case RETURN -> returnLoan(key, ofPerson.device());
      default -> withdrawRequest(key);
    };
  }

  private EventResult requestDevice(RequestKey key) {
    Hold offer = findHold(key, null, false);
    if (offer != null && bug != LabBug.OFFER_HOLDER_JOINS_AGAIN) {
      if (bug == LabBug.DUPLICATE_REQUEST_RENEWS_THE_OFFER) {
        holds.remove(offer);
        offerDevice(key, offer.device);
      }
      return EventResult.reject("already-offered");
    }
    if (bug == LabBug.DUPLICATE_REQUEST_MOVES_TO_TAIL) {
      queued.remove(key);
    }
    if ((queued.contains(key) && bug != LabBug.QUEUED_PERSON_JOINS_TWICE)
        || isWronglyRejected(key)) {
      return EventResult.reject("already-queued");
    }
    lapsed.remove(key);
    requestTimes.put(key, currentTime);
    Optional<Device> idle =
        shelf.stream().filter(device -> device.model().equals(key.model())).findFirst();
    idle.ifPresent(shelf::remove);
    idle.ifPresentOrElse(device -> offerDevice(key, device), () -> queued.add(key));
    return EventResult.ACCEPTED;
  }

  private boolean isWronglyRejected(RequestKey key) {
    return switch (bug) {
      case QUEUE_CAPACITY_IS_EIGHT -> getQueue(key.model()).size() == 8;
      case QUEUE_CAPACITY_IS_SIXTEEN -> getQueue(key.model()).size() == 16;
      case PERSON_AND_MODEL_JOINED_INTO_ONE_KEY ->
          queued.stream().map(BuggyLab::joinKey).anyMatch(joinKey(key)::equals);
      case BORROWER_CANNOT_REQUEST -> findHold(key, null, true) != null;
      case LAPSED_HOLDER_CANNOT_REQUEST_AGAIN -> lapsed.contains(key);
      case ONE_REQUEST_ACROSS_MODELS ->
          queued.stream().map(RequestKey::person).anyMatch(key.person()::equals);
      case null, default -> false;
    };
  }

  private static String joinKey(RequestKey key) {
    return key.person() + ":" + key.model();
  }

  private EventResult claimOffer(RequestKey key, @Nullable String device) {
    Hold offer = findHold(key, device, false);
    Hold earlierLoan = findHold(key, null, true);
    if (offer == null) {
      if (bug == LabBug.EARLY_CLAIM_DEQUEUES_PERSON) {
        queued.remove(key);
      } else if (bug == LabBug.OFFER_CAN_BE_CLAIMED_TWICE && earlierLoan != null) {
        loans.add(new Assignment(key.person(), earlierLoan.device.id(), currentTime));
      }
      return EventResult.reject("no-offer");
    }
    if (bug == LabBug.SECOND_LOAN_REPLACES_FIRST_TIMER) {
      holds.remove(earlierLoan);
    }
    holds.remove(offer);
    holds.add(new Hold(key, offer.device, currentTime, computeDueTime(offer), true));
    loans.add(new Assignment(key.person(), offer.device.id(), currentTime));
    if (bug == LabBug.CLAIM_LEAVES_EVERY_QUEUE) {
      queued.removeIf(other -> other.person().equals(key.person()));
    } else if (bug == LabBug.LOANS_OF_ONE_MINUTE_SORTED_BY_DEVICE) {
      loans.sort(Comparator.comparing(Assignment::time).thenComparing(Assignment::device));
    }
    return EventResult.ACCEPTED;
  }

  private long computeDueTime(Hold offer) {
    long length = config.terms().loanLength();
    if (length == Terms.UNTIL_RETURNED) {
      return Long.MAX_VALUE;
    }
    return switch (bug) {
      case LOAN_COUNTS_FROM_THE_OFFER -> offer.start + length;
      case LOAN_LASTS_A_MINUTE_MORE -> currentTime + length + MINUTE;
      case OLD_OFFER_TIMER_ENDS_THE_LOAN -> offer.deadline;
      case null, default -> currentTime + length;
    };
  }

  private EventResult returnLoan(RequestKey key, @Nullable String device) {
    Hold loan = findHold(key, device, true);
    if (loan == null) {
      return EventResult.reject("no-loan");
    }
    endHold(loan);
    return EventResult.ACCEPTED;
  }

  private EventResult withdrawRequest(RequestKey key) {
    Hold offer = findHold(key, null, false);
    if (offer != null) {
      endHold(offer);
    }
    return offer != null || queued.remove(key)
        ? EventResult.ACCEPTED
        : EventResult.reject("not-queued");
  }

  private void endHold(Hold hold) {
    holds.remove(hold);
    if (hold.isLoan && bug == LabBug.RETURNED_DEVICE_SKIPS_THE_QUEUE) {
      shelveDevice(hold.device);
    } else {
      releaseDevice(hold.device);
    }
  }

  private void releaseDevice(Device device) {
    List<String> queue = getQueue(device.model());
    if (queue.isEmpty()) {
      shelveDevice(device);
    } else {
      var next =
          new RequestKey(
              bug == LabBug.QUEUE_TAIL_IS_OFFERED ? queue.getLast() : queue.getFirst(),
              device.model());
      queued.remove(next);
      offerDevice(next, device);
    }
  }

  private void shelveDevice(Device device) {
    shelf.add(device);
    if (bug != LabBug.RETURNED_DEVICE_GOES_TO_TAIL_OF_THE_SHELF) {
      shelf.sort(getIdOrder());
    }
  }

  private void offerDevice(RequestKey key, Device device) {
    long length = config.terms().offerLength();
    long deadline =
        switch (bug) {
          case OFFER_LASTS_A_MINUTE_MORE -> currentTime + length + MINUTE;
          case OFFER_LASTS_A_MINUTE_LESS -> currentTime + length - MINUTE;
          case OFFER_COUNTS_FROM_THE_REQUEST ->
              requestTimes.getOrDefault(key, currentTime) + length;
          case CLOCK_WRAPS_AT_MIDNIGHT -> currentTime / DAY * DAY + (currentTime + length) % DAY;
          case null, default -> currentTime + length;
        };
    holds.add(new Hold(key, device, currentTime, deadline, false));
  }

  private @Nullable Hold findHold(RequestKey key, @Nullable String device, boolean isLoan) {
    return holds.stream()
        .filter(hold -> hold.key.equals(key) && hold.isLoan == isLoan)
        .filter(hold -> device == null || hold.device.id().equals(device))
        .findFirst()
        .orElse(null);
  }

  @Override
  public List<String> getQueue(String model) {
    return queued.stream()
        .filter(key -> key.model().equals(model))
        .map(RequestKey::person)
        .toList();
  }

  @Override
  public Collection<Assignment> getOffers() {
    return listHolds(false);
  }

  @Override
  public Collection<Assignment> getBorrowed() {
    return listHolds(true);
  }

  @Override
  public Collection<String> getShelf() {
    return shelf.stream().map(Device::id).toList();
  }

  private List<Assignment> listHolds(boolean isLoan) {
    return holds.stream()
        .filter(hold -> hold.isLoan == isLoan)
        .map(
            hold ->
                new Assignment(
                    hold.key.person(),
                    hold.device.id(),
                    hold.deadline == Long.MAX_VALUE ? null : hold.deadline))
        .toList();
  }
}
