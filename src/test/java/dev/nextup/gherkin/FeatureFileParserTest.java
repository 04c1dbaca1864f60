package dev.nextup.gherkin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.language.ast.ScenarioDocument;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the inputs, "~" is a line break. */
class FeatureFileParserTest {
  private static final String STEPS = "~Given submit a~Then job a is running";

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '\'',
      textBlock =
          """
      Scenario: s~Then the running jobs are:~| job | token~| a | = 4:9 "token" after the last |
      Scenario: s~Then the running jobs are:~| job |~| a | # note = 5:7 "# note" after the last |
      Scenario: s~Then the running jobs are:~| job |~| a | b \\| = 5:7 "b \\|" after the last |
      Scenario Outline: s~* submit <a>~Examples:~| a |~| x | y = 6:7 "y" after the last |
      Scenario: s~* this script runs:~``` submit a~``` = 4:5 "submit a" after the last ```
      Scenario: s~* this script runs:~```~show~``` show = 6:5 "show" after the last ```
      Scenario Outline: s~* submit "<b>"~Examples:~| a |~| x | = 3:11 placeholder <b> has no column
      Scenario Outline: s~* submit <a>~Examples:~| a |~| x |~Examples:~| b |~| x | = 3:10 placeholder <a> has no column
      Scenario: s~* the waiting jobs are:~| job |~| <b> |~Examples:~| a |~| x | = 5:3 placeholder <b> has no column
      Scenario: s~* this script runs:~```~submit "<b>"~```~Examples:~| a |~| x | = 5:9 placeholder <b> has no column
      Scenario Outline: s~* submit <a>~Examples:~| a | a |~| x | y | = 5:7 duplicate Examples column "a"
      Scenario Outline: s~* submit "<a>" = 3:11 placeholder <a> has no value
      Scenario Outline: <a>~* submit a~Examples:~| a |~| x | = 5:1 no step uses a column
      Scenario Outline: s~* submit <a>~Examples:~| a | = 4:1 the Examples table has no rows
      Background:~* submit "<a>"~Scenario Outline: s~* submit <a>~Examples:~| a |~| x | = 3:11 placeholder <a> is not replaced
      Backgrund:~Given ana requests a pixel~Scenario: s~* show = 2:1 invalid title keyword "Backgrund"
      Background~When ana requests a pixel.~Scenario: s~* show = 2:1 invalid title keyword "Background"
      Scenario first~* ana requests a pixel = 2:1 invalid title keyword "Scenario"
      Scenario Outlin: s~When submit <a>~Examples:~| a |~| x | = 2:1 invalid title keyword "Scenario Outlin"
      Background:~Scenaro: s~When submit a = 3:1 invalid title keyword "Scenaro"
      Setup:~When ana requests a pixel~Scenario: s~* show = 3:1 step outside a scenario
      Rule: r~Given ana requests a pixel~Scenario: s~* show = 3:1 step outside a scenario
      When ana requests a pixel~And ben requests a pixel~Scenario: s~* show = 2:1 step outside a scenario
      Scenario: s~* submit <a>~Examples:~Then job b is running~| a |~| x | = 5:1 step outside a scenario
      Scenario: s~ana requests a pixel~When show = 3:1 missing step keyword
      Scenario: s~Ana requests a pixel~~When show = 3:1 missing step keyword
      Scenario: s~submit <a>~* cancel <a>~Examples:~| a |~| x | = 3:1 missing step keyword
      Scenario: s~Given:submit a~When show = 3:1 invalid step keyword "Given:"
      Scenario: s~Given: ana requests a pixel~When show = 3:1 invalid step keyword "Given:"
      Scenario: s~Givensubmit a~When show = 3:1 invalid step keyword "Given"
      Scenario: s~1. Given submit a~When show = 3:1 invalid step keyword "1. Given"
      Scenario: s~Gvien submit a.~When submit b. = 3:1 invalid step keyword "Gvien"
      Scenario: s~*submit a~* show = 3:1 missing space after
      Scenario: s~given a pool with 2 wrokers~When show = 3:1 ambiguous line: it is a step
      Scenario: s~This is what happens~when nobody claims it~Given show = 4:1 ambiguous line: it is a step
      rule: first in~Background:~* workers 2~Rule: r~Scenario: s~* show = 2:1 ambiguous line: it is a title
      Background:~example: two workers~Given workers 2~Scenario: s~* show = 3:1 ambiguous line: it is a title
      """)
  void discardedOrAmbiguousTextIsAnError(String body, String expectedError) {
    assertThat(listErrors("Feature: f~" + body))
        .singleElement()
        .asString()
        .startsWith(expectedError);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "When nobody claims it",
        "When a phone is free, it is offered to the next person.",
        "When a phone is free\nThen the next person hears about it",
        "When nobody claims it\nthe offer moves on",
        "Given enough time everyone gets a phone",
        "Given Ana requests a pixel.",
        "As a tester\nI want a phone\nSo that I can test\nAnd release on time",
        "Rules:\n* first in, first out\n* Ana requests a pixel",
        "Examples:\n* a phone lab\n* a library",
        "Background\nWhen the lab opened, it had one phone.",
        "example: the phone lab\nWhen a phone is free it is\noffered to the next person",
        "rule: first in, first out",
        "| term | meaning\n| hold | a request",
        "```\nGiven submit a\nThen job a is running\n```",
        "Nobody claims it"
      })
  void proseUnderAFeatureOrRuleIsADescription(String description) {
    assertDescriptionIgnored("Feature: f~" + description + "~Scenario: s" + STEPS);
    assertDescriptionIgnored("Feature: f~Rule: r~" + description + "~Scenario: s" + STEPS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "when a phone is free, it is offered",
        "when a phone is free it is offered\n",
        "when nobody claims it.",
        "when nobody claims it\nthe offer moves on",
        "This shows what happens\nwhen the pool is idle",
        "Ana requests a pixel.",
        "Nobody claims it\n",
        "Ana requests a pixel\nbecause her own is broken",
        "Whenever a job arrives it starts",
        "The first job starts at once",
        "Note: submit a",
        "rule: first in, first out",
        "background: the pool is idle",
        "```"
      })
  void proseAboveTheStepsIsADescription(String description) {
    assertDescriptionIgnored("Feature: f~Scenario: s~" + description + STEPS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Scenario: s~* submit \"<b>\"",
        "Scenario Outline: s~* submit a",
        "Scenario Outline: s~* submit \"<a>\"~Examples:~| a | note |~| x\\|y | z\\\\|",
        "Scenario Outline: s~* this script runs:~```text~# <b>~| x~submit <a>~```~Examples:~| a |~| x |"
      })
  void literalTextAndNoteColumnsAreValid(String body) {
    assertThat(listErrors("Feature: f~" + body)).isEmpty();
  }

  @Test
  void docStringLinesCountTowardTheStatementLimit() {
    String background = "Background:~* this script runs:~```~" + "show~".repeat(8000) + "```~";

    assertThat(listErrors("Feature: f~" + background + "Scenario: s~* show~".repeat(8000)))
        .singleElement()
        .asString()
        .contains("50 million statements");
  }

  @Test
  void backgroundCountsOncePerExamplesRow() {
    String background = "Background:~" + "* show~".repeat(8000);
    String outline = "Scenario: s~* submit <a>~Examples:~| a |~" + "| x |~".repeat(8000);

    assertThat(listErrors("Feature: f~" + background + outline))
        .singleElement()
        .asString()
        .contains("50 million statements");
  }

  @Test
  void outlineExpansionIsLimitedByHeapSize() {
    // Above 12,500 MB of heap, the statement limit is the lower one.
    int size = (int) Math.sqrt((double) FeatureFileParser.MAX_OUTLINE_STATEMENT_COUNT) + 1;
    String script = "* this script runs:~```~submit <a>~" + "show~".repeat(size) + "```~";
    String examples = "Examples:~| a |~" + "| x |~".repeat(size);

    assertThat(listErrors("Feature: f~Scenario Outline: s~" + script + examples))
        .singleElement()
        .asString()
        .contains("the limit of", "statements");
  }

  @Test
  void lineCountIsLimitedByHeapSize() {
    int maxLineCount = Math.toIntExact(FeatureFileParser.MAX_LINE_COUNT);

    assertThat(listErrors("Feature: f" + "\n".repeat(maxLineCount) + "#"))
        .singleElement()
        .asString()
        .startsWith((maxLineCount + 1) + ":1 ")
        .contains("lines for a feature");
  }

  private static void assertDescriptionIgnored(String text) {
    assertThat(listErrors(text)).isEmpty();
    assertThat(parseFeature(text).scenarios())
        .singleElement()
        .satisfies(
            scenario ->
                assertThat(scenario.steps())
                    .extracting(step -> step.range().getContent())
                    .containsExactly("submit a", "job a is running"));
  }

  private static ScenarioDocument parseFeature(String text) {
    return FeatureFileParser.parseDocument("a.feature", text.replace('~', '\n'));
  }

  private static List<String> listErrors(String text) {
    return parseFeature(text).diagnostics().stream()
        .map(
            error -> error.range().line() + ":" + error.range().getColumn() + " " + error.message())
        .toList();
  }
}
