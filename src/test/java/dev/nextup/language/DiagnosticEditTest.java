package dev.nextup.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.StepListener;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.report.FileResult;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosticEditTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "When sumbit a = SYNTAX = When submit a",
        "When claim \"😀\" pixle = UNKNOWN_NAME = When claim \"😀\" pixel",
        "When request ana dev1 = NAME_CONFLICT = When request ana pixel",
        "Then it is rejected because ful = INVALID_VALUE = Then it is rejected because full",
        "Then submit a = WRONG_KEYWORD = When submit a",
        "Then workers 2 = WRONG_KEYWORD = Given workers 2"
      })
  void editFixesTheLine(String line, ErrorCode expectedCode, String expectedLine) {
    Diagnostic diagnostic = listDiagnostics(line).getFirst();
    Diagnostic.TextEdit edit = diagnostic.edits().getFirst();
    String editedLine =
        line.substring(0, edit.range().start())
            + edit.newText()
            + line.substring(edit.range().end());

    assertThat(diagnostic.code()).isEqualTo(expectedCode);
    assertThat(editedLine).isEqualTo(expectedLine);
    assertThat(listDiagnostics(editedLine)).isEmpty();
  }

  private static List<Diagnostic> listDiagnostics(String line) {
    ScenarioDocument document =
        ScenarioLoader.parseDocument(
            "a.feature",
            "Feature: F\nScenario: S\nGiven stock pixel: dev1\nAnd request ben pixel\n" + line);
    return FileResult.runScenarios(
            document, document.scenarios(), Recording.NONE, StepListener.NONE)
        .diagnostics();
  }
}
