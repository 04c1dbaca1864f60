package dev.nextup.gherkin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.diagnostic.SourceRange;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialectProvider;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DialectTest {
  /** Gherkin matches a shorter keyword of the same language first. */
  private static final Set<String> SHADOWED_KEYWORDS =
      Set.of(
          "Tha the ",
          "Þa þe ",
          "Ða ðe ",
          "Sipoze ke ",
          "Lè sa a ",
          "Le sa a ",
          "Sipoze Ke ",
          "A tiež ",
          "A taktiež ",
          "A zároveň ");

  private static final List<UnaryOperator<String>> SPELLINGS =
      List.of(
          keyword -> keyword,
          keyword -> Normalizer.normalize(keyword, Normalizer.Form.NFC),
          keyword -> Normalizer.normalize(keyword, Normalizer.Form.NFD),
          keyword -> keyword.replace(" ", "  "),
          keyword ->
              keyword
                  .codePoints()
                  .map(Character::toUpperCase)
                  .collect(
                      StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                  .toString());

  static Set<String> listLanguages() {
    return new GherkinDialectProvider().getLanguages();
  }

  @ParameterizedTest
  @MethodSource("listLanguages")
  void everyKeywordIsRecognizedOrReportedAsAmbiguous(String language) {
    GherkinDialect dialect = new GherkinDialectProvider().getDialect(language).orElseThrow();
    for (UnaryOperator<String> spelling : SPELLINGS) {
      for (int index = 0; index < dialect.getStepKeywords().size(); index++) {
        assertKeywordsRecognized(dialect, index, spelling);
      }
    }
  }

  private static void assertKeywordsRecognized(
      GherkinDialect dialect, int index, UnaryOperator<String> spelling) {
    var keywords = new ArrayList<String>();
    for (List<String> synonyms :
        List.of(
            dialect.getFeatureKeywords(),
            dialect.getBackgroundKeywords(),
            dialect.getRuleKeywords(),
            dialect.getScenarioKeywords(),
            dialect.getScenarioOutlineKeywords(),
            dialect.getExamplesKeywords(),
            dialect.getStepKeywords())) {
      assertThat(synonyms).hasSizeLessThanOrEqualTo(dialect.getStepKeywords().size());
      keywords.add(spelling.apply(synonyms.get(index % synonyms.size())));
    }
    String text =
        """
        %1$s: f
        %2$s:
        %7$sworkers 2
        %3$s: r
        %4$s: s
        %7$ssubmit a
        %5$s: o
        %7$ssubmit <job>
        %6$s:
        | job |
        | b |
        """
            .formatted(keywords.toArray());

    ScenarioDocument document =
        FeatureFileParser.parseDocument(
            "a.feature", "# language: " + dialect.getLanguage() + "\n" + text);

    if (SHADOWED_KEYWORDS.contains(dialect.getStepKeywords().get(index))) {
      assertThat(document.diagnostics())
          .as(text)
          .hasSize(3)
          .allMatch(error -> error.message().startsWith("ambiguous step keyword"));
      return;
    }
    assertThat(document.diagnostics()).as(text).isEmpty();
    assertThat(document.scenarios())
        .as(text)
        .extracting(Scenario::parentLines)
        .containsExactly(List.of(2, 5), List.of(2, 5, 10));
    Scenario scenario = document.scenarios().getFirst();
    assertThat(scenario.background())
        .as(text)
        .extracting(step -> step.range().getContent())
        .containsExactly("workers 2");
    SourceRange range = scenario.steps().getFirst().range();
    assertThat(range.lineText()).isEqualTo(keywords.getLast() + "submit a");
    assertThat(range.start()).as(text).isEqualTo(keywords.getLast().length());
  }

  @Test
  void columnsReferToTheUnnormalizedLine() {
    String text = "Feature: f\nScenario: s\n* the waiting jobs are:\n| Zoe\u0308 | x";

    assertThat(FeatureFileParser.parseDocument("a.feature", text).diagnostics())
        .extracting(error -> error.range().getColumn())
        .containsExactly(10);
  }
}
