package dev.nextup.conformance.stateful;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.conformance.ModelBug;
import dev.nextup.conformance.ProgressReporter;
import dev.nextup.conformance.diagnosis.StepOutcome;
import dev.nextup.conformance.generator.CaseBuilder;
import dev.nextup.conformance.generator.CaseDomain;
import dev.nextup.conformance.shrinker.Shrinker;
import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Verb;
import dev.nextup.driver.session.DriverOptions;
import dev.nextup.driver.session.DriverSession;
import dev.nextup.holds.Device;
import dev.nextup.holds.Terms;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Verdict;
import dev.nextup.text.TerminalWriter;
import java.io.Writer;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RaceShrinkingTest {
  @Test
  void raceThatGreedyRemovalCannotReduceIsReplacedByShortOne() {
    var domain =
        new CaseDomain(EngineKind.HOLDS, Capability.getAll(), config -> true, false, false);
    var builder =
        new CaseBuilder(
            ConformanceCase.ofHoldQueue(Terms.DEFAULT, List.of(new Device("dev1", "pixel"))));
    IntStream.range(0, 30)
        .forEach(
            index -> builder.addCommand(new Command.OfPerson(Verb.REQUEST, "p" + index, "pixel")));
    builder.advanceWhileQueued("p29", "pixel");
    var claim =
        new TimedCommand(builder.getTime(), new Command.OfPerson(Verb.CLAIM, "p29", "pixel"));
    List.of(claim.withLane(1), claim.withLane(2)).forEach(builder::addEvent);
    // A deterministic stub of a system that fails whenever two lanes claim the same offer.
    Shrinker.Oracle<Shrinker.Failure> oracle =
        (candidates, filter) -> {
          try (DriverSession session =
              DriverSession.openDriver(ModelBug::createCorrectDriver, DriverOptions.DEFAULT)) {
            return candidates
                .map(candidate -> CaseFilter.restrictCase(candidate, session, Set.of()))
                .filter(RaceShrinkingTest::endsInDoubleClaim)
                .<Shrinker.Failure>map(testCase -> () -> testCase)
                .filter(filter)
                .findFirst();
          }
        };
    var shrinker =
        new Shrinker<>(
            oracle,
            domain,
            1,
            new Shrinker.Budget(3, 100, 4),
            new ProgressReporter(new TerminalWriter(Writer.nullWriter(), false, false)));
    assertThat(shrinker.shrinkFailure(builder::buildCase).testCase().getEventCount()).isEqualTo(3);
  }

  private static boolean endsInDoubleClaim(ConformanceCase testCase) {
    if (!testCase.hasRace()) {
      return false;
    }
    List<Command> commands =
        testCase.listSteps().getLast().listEvents().stream().map(TimedCommand::command).toList();
    return StepOutcome.listFinalOutcomes(testCase).getFirst().results().stream()
        .anyMatch(
            result ->
                result.verdict() == Verdict.CLAIMED
                    && Collections.frequency(commands, result.command()) > 1);
  }
}
