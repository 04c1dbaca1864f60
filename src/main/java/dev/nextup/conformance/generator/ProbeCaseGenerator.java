package dev.nextup.conformance.generator;

import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.driver.StateView.RequestKey;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Device;
import dev.nextup.holds.Terms;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.rules.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Extends a hold queue case so that its offers, shelf and queues become observable in the loans. A
 * claim changes the state that it probes, so each probe is a separate case.
 */
public final class ProbeCaseGenerator {
  /** The maximum number of requesters, and of devices, whose state is probed completely. */
  public static final int MAX_PROBED_NAMES = 50;

  private static final int UPCOMING_DEADLINE_COUNT = 6;

  private final ConformanceCase prefix;
  private final long time;

  /** Creates a generator for the state at {@code time}, after all events of {@code prefix}. */
  public ProbeCaseGenerator(ConformanceCase prefix, long time) {
    this.prefix = prefix;
    this.time = time / MINUTE * MINUTE;
  }

  /** Returns whether the probes observe the whole state, for each model that has a device. */
  public boolean isExhaustive() {
    Terms terms = prefix.config().terms();
    long loanLength = terms.loanLength() == Terms.UNTIL_RETURNED ? 0 : terms.loanLength();
    int requesterCount = createBuilder().listRequestKeys().size();
    return Math.max(requesterCount, prefix.stock().size()) <= MAX_PROBED_NAMES
        && !Limit.TIME.isExceededBy(time + terms.offerLength() + (requesterCount + 1) * loanLength);
  }

  public List<ConformanceCase> generateProbes() {
    var probes = new ArrayList<ConformanceCase>();
    probes.add(probeOffersAndShelf());
    probes.addAll(probeDeadlines());
    probes.add(probeQueues());
    return probes;
  }

  /** Each requester claims; then new requesters request and claim the remaining devices. */
  private ConformanceCase probeOffersAndShelf() {
    CaseBuilder builder = createBuilder();
    addCommandForEachRequester(builder, Verb.CLAIM);
    addNewRequesters(builder).forEach(key -> builder.addCommand(Verb.CLAIM, key));
    return builder.buildCase();
  }

  /** Enqueues new requesters; then each requester claims at a deadline, or one minute before it. */
  private List<ConformanceCase> probeDeadlines() {
    CaseBuilder lookahead = createBuilder();
    var deadlines = new TreeSet<Long>();
    lookahead.getState().getOffers().stream()
        .limit(MAX_PROBED_NAMES)
        .forEach(offer -> deadlines.add(Objects.requireNonNull(offer.time())));
    addNewRequesters(lookahead);
    ConformanceCase extended = lookahead.buildCase();
    for (int i = 0; i < UPCOMING_DEADLINE_COUNT && lookahead.findNextDeadline().isPresent(); i++) {
      lookahead.advanceTo(lookahead.findNextDeadline().getAsLong());
      deadlines.add(lookahead.getTime());
    }
    var probes = new ArrayList<ConformanceCase>();
    for (long deadline : deadlines.headSet(Limit.TIME.getMax(), true)) {
      for (long claimTime : List.of(deadline - MINUTE, deadline)) {
        var builder = new CaseBuilder(extended);
        builder.advanceTo(claimTime);
        addCommandForEachRequester(builder, Verb.CLAIM);
        probes.add(builder.buildCase());
      }
    }
    return probes;
  }

  /** Each requester claims after each loan ends, until the queues are empty. */
  private ConformanceCase probeQueues() {
    CaseBuilder builder = createBuilder();
    addCommandForEachRequester(builder, Verb.CLAIM);
    int maxRounds = isExhaustive() ? 2 * MAX_PROBED_NAMES : UPCOMING_DEADLINE_COUNT;
    for (int round = 0; round < maxRounds && !builder.getState().getBorrowed().isEmpty(); round++) {
      if (prefix.config().terms().loanLength() == Terms.UNTIL_RETURNED) {
        addCommandForEachRequester(builder, Verb.RETURN);
      }
      builder.advanceTo(
          builder.getState().getOffers().isEmpty()
              ? builder.findNextDeadline().orElse(builder.getTime())
              : builder.getTime());
      addCommandForEachRequester(builder, Verb.CLAIM);
    }
    return builder.buildCase();
  }

  private CaseBuilder createBuilder() {
    var builder = new CaseBuilder(prefix);
    builder.advanceTo(time);
    return builder;
  }

  private static void addCommandForEachRequester(CaseBuilder builder, Verb verb) {
    builder.listRequestKeys().forEach(key -> builder.addCommand(verb, key));
  }

  /** Adds one request for each device of a model, and one more that is queued. */
  private List<RequestKey> addNewRequesters(CaseBuilder builder) {
    List<String> people = NameKind.PERSON.listNames(prefix);
    Map<String, Long> deviceCounts =
        prefix.stock().stream()
            .collect(Collectors.groupingBy(Device::model, Collectors.counting()));
    var keys = new ArrayList<RequestKey>();
    for (String model : NameKind.MODEL.listNames(prefix)) {
      IdGenerator.streamUnusedIds(NameKind.PERSON, people)
          .limit(Math.min(deviceCounts.getOrDefault(model, 0L), MAX_PROBED_NAMES) + 1)
          .forEach(person -> keys.add(new RequestKey(person, model)));
    }
    keys.forEach(key -> builder.addCommand(Verb.REQUEST, key));
    return keys;
  }
}
