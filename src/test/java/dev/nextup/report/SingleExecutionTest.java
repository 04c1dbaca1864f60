package dev.nextup.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.Step;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.report.html.HtmlReport;
import dev.nextup.report.html.ScenarioViewModel;
import dev.nextup.text.TerminalWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SingleExecutionTest {
  private int stepReadCount;

  @Test
  void allReportsUseSingleExecution() throws IOException {
    ScenarioDocument parsed =
        ScenarioLoader.parseDocument(
            "a.scenario", "submit a\nrace submit b | cancel a\nwhy a\nexpect a is running");
    Scenario original = parsed.scenarios().getFirst();
    var scenario =
        new Scenario(
            original.title(),
            original.range(),
            1,
            4,
            List.of(),
            List.of(),
            List.of(),
            countReads(original.steps()));
    var document =
        new ScenarioDocument(
            parsed.file(), parsed.text(), parsed.form(), List.of(scenario), List.of());
    var executedLines = new ArrayList<Integer>();

    FileResult file =
        FileResult.runScenarios(
            document,
            document.scenarios(),
            Recording.ALL,
            (step, result) -> executedLines.add(result.line()));
    ScenarioResult result = file.results().getFirst();
    var junit = new StringWriter();
    var runPage = new StringWriter();
    var testPage = new StringWriter();
    JunitXmlWriter.writeReport(junit, List.of(file.toTestSuite()));
    new HtmlReport(List.of(file)).writeRunReport(runPage);
    new HtmlReport(List.of(file)).writeTestReport(testPage);
    List<String> reports =
        List.of(
            junit.toString(),
            runPage.toString(),
            testPage.toString(),
            new ScenarioViewModel(document, result).renderSvg(),
            TerminalWriter.captureOutput(file::printFailures),
            TerminalWriter.captureOutput(
                out -> TextTrace.printScenario(out, result, document.form())));

    assertThat(reports).allSatisfy(report -> assertThat(report).contains("a is cancelled"));
    assertThat(executedLines).containsExactly(1, 2, 3, 4);
    assertThat(stepReadCount).isEqualTo(4);
  }

  private List<Step> countReads(List<Step> steps) {
    return new AbstractList<>() {
      @Override
      public Step get(int index) {
        stepReadCount++;
        return steps.get(index);
      }

      @Override
      public int size() {
        return steps.size();
      }
    };
  }
}
