package dev.nextup.conformance.shrinker;

import static dev.nextup.conformance.shrinker.ListMutations.concatStreams;
import static dev.nextup.conformance.shrinker.ListMutations.streamIndexes;

import dev.nextup.conformance.generator.CaseDomain;
import dev.nextup.conformance.generator.IdGenerator;
import dev.nextup.conformance.generator.NameKind;
import dev.nextup.conformance.generator.RandomChoices;
import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.text.Names;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Derives shrink candidates and random mutations from a case, within its domain. */
public abstract sealed class CaseMutator permits PoolCaseMutator, HoldQueueCaseMutator {
  final ConformanceCase original;
  final List<TimedCommand> events;

  /** The kind of name that identifies an event's subject. */
  private final NameKind subjectKind;

  CaseMutator(ConformanceCase original, NameKind subjectKind) {
    this.original = original;
    this.subjectKind = subjectKind;
    events = original.events();
  }

  static CaseMutator of(ConformanceCase original) {
    return switch (original.engine()) {
      case POOL -> new PoolCaseMutator(original);
      case HOLDS -> new HoldQueueCaseMutator(original);
    };
  }

  /** Returns cases with a strictly lower cost than {@code original}, largest removals first. */
  public static Stream<ConformanceCase> streamSimplerCases(
      ConformanceCase original, CaseDomain domain) {
    CaseMutator mutator = of(original);
    long[] cost = mutator.computeTotalCost();
    return Stream.concat(
            mutator.simplifyRaces(),
            Stream.concat(mutator.streamCandidates(domain), mutator.lowerPriorities()))
        .filter(
            candidate ->
                candidate.getEventCount() < original.getEventCount()
                    || Arrays.compare(of(candidate).computeTotalCost(), cost) < 0);
  }

  /** Returns measures of complexity, which are compared lexicographically. */
  private long[] computeTotalCost() {
    LongStream commonCost =
        LongStream.of(
            events.size(),
            events.stream().filter(event -> event.lane() > 0).count(),
            events.stream().filter(event -> !event.isWait()).count(),
            events.stream().mapToLong(TimedCommand::getPriority).sum(),
            events.stream().mapToLong(TimedCommand::lane).sum());
    return LongStream.concat(commonCost, LongStream.of(computeCost())).toArray();
  }

  /** Returns the measures of complexity that are specific to the engine. */
  abstract long[] computeCost();

  /** Moves one event before its race, or renumbers the lanes from 1. */
  private Stream<ConformanceCase> simplifyRaces() {
    List<Integer> racingIndexes =
        streamIndexes(events).filter(index -> events.get(index).lane() > 0).toList();
    if (racingIndexes.isEmpty()) {
      return Stream.empty();
    }
    int startIndex = racingIndexes.getFirst();
    Stream<List<TimedCommand>> moved =
        racingIndexes.stream()
            .filter(index -> events.get(index).time() == events.get(startIndex).time())
            .map(
                index ->
                    ListMutations.moveElement(
                        ListMutations.replaceElement(events, index, events.get(index).withLane(0)),
                        index,
                        startIndex));
    List<Integer> lanes =
        racingIndexes.stream().map(index -> events.get(index).lane()).distinct().sorted().toList();
    List<TimedCommand> renumbered =
        events.stream().map(event -> event.withLane(lanes.indexOf(event.lane()) + 1)).toList();
    return Stream.concat(moved, Stream.of(renumbered)).map(original::withEvents);
  }

  private Stream<ConformanceCase> lowerPriorities() {
    return streamIndexes(events)
        .filter(index -> events.get(index).getPriority() > 0)
        .flatMap(
            index ->
                Stream.of(0, 1, 2)
                    .map(
                        priority ->
                            replaceCommand(
                                index, events.get(index).withPriority(priority).command())));
  }

  abstract Stream<ConformanceCase> streamCandidates(CaseDomain domain);

  /** Returns the case with one random mutation. {@code events} must not be empty. */
  abstract ConformanceCase mutateCase(CaseDomain domain, RandomChoices random);

  /** Returns the case without each sublist of events, and without each subject's events. */
  Stream<ConformanceCase> removeEvents() {
    return Stream.concat(
        ListMutations.removeEachSublist(events).map(original::withEvents), removeEachSubject());
  }

  Stream<ConformanceCase> removeEachSubject() {
    return subjectKind.listNames(original).stream().map(name -> removeSubjects(List.of(name)));
  }

  ConformanceCase removeSubjects(List<String> names) {
    return original.withEvents(
        events.stream().filter(event -> !names.contains(getSubject(event.command()))).toList());
  }

  /** Replaces names with canonical ones, and renames later uses of a repeated subject. */
  Stream<ConformanceCase> simplifyNames() {
    return concatStreams(
        List.of(
            streamIndexes(events).map(this::splitSubjectAt),
            Stream.of(NameKind.values()).flatMap(this::canonicalizeNames)));
  }

  /** Returns the number of events of {@code verb} minus the number of distinct subjects. */
  long countRepeatedSubjects(Verb verb) {
    return countEvents(command -> command.verb() == verb) - subjectKind.listNames(original).size();
  }

  long countEvents(Predicate<Command> filter) {
    return events.stream().map(TimedCommand::command).filter(filter).count();
  }

  ConformanceCase replaceCommand(int index, Command command) {
    return original.withEvents(
        ListMutations.replaceElement(events, index, events.get(index).withCommand(command)));
  }

  private ConformanceCase splitSubjectAt(int index) {
    String oldName = getSubject(events.get(index).command());
    String newName = subjectKind.findUnusedName(original);
    UnaryOperator<String> mapper = name -> name.equals(oldName) ? newName : name;
    return original.withEvents(
        ListMutations.mapRange(
            events,
            index,
            events.size(),
            event -> event.withCommand(subjectKind.replaceNames(event.command(), mapper))));
  }

  /** Renames all names of {@code kind} at once, and then each one separately. */
  private Stream<ConformanceCase> canonicalizeNames(NameKind kind) {
    List<String> names = kind.listNames(original);
    var canonicalIds = new HashMap<String, String>();
    names.forEach(
        name -> canonicalIds.put(name, IdGenerator.getCanonicalId(kind, canonicalIds.size())));
    Stream<Map<String, String>> singleRenamings =
        names.stream()
            .limit(ListMutations.MAX_EXHAUSTIVE_SIZE)
            .map(name -> Map.of(name, canonicalIds.getOrDefault(name, name)))
            .filter(
                renaming -> names.stream().map(Names::foldCase).noneMatch(renaming::containsValue));
    return Stream.concat(Stream.of(canonicalIds), singleRenamings)
        .map(renaming -> kind.replaceNames(original, name -> renaming.getOrDefault(name, name)));
  }

  /** Returns the job or person of {@code command}, or the empty string if it has neither. */
  private static String getSubject(Command command) {
    if (command instanceof Command.OfJob ofJob) {
      return ofJob.job();
    }
    return command instanceof Command.OfPerson ofPerson ? ofPerson.person() : "";
  }
}
