package dev.nextup.interpreter.sentence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.nextup.Fuzz;
import dev.nextup.editor.StatementEditorService;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.StepKeyword;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.language.sentence.SentenceGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Any sentence or phrase expands to statements or has a positioned error. */
class SentenceFuzzTest {
  private static final int ITERATION_COUNT = Fuzz.scaleIterations(1000);
  private static final List<String> KEYWORDS = List.of("", "Given ", "When ", "Then ", "And ");
  private static final List<String> SET_UPS =
      List.of(
          "",
          "stock kindle: k1",
          "stock kindle: none; request Eve kindle",
          "stock kindle: k1; request Eve kindle at 9:00; request Finn kindle",
          "stock kindle: k1, k2; When Eve and Finn borrow it",
          "stock kindle: k1; stock X: Y; When Eve Adams asks for a kindle; Then she has an offer",
          "stock kindle: k1; race request Eve kindle | request Finn kindle",
          "workers 2; queue 1; When jobs X, Y and Z are submitted",
          "submit X; submit Y; Then job Y should be first in line",
          "submit X; complete X",
          "race submit X | submit Y");
  private static final List<String> FRAGMENTS =
      List.of(
          "{",
          "}",
          "(",
          ")",
          "/",
          "\\",
          "\"",
          "“",
          "'",
          "'s",
          "n't",
          ";",
          ",",
          ".",
          ":",
          "-",
          "#",
          "$",
          "^",
          "[",
          "*",
          "|",
          "_",
          " ",
          "\t",
          "\u00a0",
          "=>",
          "()",
          "{}",
          "{int}",
          "{time}",
          "{job}",
          "{person2}",
          "{duration}",
          "😀",
          "İ",
          "ß",
          "e\u0301",
          "0",
          "-1",
          " and ",
          " not ",
          " it ",
          " she ",
          "99999999999999999999");
  private static final List<List<String>> PHRASES_WITH_STEPS =
      List.of(
          List.of(
              "{person} grabs a/an {model} => request {person} {model}; claim {person} {model}",
              "Eve Adams grabs a \"kindle\"."),
          List.of("{int} heure(s) passe(nt) => wait {int} hours", "2 heures passent"),
          List.of("c'est {time} => wait until {time}", "c’est Tue 9:30 pm"),
          List.of("idle for {duration} => wait {duration} # comment", "idle for 1h 30m"),
          List.of("{job} is \\(still\\) live => expect {job} is running", "X is (still) live"),
          List.of(
              "{job} races {job2} => race submit {job} | cancel {job2}; expect 2 accepted",
              "X races Y"));

  private final Fuzz fuzz = new Fuzz();
  private int stepCount;
  private int invalidStepCount;

  @AfterEach
  void assertBothOutcomesOccurred() {
    assertThat((double) invalidStepCount / stepCount)
        .as("share of %d steps with an error", stepCount)
        .isBetween(0.05, 0.95);
  }

  @Test
  void generatedSentencesExpandOrHavePositionedErrors() {
    var generator = new SentenceGenerator(fuzz);
    for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
      assertValidResults(
          fuzz.pickOne(SET_UPS), fuzz.pickOne(KEYWORDS) + generator.generateSentence());
    }
  }

  @Test
  void mutatedSentencesExpandOrHavePositionedErrors() throws IOException {
    List<Object[]> cases = SentenceTest.readCases().stream().map(row -> row.get()).toList();
    for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
      Object[] row = fuzz.pickOne(cases);
      String sentence = (String) row[0];
      String other = (String) fuzz.pickOne(cases)[0];
      assertValidResults(
          fuzz.nextInt(4) == 0 ? fuzz.pickOne(SET_UPS) : (String) row[2],
          switch (fuzz.nextInt(3)) {
            case 0 -> fuzz.mutateText(sentence, FRAGMENTS);
            case 1 -> sentence + ", and" + other.substring(other.indexOf(' '));
            default ->
                sentence.substring(0, pickWordBoundary(sentence))
                    + other.substring(pickWordBoundary(other));
          });
    }
  }

  private int pickWordBoundary(String text) {
    int index = text.indexOf(' ', fuzz.nextInt(text.length()));
    return index < 0 ? text.length() : index;
  }

  @Test
  void mutatedPhrasesExpandOrHavePositionedErrors() {
    for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
      List<String> pair = fuzz.pickOne(PHRASES_WITH_STEPS);
      boolean mutatesDefinition = fuzz.nextInt(3) > 0;
      String definition =
          "phrase "
              + (mutatesDefinition ? fuzz.mutateText(pair.getFirst(), FRAGMENTS) : pair.getFirst());
      String step = mutatesDefinition ? pair.getLast() : fuzz.mutateText(pair.getLast(), FRAGMENTS);

      boolean isValid = assertValidResults("", definition);
      var diagnostics = new ArrayList<Diagnostic>();
      PhraseSet phrases = PhraseSet.parseFile(PhraseSet.FILE_NAME, definition, diagnostics);
      assertThat(diagnostics).as(definition).hasSize(isValid ? 0 : 1);
      if (isValid) {
        assertValidResults(definition.replace(";", "\\;"), fuzz.pickOne(KEYWORDS) + step);
        String prefix = step.substring(0, pickWordBoundary(step)) + " ";
        assertThatCode(
                () -> StatementEditorService.completeLine(prefix, role -> List.of(), phrases))
            .as("completion of \"%s\" with %s", prefix, definition)
            .doesNotThrowAnyException();
      }
    }
  }

  /** Executes {@code line} after {@code setUp}, and returns whether it has no error. */
  private boolean assertValidResults(String setUp, String line) {
    if (LineKind.of(line) == LineKind.BLANK) {
      return true;
    }
    String description = "[" + setUp + "] " + line;
    var results = new ArrayList<StepResult>();
    assertThatCode(
            () -> Expansions.executeLine(setUp, line).forEach(pair -> results.add(pair.getValue())))
        .as(description)
        .doesNotThrowAnyException();
    stepCount++;
    if (results.getLast() instanceof StepResult.Invalid invalid) {
      invalidStepCount++;
      assertPositionedError(invalid.diagnostic(), line, description);
      return false;
    }

    if (StepParser.parseStep(SourceRange.ofLine("test", 1, line)).keyword() == StepKeyword.THEN) {
      assertThat(results)
          .as(description)
          .anyMatch(
              result -> result instanceof StepResult.Passed || result instanceof StepResult.Failed);
    }
    return true;
  }

  private static void assertPositionedError(Diagnostic error, String line, String description) {
    SourceRange range = error.range();
    assertThat(range.lineText()).as(description).isEqualTo(line);
    assertThat(List.of(0, range.start(), range.end(), line.length())).as(description).isSorted();
    assertThat(error.message()).as(description).isNotBlank().doesNotContain("null");
  }
}
