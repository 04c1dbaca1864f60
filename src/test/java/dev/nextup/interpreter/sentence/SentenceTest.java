package dev.nextup.interpreter.sentence;

import static dev.nextup.cli.InProcess.runNextupWithInput;
import static dev.nextup.interpreter.sentence.Expansions.expandLine;
import static dev.nextup.interpreter.sentence.Expansions.getError;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.language.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SentenceTest {
  private static final String LAB =
      "stock \"Pixel 8\": dev1; request Ana \"Pixel 8\"; request Ben \"Pixel 8\"";

  static List<Arguments> readCases() throws IOException {
    var cases = new ArrayList<Arguments>();
    for (String file : List.of("holds.txt", "pool.txt")) {
      String setUp = "";
      for (String line : Files.readAllLines(Path.of("src/test/resources/sentences", file))) {
        if (line.startsWith("[")) {
          setUp = line.substring(1, line.length() - 1);
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          String[] sides = line.split(" => ", 2);
          cases.add(Arguments.of(sides[0], sides[1], setUp));
        }
      }
    }
    return cases;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("readCases")
  void sentenceExpandsToItsStatementsOrError(String sentence, String expected, String setUp) {
    assertThat(expandLine(setUp, sentence)).isEqualTo(expected);
  }

  @Test
  void hintContainsNamesFromSentence() {
    assertThat(getError(LAB, "When Ben cancels his Pixel 8 subscription").hint().lines())
        .containsExactly(
            "the nearest statement is: withdraw Ben \"Pixel 8\"",
            "to define it, start from: phrase {person} cancels his {model} subscription => withdraw {person} {model}");
  }

  @ParameterizedTest
  @CsvSource({
    "Then Ben should be frist in line, first",
    "Then Ben shuold be offered it, should",
    "When Ben retruns the Pixel 8, returns"
  })
  void misspelledWordIsCorrected(String sentence, String correction) {
    assertThat(getError(LAB, sentence).hint()).contains("did you mean \"" + correction + "\"?");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ben wants a Pixel 8",
        "Ana collects the phone from the desk/office",
        "Cho requests the phone by post",
        "Ana's dog eats the Pixel 8",
        "job X finishes with warnings",
        "the sun rises"
      })
  void hintsAreValidStatements(String sentence) {
    List<String> hints =
        getError(LAB, sentence)
            .hint()
            .lines()
            .map(line -> line.substring(line.indexOf(": ") + 2))
            .toList();

    assertThat(hints).allSatisfy(hint -> assertThat(expandLine(LAB, hint)).doesNotMatch("[A-Z_]+"));
    assertThat(expandLine(LAB + "; " + hints.getLast(), sentence))
        .isEqualTo(hints.size() == 1 ? "show" : hints.getFirst());
  }

  @ParameterizedTest
  @CsvSource({
    "Ben asks to be taken off the list, request",
    "Ben wants to cancel, request",
    "Ben cancels the return, withdraw",
    "Ben is unqueued for dev1, is queued",
    "Ben stops requesting the Pixel 8, request Ben"
  })
  void hintExcludesOppositeStatement(String sentence, String oppositeStatement) {
    Diagnostic error = getError(LAB, sentence);

    assertThat(error.hint()).doesNotContain(oppositeStatement + " ", "did you mean");
  }

  @Test
  void givenStateDoesNotCountAsExpectation() {
    assertThat(runNextupWithInput("Given job A is running", "test", "-").out())
        .contains("checks nothing");
    assertThat(
            runNextupWithInput("Given job A is running\nThen it should be running", "test", "-")
                .out())
        .contains("1 passed");
  }

  @Test
  void andContinuesTheLastKeywordOutsideGherkin() {
    assertThat(expandLine("Given job A is running", "And job B is waiting"))
        .isEqualTo("submit B; expect B is waiting");
    assertThat(expandLine("submit A; Then job A is running", "And job A is cancelled"))
        .isEqualTo("!expect A is cancelled");
  }

  @Test
  void traceShowsCanonicalStatementsUnderTheSentence() {
    String trace =
        runNextupWithInput(
                "Feature: F\nScenario: S\nGiven the lab has a pixel\nWhen Ana asks for it",
                "run",
                "-")
            .out();

    assertThat(trace).containsPattern("Ana asks for it\n +0 +request Ana pixel +H2");
  }

  @Test
  void replUndoesASentenceThatHasAnErrorInALaterClause() {
    String output =
        runNextupWithInput(
                "submit A\nI submit job B and Zed picks it up\nno jobs are waiting",
                "repl",
                "--format",
                "json")
            .out();

    assertThat(output.lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("submit A"),
            line -> assertThat(line).contains("\"error\""),
            line -> assertThat(line).contains("\"passed\":true"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "the pool has two runners\nWhen I submit build a",
        "I submit build a\nAnd I submit build b",
        "I submit build a"
      })
  void sentenceWithNoKeywordAboveTheStepsIsAnError(String lines) {
    String feature = "Feature: F\nScenario: S\n" + lines + "\nThen no jobs are waiting";

    assertThat(runNextupWithInput(feature, "test", "-").err())
        .contains("stdin:3:1: error: missing step keyword");
  }

  @Test
  void conjunctionOrArticleIsNotParsedAsName() {
    ProcessResult result =
        runNextupWithInput(
            "stock pixel: dev1\nWhen Ana requests a pixel\nAnd claims the pixel", "run", "-");

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).startsWith("stdin:3:");
    assertThat(runNextupWithInput("\"And\" claims a pixel", "run", "-").out())
        .contains("And has no offer");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Gvien the lab has one pixel", "Given:the lab has one pixel"})
  void sentenceWithInvalidKeywordIsNotParsedAsDescription(String line) {
    String feature =
        "Feature: F\nScenario: S\n" + line + "\nWhen Ana asks for a pixel\nThen it is accepted";

    assertThat(runNextupWithInput(feature, "test", "-").exitCode()).isEqualTo(2);
  }

  @Test
  void sentenceAboveWordLimitIsRejected() {
    assertThat(expandLine(LAB, "Ana" + ", Ben".repeat(150) + " ask for it"))
        .isEqualTo("LIMIT_EXCEEDED");
  }
}
