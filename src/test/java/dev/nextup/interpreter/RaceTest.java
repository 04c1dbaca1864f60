package dev.nextup.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Fuzz;
import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.interpreter.history.HistoryEntry;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.printer.Printer;
import dev.nextup.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A race is equivalent to executing each of its orders as a sequential scenario. */
class RaceTest {
  private static final List<String> EVENTS =
      List.of(
          "submit a",
          "submit b",
          "submit c",
          "cancel a",
          "cancel b",
          "complete a token 1",
          "complete b token 2",
          "request ana pixel",
          "request ben pixel",
          "request cy pixel",
          "claim ana pixel",
          "claim ben pixel",
          "return ana pixel",
          "withdraw ben pixel",
          "retire dev1",
          "submit c priority 1",
          "fail a token 1",
          "resize 0",
          "resize 2",
          "renew ana pixel",
          "suspend cy pixel",
          "resume cy pixel",
          "request cy pixel priority 1");

  /** Declares every name, through events that are all rejected. */
  private static final List<String> PRELUDE =
      List.of(
          "queue 1",
          "attempts 2",
          "renewals 1",
          "loans are due after 1h",
          "stock pixel: dev1, dev2",
          "cancel a",
          "cancel b",
          "cancel c",
          "claim ana pixel",
          "claim ben pixel",
          "claim cy pixel");

  private final SplittableRandom random = new SplittableRandom(Long.getLong("fuzz.seed", 4));

  @Test
  void outcomesAndExpectationsMatchAllSequentialOrders() {
    for (int iteration = 0; iteration < Fuzz.scaleIterations(200); iteration++) {
      var lines = new ArrayList<>(PRELUDE);
      List<List<String>> sequentialScenarios = List.of(PRELUDE);
      for (int raceIndex = 0; raceIndex < 2 + iteration % 2; raceIndex++) {
        List<String> before = generateEvents(2);
        List<String> left = generateEvents(1 + random.nextInt(2));
        List<String> right = generateEvents(1 + random.nextInt(2));
        List<String> after =
            concatLists(List.of("wait " + 60 * random.nextInt(4)), generateEvents(1));
        lines.addAll(before);
        lines.add("race " + String.join(" then ", left) + " | " + String.join(" then ", right));
        lines.addAll(after);
        sequentialScenarios =
            sequentialScenarios.stream()
                .flatMap(
                    prefix ->
                        listInterleavings(left, right)
                            .map(
                                order ->
                                    concatLists(
                                        concatLists(prefix, before), concatLists(order, after))))
                .toList();
      }
      assertEquivalent(lines, sequentialScenarios.stream().map(RaceTest::executeLines).toList());
    }
  }

  private static void assertEquivalent(List<String> lines, List<ScenarioExecution> sequential) {
    var expectedOutcomes =
        sequential.stream()
            .map(execution -> listOutcomes(execution).getFirst().listExpectations())
            .collect(Collectors.toSet());
    ScenarioExecution raced = executeLines(lines);

    assertThat(listOutcomes(raced))
        .as("%s", lines)
        .map(StepResult.Outcome::listExpectations)
        .containsExactlyInAnyOrderElementsOf(expectedOutcomes);
    Stream<String> endings =
        Stream.of("a", "b")
            .flatMap(
                job ->
                    Stream.of(
                            "completed",
                            "cancelled",
                            "failed",
                            "not failed",
                            "not completed",
                            "not cancelled")
                        .map(status -> "expect " + job + " is " + status));
    for (String expectation :
        Stream.concat(
                endings,
                expectedOutcomes.stream().flatMap(List::stream).map(Printer.SHORT::printStatement))
            .distinct()
            .toList()) {
      boolean holdsInAllOrders =
          sequential.stream()
              .allMatch(
                  execution -> executeLine(execution, expectation) instanceof StepResult.Passed);
      assertThat(executeLine(raced, expectation))
          .as("%s after %s", expectation, lines)
          .isInstanceOf(holdsInAllOrders ? StepResult.Passed.class : StepResult.Failed.class);
    }
  }

  @Test
  void equivalentOrdersMerge() {
    ScenarioExecution execution = executeLines(Collections.nCopies(40, "race submit a | submit a"));

    assertThat(executeLine(execution, "expect active: a token 1"))
        .isInstanceOf(StepResult.Passed.class);
  }

  @Test
  void ordersThatDifferOnlyInJobEndingsMergeAndRemainCheckable() {
    ScenarioExecution execution =
        executeLines(
            IntStream.rangeClosed(1, 40)
                .boxed()
                .flatMap(
                    i ->
                        Stream.of(
                            "submit j" + i,
                            "race cancel j" + i + " | complete j" + i + " token " + i))
                .toList());

    assertThat(execution.getInterpreter().getStateCount()).isOne();
    ExpectationFailure.Differs failure =
        getFailure(executeLine(execution, "expect j7 is cancelled"));
    assertThat(failure.orders().getFirst().getCommands().getFirst())
        .isEqualTo(new Command.OfJob(Verb.COMPLETE, "j7", 7));
    assertThat(failure.causes().getFirst().rule()).isEqualTo(Rule.P5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stock pixel: d1, d2; request cy pixel; race request ben pixel | withdraw cy pixel then request ana pixel; retire d1; retire d2",
        "stock pixel: d1; request ana pixel; retire d1; stock pixel: d1; race claim ana pixel then retire d1 | return ana pixel; stock pixel: d1"
      })
  void ordersWithDifferentInternalStateDoNotMerge(String lines) {
    assertThat(listOutcomes(executeLines(List.of(lines.split("; "))))).hasSize(2);
  }

  @Test
  void failureReportsTheOrderInWhichItOccurs() {
    ScenarioExecution execution = executeLines(List.of("race submit a | submit b"));
    for (int i = 0; i < 30; i++) {
      String job = i % 3 == 0 ? "a" : "b";
      ExpectationFailure.Differs failure =
          getFailure(executeLine(execution, "expect " + job + " is running"));

      assertThat(failure.orders().getLast().getCommands().getLast())
          .isEqualTo(new Command.OfJob(Verb.SUBMIT, job));
      assertThat(failure.causes()).map(HistoryEntry::rule).containsExactly(Rule.P3);
    }
  }

  private static ExpectationFailure.Differs getFailure(StepResult result) {
    return (ExpectationFailure.Differs) ((StepResult.Failed) result).failure();
  }

  private static List<StepResult.Outcome> listOutcomes(ScenarioExecution execution) {
    return execution.getInterpreter().listOutcomes();
  }

  private List<String> generateEvents(int count) {
    return random.ints(count, 0, EVENTS.size()).mapToObj(EVENTS::get).toList();
  }

  private static Stream<List<String>> listInterleavings(List<String> left, List<String> right) {
    if (left.isEmpty() || right.isEmpty()) {
      return Stream.of(concatLists(left, right));
    }
    return Stream.concat(
        listInterleavings(left.subList(1, left.size()), right)
            .map(rest -> concatLists(left.subList(0, 1), rest)),
        listInterleavings(left, right.subList(1, right.size()))
            .map(rest -> concatLists(right.subList(0, 1), rest)));
  }

  private static List<String> concatLists(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static ScenarioExecution executeLines(List<String> lines) {
    var execution = new ScenarioExecution();
    lines.forEach(
        line -> assertThat(executeLine(execution, line)).isNotInstanceOf(StepResult.Invalid.class));
    return execution;
  }

  private static StepResult executeLine(ScenarioExecution execution, String line) {
    var results = new ArrayList<StepResult>();
    execution.executeStep(
        StepParser.parseStep(SourceRange.ofLine("test", 1, line)),
        (step, result) -> results.add(result));
    return results.getLast();
  }
}
