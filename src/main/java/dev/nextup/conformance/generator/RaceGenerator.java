package dev.nextup.conformance.generator;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.StateView;
import dev.nextup.driver.Verb;
import dev.nextup.model.EngineResult;
import dev.nextup.protocol.CaseJsonWriter;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;

/** Replaces an accepted event of a sequential case with a race between it and contending events. */
public final class RaceGenerator {
  private static final int MAX_EVENTS_AFTER_RACE = 3;

  private final ConformanceCase sequentialCase;
  private final RandomChoices random;

  private RaceGenerator(ConformanceCase sequentialCase, RandomChoices random) {
    this.sequentialCase = sequentialCase;
    this.random = random;
  }

  /**
   * Returns a case with one race, or {@code sequentialCase} if it has no accepted event. The race
   * may have invalid events, such as the same stock twice, which the caller must remove.
   */
  public static ConformanceCase insertRace(ConformanceCase sequentialCase, RandomChoices random) {
    // The verb is selected first, so that rare verbs race as often as common ones.
    var indexesByVerb = new EnumMap<Verb, List<Integer>>(Verb.class);
    List<EngineResult> results = sequentialCase.computeResults();
    for (int i = 0; i < results.size(); i++) {
      if (results.get(i).accepted() && !sequentialCase.events().get(i).isWait()) {
        indexesByVerb
            .computeIfAbsent(results.get(i).command().verb(), verb -> new ArrayList<>())
            .add(i);
      }
    }
    return indexesByVerb.isEmpty()
        ? sequentialCase
        : new RaceGenerator(sequentialCase, random)
            .insertRaceAt(random.pickOne(random.pickOne(List.copyOf(indexesByVerb.values()))));
  }

  private ConformanceCase insertRaceAt(int index) {

    var remaining =
        new ArrayDeque<>(sequentialCase.events().subList(index, sequentialCase.getEventCount()));
    TimedCommand first = remaining.remove();
    var race = new ArrayList<>(List.of(first.withLane(1)));
    for (int lane = 2, laneCount = random.pickInt(2, 2, 3); lane <= laneCount; lane++) {
      TimedCommand contender =
          switch (random.nextInt(remaining.isEmpty() ? 2 : 3)) {
            case 0 -> first;
            case 1 -> first.withCommand(replaceSubject(first.command()));
            default -> remaining.remove();
          };
      race.add(contender.withLane(lane));
    }
    if (!remaining.isEmpty() && random.isOneIn(4)) {
      race.add(remaining.remove().withLane(random.nextInt(1, 2)));
    }
    ConformanceCase prefix = sequentialCase.getPrefix(index);
    StateView state = new CaseBuilder(prefix).getState();
    var events = new ArrayList<>(prefix.events());
    race.forEach(event -> events.add(resolveToken(event.withTime(first.time()), state)));
    remaining.stream().limit(random.nextInt(0, MAX_EVENTS_AFTER_RACE)).forEach(events::add);
    return sequentialCase.withEvents(events);
  }

  private Command replaceSubject(Command command) {
    NameKind kind = sequentialCase.engine() == EngineKind.POOL ? NameKind.JOB : NameKind.PERSON;
    String unusedName = kind.findUnusedName(sequentialCase);
    String name =
        random.isOneIn(2)
            ? unusedName
            : random.pickOrDefault(kind.listNames(sequentialCase), unusedName);
    return kind.replaceNames(command, any -> name);
  }

  /** Makes the token explicit, because in a race the current run depends on the order. */
  private static TimedCommand resolveToken(TimedCommand event, StateView state) {
    return event.command() instanceof Command.OfJob command
        ? event.withToken(CaseJsonWriter.resolveToken(command, state))
        : event;
  }
}
