package dev.nextup.conformance.shrinker;

import dev.nextup.conformance.ProgressReporter;
import dev.nextup.conformance.generator.CaseDomain;
import dev.nextup.conformance.generator.PoolCaseGenerator;
import dev.nextup.conformance.generator.RaceGenerator;
import dev.nextup.conformance.generator.RandomChoices;
import dev.nextup.driver.Verb;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.subprocess.Deadline;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds a minimal case that fails in the same way as a given one.
 *
 * <p>Greedy reduction stops at a local minimum, and a shorter case often triggers the same bug by
 * another path. So it also reduces other random failures, and runs a random search around the best.
 *
 * @param <F> the caller's type of failure
 */
public final class Shrinker<F extends Shrinker.Failure> {
  /** A failed case. */
  public interface Failure {
    ConformanceCase testCase();
  }

  /** Executes candidates on the system under test. */
  public interface Oracle<F> {
    /** Returns the first failure that is of the original's kind and satisfies {@code filter}. */
    Optional<F> findFailure(Stream<ConformanceCase> candidates, Predicate<F> filter);
  }

  /**
   * Limits on the search beyond greedy reduction.
   *
   * @param restartCount how many unrelated failures are reduced
   * @param candidatesPerEvent how many random candidates are tried for each event of the best case
   * @param minLength the event count below which the search stops
   */
  public record Budget(int restartCount, int candidatesPerEvent, int minLength) {
    public static final Budget NONE = new Budget(0, 0, 0);
  }

  /** The timeout of shrinking, after which the smallest failing case is returned. */
  public static final long TIMEOUT_MILLIS = 20_000;

  private static final int MAX_SEARCHED_LENGTH = 30;
  private static final int MAX_SHORT_RACE_LENGTH = 8;
  private static final int MAX_GENERATED_RACES = 2000;

  private final Oracle<F> oracle;
  private final CaseDomain domain;
  private final RandomChoices random;
  private final Budget budget;
  private final ProgressReporter progress;
  private final Deadline deadline = Deadline.ofTimeout(TIMEOUT_MILLIS);

  public Shrinker(
      Oracle<F> oracle, CaseDomain domain, long seed, Budget budget, ProgressReporter progress) {
    this.oracle = oracle;
    this.domain = domain;
    this.budget = budget;
    this.progress = progress;
    random = new RandomChoices(seed);
  }

  public F shrinkFailure(F original) {
    // Each race candidate runs several times, so reducing a long one could exceed the timeout.
    boolean isLongRace =
        original.testCase().hasRace() && getEventCount(original) > MAX_SHORT_RACE_LENGTH;
    F best =
        reduceGreedily(isLongRace ? findUnrelatedFailure(original).orElse(original) : original);
    for (int i = 0; i < budget.restartCount && getEventCount(best) >= budget.minLength; i++) {
      int bestLength = getEventCount(best);
      best =
          findUnrelatedFailure(best)
              .map(this::reduceGreedily)
              .filter(other -> getEventCount(other) < bestLength)
              .orElse(best);
    }
    return iterateToFixpoint(best, failure -> searchNeighbors(failure).map(this::reduceGreedily));
  }

  private F reduceGreedily(F start) {
    return iterateToFixpoint(
        start,
        failure ->
            findFailure(CaseMutator.streamSimplerCases(failure.testCase(), domain), any -> true));
  }

  private F iterateToFixpoint(F start, Function<F, Optional<F>> improver) {
    F best = start;
    for (var next = Optional.of(start); next.isPresent(); next = improver.apply(best)) {
      best = next.get();
      progress.showProgress("shrinking: " + Messages.formatCount(getEventCount(best), "event"));
    }
    return best;
  }

  /** Tries new random cases. For a race, they are short races of one of the same verbs. */
  private Optional<F> findUnrelatedFailure(F failure) {
    Set<Verb> racingVerbs = listRacingVerbs(failure.testCase());
    Stream<ConformanceCase> candidates =
        racingVerbs.isEmpty()
            ? Stream.generate(
                () ->
                    domain.generateCase(
                        random, random.nextInt(4, PoolCaseGenerator.CORE_MAX_EVENTS)))
            : Stream.generate(
                    () ->
                        RaceGenerator.insertRace(
                            domain.generateCase(random, random.nextInt(2, 5)), random))
                .limit(MAX_GENERATED_RACES)
                .filter(race -> !Collections.disjoint(listRacingVerbs(race), racingVerbs));
    return findFailure(candidates.limit(budget.candidatesPerEvent / 2), any -> true);
  }

  private static Set<Verb> listRacingVerbs(ConformanceCase testCase) {
    return testCase.events().stream()
        .filter(event -> event.lane() > 0)
        .map(event -> event.command().verb())
        .collect(Collectors.toSet());
  }

  /** Mutates failing cases of the same length as {@code best}, until a shorter case fails. */
  private Optional<F> searchNeighbors(F best) {
    int length = getEventCount(best);
    if (length < budget.minLength || best.testCase().hasRace() || length > MAX_SEARCHED_LENGTH) {
      return Optional.empty();
    }
    var population = new ArrayList<>(List.of(best.testCase()));
    // With no restarts, failures are expensive, so those of equal length are not collected.
    int maxLength = budget.restartCount > 0 ? length : length - 1;
    Stream<ConformanceCase> neighbors =
        Stream.generate(() -> generateNeighbor(random.pickOne(population), length))
            .limit((long) budget.candidatesPerEvent * Math.min(length, 10))
            .filter(neighbor -> neighbor.getEventCount() <= maxLength);
    return findFailure(
        neighbors,
        failure -> {
          population.add(failure.testCase());
          return getEventCount(failure) < length;
        });
  }

  private ConformanceCase generateNeighbor(ConformanceCase parent, int length) {
    if (random.isOneIn(5)) {
      return domain.generateCase(random, Math.min(length - 1, PoolCaseGenerator.CORE_MAX_EVENTS));
    }
    ConformanceCase neighbor = parent;
    for (int count = random.nextInt(1, 4); count > 0 && neighbor.getEventCount() > 0; count--) {
      neighbor = CaseMutator.of(neighbor).mutateCase(domain, random);
    }
    return neighbor;
  }

  private Optional<F> findFailure(Stream<ConformanceCase> candidates, Predicate<F> filter) {
    return oracle.findFailure(candidates.takeWhile(any -> !deadline.hasExpired()), filter);
  }

  private static int getEventCount(Failure failure) {
    return failure.testCase().getEventCount();
  }
}
