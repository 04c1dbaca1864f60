package dev.nextup.conformance.generator;

import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.driver.Command;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateView;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.StateView.RequestKey;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Device;
import dev.nextup.holds.Terms;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Millis;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Generates a hold queue case whose events are at or adjacent to the reference model's deadlines.
 * It ends with rounds of claims, which expose the offers to a system that reports only loans.
 */
public final class HoldQueueCaseGenerator {
  /** How an event's person and model are selected. */
  private enum Target {
    NEW_REQUESTER,
    QUEUED,
    OFFERED,
    BORROWING,
    LAPSED
  }

  private record Action(Verb verb, Target target) {}

  /** How the time of the next event is selected. */
  private enum Delay {
    ONE_MINUTE,
    FRACTION_OF_OFFER,
    NEAR_NEXT_DEADLINE,
    NEAR_LATER_DEADLINE,
    /** Near a deadline as a system would compute it from the wrong start time. */
    NEAR_MISCOMPUTED_DEADLINE,
    /** A time at which a new offer expires in the same minute as a running loan. */
    CREATING_TIE,
    DAYS
  }

  private static final Action NEW_REQUEST = new Action(Verb.REQUEST, Target.NEW_REQUESTER);
  private static final Action VALID_CLAIM = new Action(Verb.CLAIM, Target.OFFERED);

  private static final List<Action> USUALLY_ACCEPTED_ACTIONS =
      List.of(
          VALID_CLAIM,
          new Action(Verb.RETURN, Target.BORROWING),
          new Action(Verb.RENEW, Target.BORROWING),
          new Action(Verb.SUSPEND, Target.QUEUED),
          new Action(Verb.RESUME, Target.QUEUED));

  private final CaseDomain domain;
  private final RandomChoices random;
  private final Terms terms;
  private final List<String> people;
  private final List<String> models;
  private final CaseBuilder builder;
  private final List<Long> eventTimes = new ArrayList<>(List.of(0L));

  HoldQueueCaseGenerator(CaseDomain domain, RandomChoices random) {
    this.domain = domain;
    this.random = random;
    boolean isLarge = random.isOneIn(25);
    if (random.isOneIn(20)) {
      // Two pairs of person and model that collide when concatenated into one key.
      String separator =
          random.pickOne(List.of("", ":", "|", "-", "_", "/", ",", ".", " ", "#", "::"));
      people = List.of("an", "an" + separator + "x", "ben");
      models = List.of("pad", "x" + separator + "pad");
    } else {
      int personCount = isLarge ? random.nextInt(9, 24) : random.nextInt(2, 7);
      people = IdGenerator.generateIds(NameKind.PERSON, personCount, domain.isExtended(), random);
      models =
          IdGenerator.generateIds(NameKind.MODEL, random.pickInt(1, 1, 1, 2, 2, 3), false, random);
    }
    int deviceCount = isLarge ? random.nextInt(1, 12) : random.pickInt(1, 1, 2, 2, 2, 3, 3, 4, 5);
    List<Device> stock =
        IdGenerator.generateIds(NameKind.DEVICE, deviceCount, domain.isExtended(), random).stream()
            .map(id -> new Device(id, random.pickOne(models)))
            .toList();
    terms = new ConfigGenerator(domain, random).generateTerms(models);
    builder = new CaseBuilder(ConformanceCase.ofHoldQueue(terms, stock));
  }

  ConformanceCase generateCase() {
    if (!domain.isExtended() && random.isOneIn(200)) {
      return generateLongQueue();
    }
    // Start just before midnight, or before minutes, seconds or milliseconds overflow an integer.
    int startMinute =
        random.isOneIn(50)
            ? random.pickInt(32_700, 35_700, domain.isExtended() ? 40_000_000 : 65_500)
            : random.pickInt(0, 0, 7, 900, 1380);
    // Opening hours may exclude the weekend, so also start on a Friday evening.
    boolean startsOnFriday = terms.hours().weekdaysOnly() && random.isOneIn(2);
    advanceTo(
        startsOnFriday
            ? 4 * Millis.DAY + random.nextInt(16, 23) * Millis.HOUR
            : startMinute * MINUTE);
    addEvents(random.nextInt(3, 10 + 3 * people.size()));
    boolean reportsOffers = domain.hasCapability(StateField.OFFERS);
    for (int round = reportsOffers ? random.nextInt(0, 1) : random.nextInt(1, 3);
        round > 0;
        round--) {
      advanceClock(random.pickOne(List.of(Delay.values())));
      random
          .shuffleCopy(builder.listRequestKeys())
          .forEach(key -> builder.addCommand(Verb.CLAIM, key));
    }
    return builder.buildCase();
  }

  /** Returns a case of exactly {@code eventCount} events, of which the last is a claim. */
  ConformanceCase generateCase(int eventCount) {
    addEvents(eventCount - 1);
    advanceClock(random.pickOne(List.of(Delay.values())));
    builder.addCommand(
        Verb.CLAIM, random.pickOrDefault(builder.listRequestKeys(), pickRandomKey()));
    return builder.buildCase();
  }

  /**
   * Returns a case whose queue overflows a small array, ending with a claim by the queue's tail.
   */
  private ConformanceCase generateLongQueue() {
    for (int index = 0, length = random.pickInt(12, 20, 36, 70, 130); index < length; index++) {
      String person = IdGenerator.getCanonicalId(NameKind.PERSON, index);
      builder.addCommand(Verb.REQUEST, new RequestKey(person, models.getFirst()));
    }
    RequestKey last = builder.listRequestKeys().getLast();
    builder.advanceWhileQueued(last.person(), last.model());
    builder.addCommand(Verb.CLAIM, last);
    return builder.buildCase();
  }

  private void addEvents(int eventCount) {
    List<Action> actions =
        random.assignRandomWeights(
            domain.listVerbs().stream()
                .flatMap(verb -> Stream.of(Target.values()).map(target -> new Action(verb, target)))
                .toList());
    // Few of the actions above are accepted, so also repeat those that usually are.
    for (Action action : USUALLY_ACCEPTED_ACTIONS) {
      if (!domain.isBatchForm() && domain.hasCapability(action.verb)) {
        actions.addAll(Collections.nCopies(random.pickInt(2, 6), action));
      }
    }
    actions.addAll(Collections.nCopies(random.pickInt(2, 4, 12), NEW_REQUEST));
    actions.addAll(Collections.nCopies(random.pickInt(0, 2, 6), VALID_CLAIM));
    List<Delay> delays = random.assignRandomWeights(List.of(Delay.values()));
    delays.add(random.isOneIn(2) ? Delay.CREATING_TIE : Delay.NEAR_NEXT_DEADLINE);
    int eventsPerDelay = random.pickInt(1, 2, 3, 6);
    int initialBurst = random.nextInt(1, people.size());
    while (builder.getEventCount() < eventCount) {
      boolean isInBurst = builder.getEventCount() < initialBurst;
      if (builder.getEventCount() > 0
          && random.isOneIn(isInBurst ? 3 * eventsPerDelay : eventsPerDelay)) {
        advanceClock(random.pickOne(delays));
      }
      Action action = isInBurst && !random.isOneIn(5) ? NEW_REQUEST : random.pickOne(actions);
      builder.addEvent(
          new TimedCommand(builder.getTime(), createCommand(action))
              .withPriority(domain.pickPriority(random)));
      eventTimes.add(builder.getTime());
    }
  }

  private void advanceClock(Delay delay) {
    long now = builder.getTime();
    long nextDeadline = builder.findNextDeadline().orElse(now);
    long time =
        switch (delay) {
          case ONE_MINUTE -> now + MINUTE;
          case FRACTION_OF_OFFER ->
              now + terms.offerLength() / MINUTE * random.nextInt(1, 11) / 12 * MINUTE;
          case NEAR_NEXT_DEADLINE -> nextDeadline + pickOffset(random);
          case NEAR_LATER_DEADLINE -> pickTimeNearDeadline(nextDeadline, terms, random);
          case NEAR_MISCOMPUTED_DEADLINE ->
              pickTimeNearDeadline(random.pickOne(eventTimes), terms, random);
          case CREATING_TIE -> pickLoanEnd() - random.pickInt(1, 1, 1, 2) * terms.offerLength();
          case DAYS -> now + (random.isOneIn(4) ? random.nextInt(600, 3000) * MINUTE : 0);
        };
    advanceTo(Math.max(now, time));
  }

  private void advanceTo(long time) {
    if (domain.hasCapability(Feature.ADVANCE)) {
      builder.advanceTo(time);
    }
  }

  private long pickLoanEnd() {
    Assignment loan = pickHold(builder.getState().getBorrowed());
    return loan == null || loan.time() == null ? 0 : loan.time();
  }

  /**
   * Returns {@code start} plus a random multiple of the offer length and at most one loan length,
   * within one minute.
   */
  public static long pickTimeNearDeadline(long start, Terms terms, RandomChoices random) {
    long loanLength = terms.loanLength() == Terms.UNTIL_RETURNED ? 0 : terms.loanLength();
    long duration =
        random.pickInt(-1, 0, 1, 1, 1, 2, 2, 3, 5) * terms.offerLength()
            + random.pickInt(0, 0, 1) * loanLength;
    return Math.max(0, start + duration + pickOffset(random));
  }

  private static long pickOffset(RandomChoices random) {
    return random.pickInt(-1, -1, 0, 0, 0, 1) * MINUTE;
  }

  private Command createCommand(Action action) {
    RequestKey key = selectKey(action.target);
    List<String> devices =
        builder.listDevices().stream()
            .filter(device -> device.model().equals(key.model()))
            .map(Device::id)
            .toList();
    if (action.verb == Verb.STOCK) {
      List<String> retired =
          devices.stream().filter(builder.getState().getRetired()::contains).toList();
      List<String> usedIds = builder.listDevices().stream().map(Device::id).toList();
      List<String> newIds =
          IdGenerator.streamUnusedIds(NameKind.DEVICE, usedIds)
              .limit(random.pickInt(1, 1, 2))
              .toList();
      return new Command.Stock(
          List.of(new Command.Supply(key.model(), retired.isEmpty() ? newIds : retired)));
    }
    if (action.verb.getOperands() == Verb.Operands.DEVICE) {
      return new Command.OfDevice(
          action.verb, random.pickOrDefault(devices, builder.listDevices().getFirst().id()));
    }
    boolean namesDevice =
        action.verb.getOperands() == Verb.Operands.PERSON_AND_ITEM
            && domain.hasCapability(Feature.DEVICE)
            && !devices.isEmpty()
            && random.isOneIn(2);
    return new Command.OfPerson(
        action.verb, key.person(), key.model(), namesDevice ? random.pickOne(devices) : null);
  }

  private RequestKey selectKey(Target target) {
    StateView state = builder.getState();
    List<RequestKey> candidates =
        switch (target) {
          case NEW_REQUESTER -> listKeys(key -> !isQueued(key) && builder.findOffer(key) == null);
          case QUEUED -> listKeys(this::isQueued);
          case OFFERED -> state.getOffers().stream().map(builder::toRequestKey).toList();
          case BORROWING -> state.getBorrowed().stream().map(builder::toRequestKey).toList();
          case LAPSED -> listKeys(state.getLapsed()::contains);
        };
    return random.pickOrDefault(candidates, pickRandomKey());
  }

  private boolean isQueued(RequestKey key) {
    return builder.getState().getPosition(key.person(), key.model()) > 0;
  }

  /** Returns the keys of one random model that satisfy {@code filter}. */
  private List<RequestKey> listKeys(Predicate<RequestKey> filter) {
    String model = random.pickOne(models);
    return people.stream().map(person -> new RequestKey(person, model)).filter(filter).toList();
  }

  private RequestKey pickRandomKey() {
    return new RequestKey(random.pickOne(people), random.pickOne(models));
  }

  private @Nullable Assignment pickHold(Collection<Assignment> holds) {
    return holds.isEmpty() ? null : random.pickOne(List.copyOf(holds));
  }
}
