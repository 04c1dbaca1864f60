package dev.nextup.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.phrase.PhraseSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementEditorServiceTest {
  private static final Map<SymbolKind, Collection<String>> SYMBOLS =
      Map.of(
          SymbolKind.JOB,
          List.of("build"),
          SymbolKind.PERSON,
          List.of("ana", "ben"),
          SymbolKind.MODEL,
          List.of("Pixel 8", "ipad"),
          SymbolKind.DEVICE,
          List.of("dev1"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "'sub' = submit",
        "'cancel ' = build",
        "'request ana ' = \"Pixel 8\" ipad",
        "'claim ana ' = \"Pixel 8\" ipad dev1",
        "'request ana pi' = \"Pixel 8\"",
        "'ana req' = requests",
        "'job build ' = is completes fails should joins leaves has finishes",
        "'expect queue ipad: ben,' = ana ben",
        "'it is rejected because no' = not-running no-offer no-loan not-queued not-suspended",
        "'submit a # su' = ''",
        "'submit a b ' = ''"
      })
  void completionUsesGrammarAndSymbols(String prefix, String expectedCandidates) {
    assertThat(
            String.join(
                " ",
                StatementEditorService.completeLine(prefix, SYMBOLS::get, PhraseSet.EMPTY)
                    .candidates()))
        .isEqualTo(expectedCandidates);
  }

  @Test
  void tokenRoleDependsOnPositionNotSpelling() {
    String line = "request at \"😀\" at Tue 9:30 # late";

    assertThat(StatementEditorService.highlightLine(line, PhraseSet.EMPTY))
        .map(token -> token.role() + " " + line.substring(token.start(), token.end()))
        .containsExactly(
            "KEYWORD request",
            "PERSON at",
            "MODEL \"😀\"",
            "KEYWORD at",
            "TIME Tue 9:30",
            "COMMENT # late");
  }
}
