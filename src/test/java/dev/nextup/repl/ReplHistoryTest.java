package dev.nextup.repl;

import static dev.nextup.cli.InProcess.runNextup;
import static dev.nextup.cli.InProcess.runNextupWithInput;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplHistoryTest {
  private static final String LAB_SCENARIO =
      "stock pixel: dev1\noffers last 1h\nrequest ana pixel\nclaim ana pixel at 45\nexpect accepted\n";

  @TempDir Path directory;

  /** Returns the JSON response to each line of {@code input}, without its line numbers. */
  private static List<String> evaluateLines(String input) {
    return runNextupWithInput(input, "repl", "--format", "json")
        .out()
        .replaceAll("\"line\":\\d+|line \\d+", "")
        .lines()
        .toList();
  }

  @Test
  void setReplaysLinesAndListsChangedOutcomes() {
    assertThat(runNextupWithInput(LAB_SCENARIO + ":set offers last 30m\n:list\n", "repl").out())
        .endsWith(
            """
            the outcome changes on 3 lines
            line 3: request ana pixel
              - ana is offered dev1 until 60
              + ana is offered dev1 until 30
            line 4: claim ana pixel at 45
              - ana borrows dev1 until 525
              + at 30, the offer of dev1 to ana lapses
              + at 30, dev1 goes on the shelf
              + rejected because no-offer: ana has no offer of pixel, and let the last offer lapse
            line 5: expect accepted
              - holds
              + does not hold
              + actual: rejected because no-offer
               1  stock pixel: dev1
               2  offers last 1h
               6  offers last 30m
               3  request ana pixel
               4  claim ana pixel at 45
               5  expect accepted
            """);
  }

  @Test
  void setIsUndoneAndRedoneAsOneEdit() {
    String query = "expect ana is borrowing dev1\n";
    assertThat(evaluateLines(LAB_SCENARIO + ":set offers last 30m\n:undo\n" + query).getLast())
        .contains("\"passed\":true");
    assertThat(
            evaluateLines(LAB_SCENARIO + ":set offers last 30m\n:undo 3\n\n:redo 9\n" + query)
                .getLast())
        .contains("\"passed\":false");
  }

  @ParameterizedTest
  @CsvSource({
    ":set submit a, expected a setting",
    ":set, expected a setting",
    ":undo 0, expected an integer",
    ":list 2, takes no argument"
  })
  void invalidArgumentIsAnError(String command, String message) {
    ProcessResult result = runNextupWithInput(LAB_SCENARIO + command, "repl");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  @Test
  void newStatementDiscardsRedoHistory() {
    assertThat(evaluateLines("submit a\n:undo\nsubmit b\n:redo").getLast())
        .contains("there is nothing to redo");
  }

  @Test
  void setOptionOverridesSettingInEveryScenario() {
    String text =
        "workers 1\nscenario A\nsubmit a\nexpect a is running\nscenario B\nworkers 1\nsubmit a\nsubmit b\nexpect b is waiting";
    ProcessResult result =
        runNextupWithInput(text, "run", "-", "--set", "workers 3", "--set", "workers 2");
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out())
        .containsSubsequence(
            "With workers 3; workers 2, no outcome changes",
            "changes on 2 lines",
            "+ b starts with token 2");
    assertThat(runNextupWithInput(text, "run", "-", "--set", "workers 2", "--format", "json").out())
        .contains(
            "{\"line\":8,\"kind\":\"change\",\"file\":\"stdin\",\"before\":\"b waits, as number 1\"");
  }

  @Test
  void savedFeatureUsesSentencesAndPasses() {
    Path file = directory.resolve("my lab.feature");
    String input =
        "stock pixel: dev1\nscenario Claim\n# A comment\nrequest ana pixel\nshe picks it up\nexpect accepted\ncancel a\n";
    assertThat(runNextupWithInput(input + ":save " + file, "repl").exitCode()).isZero();
    assertThat(file)
        .hasContent(
            """
            Feature: my lab

              Background:
                Given dev1 is stocked as a pixel

              Scenario: Claim
                # A comment
                When ana requests a pixel
                And she picks it up
                Then it is accepted
                When job a is cancelled
            """);
    assertThat(runNextup("test", file.toString()).exitCode()).isZero();
  }

  @Test
  void savedFeatureKeepsShortFormWhereSentenceWouldDiffer() {
    Path file = directory.resolve("a.feature");
    runNextupWithInput(
        "stock pixel: dev1\nrequest ana pixel\nrequest she pixel\nexpect queue pixel: she\n:save "
            + file,
        "repl");
    assertThat(runNextup("test", file.toString()).exitCode()).isZero();
  }

  @Test
  void undoRestoresJobEndStatesSharedByLaterRace() {
    String input =
        "wait 1\n".repeat(100)
            + "submit a\ncomplete a\n"
            + "wait 1\n".repeat(100)
            + ":undo\nshow\n";
    String undone = "submit a\ncancel a\nrace submit b | submit c\n:undo 3\n";
    assertThat(evaluateLines(input + undone + "expect a is completed").getLast())
        .contains("\"passed\":true");
  }

  /** Restoring a checkpoint must produce the results of a session without the undone lines. */
  @Test
  void responsesAfterUndoMatchNewSession() {
    List<String> templates =
        """
        submit j%1$d;submit j%1$d;complete j%1$d;cancel j%1$d;race cancel j%1$d | complete j%1$d;expect j%1$d is completed
        race submit j%1$d | cancel j%1$d;stock m%1$d: d%1$d;request p%1$d pixel;claim p%1$d pixel;return p%1$d pixel;wait 50m;wait 9
        Ana%1$d Lopez asks for a pixel;she picks it up;he leaves the line;Given Bo%1$d has borrowed a pixel;And job j%1$d is cancelled
        I submit 2 more jobs;the job finishes;Then it is accepted;expect 1 accepted;expect p%1$d has lapsed for pixel;retire d%1$d
        phrase {job} pops%1$d => submit {job};j1 pops%1$d;the lab gets another pixel;expect loans: none;offers last 1%1$d"""
            .transform(text -> List.of(text.split("[;\n]")));
    var random = new SplittableRandom(17);
    Supplier<String> generateLine =
        () -> templates.get(random.nextInt(templates.size())).formatted(random.nextInt(4)) + "\n";
    for (int iteration = 0; iteration < 12; iteration++) {
      var session = new StringBuilder("stock pixel: dev1, dev2\n");
      for (int round = 0; round < 8; round++) {
        Stream.generate(generateLine).limit(round == 0 ? 120 : 30).forEach(session::append);
        session
            .append(":undo ")
            .append(1 + random.nextInt(30))
            .append("\n:redo ")
            .append(1 + random.nextInt(3))
            .append('\n');
      }
      Path file = directory.resolve(iteration + ".scenario");
      int queryCount = 40;
      String queries =
          Stream.generate(generateLine)
              .limit(queryCount)
              .collect(joining("", "", "show\nwhy j1\n"));
      List<String> actual = evaluateLines(session + ":save " + file + "\n" + queries);
      List<String> expected = evaluateLines(":load " + file + "\n" + queries);
      assertThat(expected.getFirst()).contains("loaded ");
      assertThat(actual.subList(actual.size() - expected.size() + 1, actual.size()))
          .as(session + queries)
          .isEqualTo(expected.subList(1, expected.size()));
    }
  }
}
