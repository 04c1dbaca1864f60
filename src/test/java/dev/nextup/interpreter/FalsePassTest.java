package dev.nextup.interpreter;

import static dev.nextup.cli.InProcess.runNextupWithInput;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nextup.ProcessResult;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.printer.Printer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests steps that resemble expectations, but cannot fail or would change the state. */
class FalsePassTest {
  private static ProcessResult runSteps(String steps) {
    return runNextupWithInput("Feature: F\nScenario: S\n" + steps.replace("; ", "\n"), "test", "-");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "Given submit a; When cancel a; Then job a is cancelled = 0",
        "Given submit a; Then job a is cancelled = 1",
        "Given submit a; When complete a; Then job a is cancelled = 1",
        "Given submit a; When cancel a; And submit a; Then job a is canceled = 1",
        "Given submit a; And submit b; Then job b is waiting; And job a is cancelled = 1",
        "Given submit a; Then job a is running; But job a is cancelled = 1",
        "Given stock p: d; When retire d; Then d is retired = 0",
        "Given stock p: d; Then the shelf holds d; And d is retired = 1",
        "Given submit a; When job a is cancelled; Then no jobs are running = 0",
        "Given submit a; Then job a is running; And cancel a; And no jobs are running = 0",
        "Given submit a; Then job a is running; And job a is cancelled at 5 = 2"
      })
  void stateSentenceAfterThenIsAnExpectation(String steps, int expectedExitCode) {
    assertThat(runSteps(steps).exitCode()).isEqualTo(expectedExitCode);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "job b is submitted",
        "cancel a",
        "job a completes",
        "ana requests a pixel",
        "2 hours pass",
        "the clock reaches 5",
        "race submit b | submit c",
        "d is stocked as a pixel"
      })
  void eventAfterThenIsAnErrorWhoseFixIsWhen(String event) {
    ProcessResult result = runSteps("Given submit a; Then " + event + "; And job a is running");

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err())
        .contains("stdin:4:1: error: expected an expectation after Then", "write: When " + event);
  }

  @Test
  void thenIsRecognizedInOtherLanguages() {
    String feature =
        "# language: fr\nFonctionnalité: F\nScénario: S\nSoit submit a\nAlors submit b\nEt job a is running";

    assertThat(runNextupWithInput(feature, "test", "-").err())
        .contains("stdin:5:7: error: expected an expectation after Then");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "request ana pixel; expect waiting: none = 2",
        "workers 2; expect active: none; request ana pixel = 2",
        "submit a; expect offers: none = 2",
        "submit a; expect shelf: none = 2",
        "submit a; expect loans: none = 2",
        "expect waiting: none; expect offers: none = 0",
        "request ana pixel; expect waiting: none; submit a = 0",
        "stock pixel: dev1; expect loans: none = 0"
      })
  void expectationAboutUnusedEngineIsAnError(String lines, int expectedExitCode) {
    ProcessResult result = runNextupWithInput(lines.replace("; ", "\n"), "test", "-");

    assertThat(result.exitCode()).isEqualTo(expectedExitCode);
    assertThat(result.err().contains("this expectation cannot fail"))
        .isEqualTo(expectedExitCode == 2);
  }

  @ParameterizedTest
  @CsvSource({
    "9:00 to 5:00, 9:00 to 17:00, 9am to 5am",
    "12:30 to 1:15, 12:30 to 13:15, 12:30pm to 1:15am",
    "9am to 5:00, 9:00 to 17:00, 9am to 5am"
  })
  void ambiguousClosingTimeErrorSuggestsBothInterpretations(
      String hours, String sameDayHours, String nextDayHours) {
    assertThatThrownBy(() -> Parser.parseOpeningHours(hours))
        .isInstanceOfSatisfying(
            InvalidStatementException.class,
            error -> assertThat(error.getHint()).contains(sameDayHours, nextDayHours));
    assertThat(Parser.parseOpeningHours(sameDayHours))
        .isNotEqualTo(Parser.parseOpeningHours(nextDayHours));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "09:00 to 05:00",
        "9:00 to 05:00",
        "22:00 to 6:00",
        "9pm to 5:00",
        "11am to 10am",
        "9:00 to 0:30",
        "9:00 to 12:00"
      })
  void unambiguousHoursRoundTripThroughPrinter(String hours) {
    Setting.Opening opening = Parser.parseOpeningHours(hours);

    assertThat(
            ((Setting.Opening) Parser.parseStatement(Printer.SHORT.printStatement(opening)))
                .hours())
        .isEqualTo(opening.hours());
  }
}
