package dev.nextup.conformance.shrinker;

import static dev.nextup.conformance.shrinker.ListMutations.concatStreams;
import static dev.nextup.conformance.shrinker.ListMutations.streamIndexes;

import dev.nextup.conformance.generator.CaseDomain;
import dev.nextup.conformance.generator.NameKind;
import dev.nextup.conformance.generator.PoolCaseGenerator;
import dev.nextup.conformance.generator.RandomChoices;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.Verb;
import dev.nextup.model.EngineResult;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import java.util.List;
import java.util.stream.Stream;

/** Mutates the events, size and tokens of a pool case. */
final class PoolCaseMutator extends CaseMutator {
  PoolCaseMutator(ConformanceCase original) {
    super(original, NameKind.JOB);
  }

  @Override
  long[] computeCost() {
    return new long[] {
      countEvents(command -> command.verb().isOptional()),
      original.config().attempts(),
      original.config().workers(),
      original.config().queueLimit(),
      countRepeatedSubjects(Verb.SUBMIT),
      NameKind.JOB.countNonCanonical(original),
      events.stream().mapToLong(event -> event.getToken() + 1L).sum(),
      events.stream()
          .mapToLong(
              event -> event.command() instanceof Command.Resize resize ? resize.workers() : 0)
          .sum()
    };
  }

  @Override
  Stream<ConformanceCase> streamCandidates(CaseDomain domain) {
    return concatStreams(
        List.of(
            Stream.of(omitCurrentTokens()),
            removeEvents().flatMap(PoolCaseMutator::renumberTokens),
            Stream.concat(Stream.of(original), removeEachSubject())
                .flatMap(PoolCaseMutator::reduceSize),
            ListMutations.removeEachPair(events)
                .map(original::withEvents)
                .flatMap(PoolCaseMutator::renumberTokens),
            streamIndexes(events).map(this::replaceFailWithComplete),
            simplifyNames(),
            streamIndexes(events).flatMap(this::reduceNumber)));
  }

  /**
   * Omits current tokens, because removing a start renumbers later runs and invalidates explicit
   * tokens.
   */
  private ConformanceCase omitCurrentTokens() {
    List<EngineResult> results = original.computeResults();
    return original.withEvents(
        streamIndexes(events)
            .map(
                index ->
                    results.get(index).accepted() && events.get(index).lane() == 0
                        ? events.get(index).withToken(null)
                        : events.get(index))
            .toList());
  }

  /** Returns {@code reduced}, and a copy whose tokens assume that one start has been removed. */
  private static Stream<ConformanceCase> renumberTokens(ConformanceCase reduced) {
    List<TimedCommand> renumbered =
        reduced.events().stream()
            .map(event -> event.getToken() > 1 ? event.withToken(event.getToken() - 1) : event)
            .toList();
    return Stream.of(reduced, reduced.withEvents(renumbered)).distinct();
  }

  private static Stream<ConformanceCase> reduceSize(ConformanceCase base) {
    EngineConfig config = base.config();
    return concatStreams(
            List.of(
                streamSmallerValues(config.attempts())
                    .filter(attempts -> attempts > 0)
                    .map(config::withAttempts),
                streamSmallerValues(config.workers())
                    .filter(workers -> workers > 0)
                    .map(config::withWorkers),
                streamSmallerValues(config.queueLimit()).map(config::withQueueLimit)))
        .map(base::withConfig);
  }

  private ConformanceCase replaceFailWithComplete(int index) {
    return events.get(index).command() instanceof Command.OfJob command
            && command.verb() == Verb.FAIL
        ? replaceCommand(index, new Command.OfJob(Verb.COMPLETE, command.job(), command.token()))
        : original;
  }

  private Stream<ConformanceCase> reduceNumber(int index) {
    TimedCommand event = events.get(index);
    Stream<Command> reduced =
        event.command() instanceof Command.Resize resize
            ? streamSmallerValues(resize.workers()).map(Command.Resize::new)
            : streamSmallerValues(event.getToken()).map(token -> event.withToken(token).command());
    return reduced.map(command -> replaceCommand(index, command));
  }

  private static Stream<Integer> streamSmallerValues(int value) {
    // Decrementing an unlimited queue limit or a large token would take too many iterations.
    return Stream.of(0, 1, 2, 3, value / 2, value < 64 ? value - 1 : 0)
        .filter(smaller -> smaller >= 0 && smaller < value)
        .distinct();
  }

  @Override
  ConformanceCase mutateCase(CaseDomain domain, RandomChoices random) {
    int index = random.nextInt(events.size());
    EngineConfig config = original.config();
    return switch (random.nextInt(7)) {
      case 0, 1 -> original.withEvents(ListMutations.removeElement(events, index));
      case 2 ->
          original.withEvents(
              ListMutations.moveElement(events, index, random.nextInt(events.size())));
      case 3 -> replaceCommand(index, generateCommand(domain, random));
      case 4 -> replaceCommand(events.size() - 1, generateCommand(domain, random));
      case 5 ->
          original.withConfig(
              config.withWorkers(random.nextInt(1, PoolCaseGenerator.CORE_MAX_WORKERS)));
      default ->
          original.withConfig(
              config.withQueueLimit(random.nextInt(0, PoolCaseGenerator.CORE_MAX_QUEUE_LIMIT)));
    };
  }

  private Command generateCommand(CaseDomain domain, RandomChoices random) {
    String job =
        random.pickOne(
            ListMutations.appendElement(
                NameKind.JOB.listNames(original), NameKind.JOB.findUnusedName(original)));
    Verb verb = random.pickOne(domain.listVerbs());
    if (verb.getOperands() == Verb.Operands.WORKER_COUNT) {
      return new Command.Resize(random.nextInt(0, PoolCaseGenerator.CORE_MAX_WORKERS));
    }
    boolean hasToken = domain.acceptsToken(verb) && random.isOneIn(2);
    return new Command.OfJob(verb, job, hasToken ? random.nextInt(events.size() / 2 + 1) : null);
  }
}
