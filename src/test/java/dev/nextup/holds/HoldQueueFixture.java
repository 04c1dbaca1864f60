package dev.nextup.holds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.CallRecorder;
import dev.nextup.holds.NaiveHoldQueue.DeviceState;
import dev.nextup.rules.Verdict;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A {@link HoldQueue} and its reference model, which receive the same events. */
final class HoldQueueFixture {
  static final List<String> PEOPLE = List.of("p0", "p1", "p2", "p3", "p4", "p5", "p6");
  static final List<String> MODELS = List.of("pixel", "ipad");

  /** Code point order differs from numeric order and from UTF-16 order on these ids. */
  static final List<Device> DEVICES =
      List.of(
          new Device("dev2", "pixel"),
          new Device("dev10", "pixel"),
          new Device("Z", "pixel"),
          new Device("𝒂", "ipad"),
          new Device("ﬁ", "ipad"));

  final NaiveHoldQueue expected;
  final Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
  HoldQueue<String> actual;

  private final Terms terms;
  private final CallRecorder actualCalls = new CallRecorder();
  private final CallRecorder expectedCalls = new CallRecorder();

  HoldQueueFixture(Terms terms) {
    this.terms = terms;
    actual = new HoldQueue<>(terms, actualCalls.createListener(HoldListener.class));
    expected = new NaiveHoldQueue(terms, expectedCalls.createListener(HoldListener.class));
  }

  /** Also mutates the original, which must not affect the copy. */
  void replaceWithCopy() {
    HoldQueue<String> original = actual;
    actual = original.createCopy(terms, actualCalls.createListener(HoldListener.class));
    for (String person : PEOPLE) {
      MODELS.forEach(model -> original.suspend(person, model));
      MODELS.forEach(model -> original.withdraw(person, model));
      MODELS.forEach(model -> original.returnLoan(person, model));
    }
    expected.devices.keySet().forEach(original::retire);
    actualCalls.drainCalls();
  }

  void assertVerdictsMatch(Verdict actualVerdict, Verdict expectedVerdict) {
    assertThat(actualVerdict).isEqualTo(expectedVerdict);
    verdicts.add(actualVerdict);
  }

  void assertStatesMatch() {
    assertThat(actualCalls.drainCalls()).isEqualTo(expectedCalls.drainCalls());
    List<Hold<String>> offers = getExpectedHolds(state -> state.offeredRequest != null);
    List<Hold<String>> loans = getExpectedHolds(state -> state.borrower != null);
    assertThat(List.copyOf(actual.getOffers())).isEqualTo(offers);
    assertThat(List.copyOf(actual.getRunningLoans())).isEqualTo(loans);
    assertThat(actual.nextDue())
        .isEqualTo(
            Stream.concat(offers.stream(), loans.stream())
                .mapToLong(Hold::until)
                .filter(deadline -> deadline > expected.now)
                .min()
                .orElse(HoldQueue.NEVER));
    List<Device> shelf =
        expected.models.stream()
            .flatMap(expected::streamDevices)
            .filter(DeviceState::isIdle)
            .map(state -> state.device)
            .toList();
    assertThat(actual.getShelf().toList()).isEqualTo(shelf);
    assertThat(actual.getShelfCount()).isEqualTo(shelf.size());
    assertThat(shelf)
        .as("no device is idle while a request that is not suspended waits")
        .allMatch(
            device -> actual.getQueue(device.model()).equals(actual.getSuspended(device.model())));
    assertThat(PEOPLE.stream().map(actual::getLoanCount).toList())
        .isEqualTo(PEOPLE.stream().map(expected::countLoans).toList());
    MODELS.forEach(this::assertQueuesMatch);
    expected.devices.forEach(this::assertDevicesMatch);
  }

  private void assertQueuesMatch(String model) {
    List<String> queue = expected.getQueue(model);
    assertThat(actual.getQueue(model)).isEqualTo(queue);
    assertThat(actual.getRequesters(model)).isEqualTo(expected.getRequesters(model));
    List<String> suspended = expected.getSuspended(model);
    assertThat(actual.getSuspended(model)).isEqualTo(suspended);
    assertThat(actual.getShelfCount(model))
        .isEqualTo(expected.streamDevices(model).filter(DeviceState::isIdle).count());
    for (String person : PEOPLE) {
      DeviceState loan = expected.findLoan(person, model);
      assertThat(
              Arrays.asList(
                  actual.getPosition(person, model),
                  actual.getPriority(person, model),
                  actual.isSuspended(person, model),
                  actual.findOldestLoan(person, model)))
          .as(person)
          .isEqualTo(
              Arrays.asList(
                  queue.indexOf(person) + 1,
                  expected.getPriority(person, model),
                  suspended.contains(person),
                  loan == null ? null : loan.toHold()));
    }
  }

  private void assertDevicesMatch(String id, DeviceState state) {
    assertThat(
            Arrays.asList(
                actual.findOfferOf(id),
                actual.findLoanOf(id),
                actual.getRetired().contains(id),
                actual.isOnShelf(id),
                actual.isOverdue(id)))
        .as(id)
        .isEqualTo(
            Arrays.asList(
                state.offeredRequest == null ? null : state.toHold(),
                state.borrower == null ? null : state.toHold(),
                state.isRetired,
                state.isIdle(),
                state.borrower != null && state.deadline <= expected.now));
  }

  private List<Hold<String>> getExpectedHolds(Predicate<DeviceState> filter) {
    return expected.devices.values().stream()
        .filter(filter)
        .map(DeviceState::toHold)
        .sorted(Comparator.comparing(Hold::until))
        .toList();
  }

  @Override
  public String toString() {
    return terms.toString();
  }
}
