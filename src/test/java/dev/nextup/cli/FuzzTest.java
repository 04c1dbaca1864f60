package dev.nextup.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Fuzz;
import dev.nextup.ProcessResult;
import dev.nextup.editor.StatementEditorService;
import dev.nextup.io.BundledResources;
import dev.nextup.language.parser.StatementCatalog;
import dev.nextup.language.phrase.PhraseSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Mutated input produces a result or a diagnostic, never an internal error. */
class FuzzTest {
  private static final int ITERATION_COUNT = Fuzz.scaleIterations(700);
  private static final List<String> FRAGMENTS =
      List.of(
          ":",
          ",",
          "|",
          "\"",
          "“",
          "\\",
          "#",
          "<",
          ">",
          "@",
          "\"\"\"",
          "\n",
          "\r",
          "\t",
          "\0",
          "\u001b",
          "\uFEFF",
          "😀",
          "İ",
          "e\u0301",
          "\\|",
          "\\n",
          "-1",
          "0",
          "24:00",
          "9:-5",
          "-1:30",
          "12am",
          "day 0",
          "day 365250 24:00",
          "99999999999999999999",
          "2147483647",
          ".5",
          "1000w",
          "52000w",
          "none",
          "then",
          "at",
          "race",
          "show",
          "why",
          "scenario",
          "Examples:",
          "Scenario:",
          "Background:",
          "# language: ja",
          ":undo",
          ":reset",
          "* ");

  /** The minimum fraction of runs with a result, and of runs with a diagnostic. */
  private static final double MIN_OUTCOME_RATIO = 0.02;

  private final Fuzz fuzz = new Fuzz();
  private int runCount;
  private int rejectedRunCount;

  /** Fails a test whose inputs almost all pass validation, or almost all fail it. */
  @AfterEach
  void assertBothOutcomesOccurred() {
    assertThat((double) rejectedRunCount / runCount)
        .as("fraction of %d runs with exit code 2", runCount)
        .isBetween(MIN_OUTCOME_RATIO, 1 - MIN_OUTCOME_RATIO);
  }

  @Test
  void mutatedScenariosCauseNoInternalError() {
    var lines = new ArrayList<String>();
    StatementCatalog.EXAMPLES.forEach(
        phrase -> lines.addAll(List.of(phrase.shortForm(), phrase.sentence())));
    BundledResources.readDirectory("examples")
        .values()
        .forEach(text -> text.lines().filter(line -> !line.startsWith(" ")).forEach(lines::add));
    for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
      String text =
          mutateWords(
              Stream.generate(() -> fuzz.pickOne(lines))
                  .limit(1 + fuzz.nextInt(12))
                  .collect(joining("\n")));
      assertNoInternalError(text, "repl");
      ProcessResult json = assertNoInternalError(text, "repl", "--format", "json");
      assertThat(json.out().lines().count()).as(text).isEqualTo(text.lines().count());
      assertNoInternalError(text, "run", "-", "--html", "/dev/null");
      StatementEditorService.completeLine(
          text.substring(0, fuzz.nextInt(Math.min(30, text.length()) + 1)),
          role -> List.of("a"),
          PhraseSet.EMPTY);
    }
  }

  @Test
  void mutatedFeatureFilesCauseNoInternalError() throws IOException {
    var features = new ArrayList<>(BundledResources.readDirectory("features/language").values());
    features.add(Files.readString(Path.of("src/test/features/unsound.feature")));
    for (int iteration = 0; iteration < ITERATION_COUNT / 3; iteration++) {
      assertNoInternalError(
          mutateWords(fuzz.pickOne(features)),
          iteration % 2 == 0 ? "test" : "run",
          "-",
          "--html",
          "/dev/null");
    }
  }

  @Test
  void mutatedOptionValuesCauseNoInternalError() {
    List<List<String>> validOptions =
        List.of(
            List.of("--tags", "not (@a or @b) and @c"),
            List.of("--name", "a job starts"),
            List.of("--format", "text"),
            List.of("--", "-"));
    for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
      List<String> option = fuzz.pickOne(validOptions);
      assertNoInternalError(
          "@c\nFeature: F\nScenario: a job starts\n* submit a\n* expect a is running\n",
          fuzz.pickOne(List.of("test", "run")),
          "-",
          option.getFirst(),
          mutateWords(option.getLast()));
    }
  }

  private String mutateWords(String text) {
    var words = new ArrayList<>(List.of(text.split("(?<=[ \n])")));
    for (int editCount = 1 + fuzz.nextInt(5); editCount > 0; editCount--) {
      int index = fuzz.nextInt(words.size());
      String word = words.get(index);
      switch (fuzz.nextInt(6)) {
        case 0 -> words.set(index, "");
        case 1 -> words.set(index, fuzz.pickOne(words));
        case 2 -> words.add(index, fuzz.pickOne(FRAGMENTS));
        case 3 -> words.set(index, fuzz.pickOne(FRAGMENTS) + (word.endsWith("\n") ? "\n" : " "));
        case 4 -> words.set(index, word.toUpperCase(Locale.ROOT));
        default ->
            words.set(index, word.isEmpty() ? "" : word.substring(word.offsetByCodePoints(0, 1)));
      }
    }
    return String.join("", words);
  }

  private ProcessResult assertNoInternalError(String input, String... arguments) {
    ProcessResult run = InProcess.runNextupWithInput(input, arguments);
    assertThat(run.exitCode())
        .as("%s on:%n%s%n%s", List.of(arguments), input, run.err())
        .isBetween(0, 2);
    assertThat(run.out() + run.err()).as(input).doesNotContain("\u001b", "Exception");
    runCount++;
    rejectedRunCount += run.exitCode() == 2 ? 1 : 0;
    return run;
  }
}
