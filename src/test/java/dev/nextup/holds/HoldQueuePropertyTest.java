package dev.nextup.holds;

import static dev.nextup.rules.Millis.HOUR;
import static dev.nextup.rules.Millis.MINUTE;
import static net.jqwik.api.Arbitraries.integers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.VerdictCoverage;
import dev.nextup.rules.Priority;
import dev.nextup.rules.Verdict;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;

/** Applies random events to {@link HoldQueue} and to {@link NaiveHoldQueue}, and compares them. */
class HoldQueuePropertyTest {
  private static final Arbitrary<Device> DEVICES = Arbitraries.of(HoldQueueFixture.DEVICES);
  private static final Arbitrary<Boolean> BOOLEANS = Arbitraries.of(false, true);

  /**
   * A placeholder for the holder of the device's offer or loan, so that many events are accepted.
   */
  private static final String HOLDER = "holder";

  private static final Arbitrary<String> PEOPLE = Arbitraries.of(HoldQueueFixture.PEOPLE);
  private static final Arbitrary<String> PEOPLE_OR_HOLDER =
      Arbitraries.oneOf(PEOPLE, Arbitraries.just(HOLDER));

  private interface PersonEvent<Q> {
    Verdict apply(Q queue, String person, String item);
  }

  @Property(seed = "2", tries = 300)
  void verdictsCallbacksAndStateMatchNaiveModel(
      @ForAll("createChains") ActionChain<HoldQueueFixture> chain) {
    VerdictCoverage.recordVerdicts(
        chain.withInvariant(HoldQueueFixture::assertStatesMatch).run().verdicts,
        rule -> !rule.isPoolRule());
  }

  @Property(seed = "3", tries = 2000)
  void openTimeArithmeticMatchesStepping(
      @ForAll("createOpeningHours") OpeningHours hours,
      @ForAll @IntRange(max = 15 * 48) int startHalfHours,
      @ForAll @IntRange(min = 1, max = 60) int lengthHalfHours) {
    long start = startHalfHours * HOUR / 2;
    long length = lengthHalfHours * HOUR / 2;
    long expectedEnd = NaiveHoldQueue.addOpenTime(hours, start, length);

    assertThat(hours.addOpenTime(start, length)).isEqualTo(expectedEnd);
    assertThat(hours.measureOpenTime(start, expectedEnd)).isEqualTo(length);
  }

  @Provide
  Arbitrary<OpeningHours> createOpeningHours() {
    return Combinators.combine(integers().between(0, 23), integers().between(1, 23), BOOLEANS)
        .as(
            (opens, length, weekdaysOnly) ->
                new OpeningHours(opens * HOUR, (opens + length) % 24 * HOUR, weekdaysOnly));
  }

  @Provide
  Arbitrary<ActionChain<HoldQueueFixture>> createChains() {
    Arbitrary<Long> offerLengths = Arbitraries.of(2 * HOUR, HOUR / 2);
    Arbitrary<Long> finiteLoanLengths = Arbitraries.of(2 * HOUR, 8 * HOUR);
    Arbitrary<Long> loanLengths = Arbitraries.of(2 * HOUR, 8 * HOUR, Terms.UNTIL_RETURNED);
    Arbitrary<UnaryOperator<Terms>> settings =
        Arbitraries.oneOf(
            toSetting(offerLengths, Terms::withOfferLength),
            toSetting(loanLengths, Terms::withLoanLength),
            toSetting(finiteLoanLengths, Terms::withLoansDueAfter),
            toSetting(createOpeningHours(), Terms::withHours),
            Arbitraries.just(Terms::withOneLoanEach),
            toSetting(integers().between(0, 2), Terms::withRenewals),
            toSetting(integers().between(1, 2), Terms::withLoanLimit),
            toSetting(offerLengths, (terms, length) -> terms.withOfferLength("ipad", length)),
            toSetting(loanLengths, (terms, length) -> terms.withLoanLength("ipad", length)),
            toSetting(
                finiteLoanLengths, (terms, length) -> terms.withLoansDueAfter("pixel", length)));
    return settings
        .list()
        .ofMaxSize(12)
        .reduce(Terms.DEFAULT, (terms, setting) -> setting.apply(terms))
        .flatMap(HoldQueuePropertyTest::createChain);
  }

  private static <T> Arbitrary<UnaryOperator<Terms>> toSetting(
      Arbitrary<T> values, BiFunction<Terms, T, Terms> setter) {
    return values.map(value -> terms -> setter.apply(terms, value));
  }

  private static Action<HoldQueueFixture> createRequestAction(int priority) {
    return createPersonAction(
        "request with priority " + priority + ":",
        Device::model,
        (queue, person, model) -> queue.request(person, model, priority),
        (queue, person, model) -> queue.request(person, model, priority));
  }

  private static Arbitrary<ActionChain<HoldQueueFixture>> createChain(Terms terms) {
    return ActionChain.startWith(() -> new HoldQueueFixture(terms))
        .withAction(4, createRequestAction(0))
        .withAction(2, createRequestAction(1))
        .withAction(1, createRequestAction(Priority.MAX))
        .withAction(
            4,
            createPersonAction(
                "suspend", Device::model, HoldQueue::suspend, NaiveHoldQueue::suspend))
        .withAction(
            3,
            createPersonAction("resume", Device::model, HoldQueue::resume, NaiveHoldQueue::resume))
        .withAction(
            4, createPersonAction("claim", Device::model, HoldQueue::claim, NaiveHoldQueue::claim))
        .withAction(
            2,
            createPersonAction("claim", Device::id, HoldQueue::claimDevice, NaiveHoldQueue::claim))
        .withAction(
            1,
            createPersonAction(
                "return", Device::model, HoldQueue::returnLoan, NaiveHoldQueue::returnLoan))
        .withAction(
            1,
            createPersonAction(
                "return", Device::id, HoldQueue::returnDevice, NaiveHoldQueue::returnLoan))
        .withAction(
            2,
            createPersonAction(
                "withdraw", Device::model, HoldQueue::withdraw, NaiveHoldQueue::withdraw))
        .withAction(
            2,
            createPersonAction(
                "renew", Device::model, HoldQueue::renewLoan, NaiveHoldQueue::renewLoan))
        .withAction(
            2,
            createPersonAction(
                "renew", Device::id, HoldQueue::renewDevice, NaiveHoldQueue::renewLoan))
        .withAction(3, toAction(DEVICES.map(HoldQueuePropertyTest::compareStock)))
        .withAction(1, toAction(DEVICES.map(HoldQueuePropertyTest::compareRetire)))
        .withAction(
            5,
            toAction(
                Arbitraries.of(1, 29, 30, 60, 120, 600).map(HoldQueuePropertyTest::advanceClocks)))
        .withAction(1, Action.just(Transformer.mutate("copy", HoldQueueFixture::replaceWithCopy)))
        .withMaxTransformations(150);
  }

  private static Action<HoldQueueFixture> createPersonAction(
      String verb,
      Function<Device, String> toItem,
      PersonEvent<HoldQueue<String>> queueEvent,
      PersonEvent<NaiveHoldQueue> modelEvent) {
    return toAction(
        Combinators.combine(PEOPLE_OR_HOLDER, DEVICES)
            .as(
                (selector, device) -> {
                  String item = toItem.apply(device);
                  return Transformer.mutate(
                      "%s %s %s (%s)".formatted(verb, selector, item, device.id()),
                      fixture -> {
                        String person =
                            selector.equals(HOLDER) ? findHolder(fixture, device) : selector;
                        fixture.assertVerdictsMatch(
                            queueEvent.apply(fixture.actual, person, item),
                            modelEvent.apply(fixture.expected, person, item));
                      });
                }));
  }

  private static String findHolder(HoldQueueFixture fixture, Device device) {
    return fixture
        .expected
        .streamDevices(device.id())
        .filter(state -> state.offeredRequest != null || state.borrower != null)
        .map(state -> state.toHold().person())
        .findAny()
        .orElse(HoldQueueFixture.PEOPLE.getFirst());
  }

  private static Transformer<HoldQueueFixture> compareStock(Device device) {
    return Transformer.mutate(
        "stock " + device.id() + " unless it is in service",
        fixture -> {
          if (!fixture.actual.isInService(device.id())) {
            fixture.assertVerdictsMatch(
                fixture.actual.stock(List.of(device)), fixture.expected.stock(device));
          }
        });
  }

  private static Transformer<HoldQueueFixture> compareRetire(Device device) {
    return Transformer.mutate(
        "retire " + device.id() + " if it was stocked",
        fixture -> {
          if (fixture.expected.devices.containsKey(device.id())) {
            fixture.assertVerdictsMatch(
                fixture.actual.retire(device.id()), fixture.expected.retire(device.id()));
          }
        });
  }

  private static Transformer<HoldQueueFixture> advanceClocks(int minutes) {
    return Transformer.mutate(
        "wait " + minutes,
        fixture -> {
          fixture.actual.advanceTo(fixture.actual.getTime() + minutes * MINUTE);
          fixture.expected.advanceTo(fixture.expected.now + minutes * MINUTE);
        });
  }

  private static Action.Independent<HoldQueueFixture> toAction(
      Arbitrary<Transformer<HoldQueueFixture>> transformers) {
    return () -> transformers;
  }
}
