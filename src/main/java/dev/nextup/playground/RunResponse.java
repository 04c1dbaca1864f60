package dev.nextup.playground;

import dev.nextup.editor.Annotation;
import dev.nextup.editor.Cancellation;
import dev.nextup.editor.DocumentAnalysis;
import dev.nextup.editor.EditorCursor;
import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.ScenarioResult.Status;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.report.FileResult;
import dev.nextup.report.html.Badge;
import dev.nextup.report.html.ScenarioViewModel;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.List;

/**
 * The response of {@code /api/run}.
 *
 * @param extension the file extension for the detected format
 * @param html the timeline and trace of the selected scenario; empty if there is none
 */
record RunResponse(
    String extension,
    List<Badge> totals,
    List<ScenarioSummary> scenarios,
    List<LineMark> annotations,
    String html,
    StateResponse state) {

  /** The title and status of one scenario. */
  record ScenarioSummary(String title, int line, Badge badge) {
    ScenarioSummary(ScenarioResult result) {
      this(
          result.scenario().formatTitleWithValues(),
          result.scenario().range().line(),
          Badge.of(result.status()));
    }
  }

  /** An annotation, with its offsets in a line. */
  record LineMark(Annotation.Kind kind, int line, int start, int end, List<String> messages) {
    static LineMark of(Annotation annotation) {
      SourceRange range = annotation.range();
      return new LineMark(
          annotation.kind(), range.line(), range.start(), range.end(), annotation.messages());
    }
  }

  static RunResponse of(EditorCursor cursor) {
    var analysis = new DocumentAnalysis(cursor.getDocument(), Recording.TIMELINES);
    FileResult fileResult = analysis.getFileResult();
    ScenarioDocument document = fileResult.document();
    int selectedIndex = cursor.getScenarioIndex();
    return new RunResponse(
        document.form() == StatementForm.SENTENCE ? ".feature" : ".scenario",
        createTotalBadges(fileResult),
        fileResult.results().stream().map(ScenarioSummary::new).toList(),
        analysis.listAnnotations().stream()
            // The scenario's badge reports a missing expectation.
            .filter(annotation -> annotation.kind() != Annotation.Kind.NO_EXPECTATION)
            .map(LineMark::of)
            .toList(),
        selectedIndex < 0
            ? ""
            : new ScenarioViewModel(document, fileResult.results().get(selectedIndex)).renderHtml(),
        StateResponse.of(cursor));
  }

  /** Renders the timeline of the selected scenario as an SVG document. */
  static String renderSvg(EditorCursor cursor) {
    Scenario scenario =
        cursor
            .getScenario()
            .orElseThrow(() -> new InvalidInputException("there is no scenario to draw", ""));
    ScenarioDocument document = cursor.getDocument().getSyntax();
    FileResult fileResult =
        FileResult.runScenarios(
            document,
            List.of(scenario),
            Recording.TIMELINES,
            (step, result) -> Cancellation.throwIfCancelled());
    return new ScenarioViewModel(document, fileResult.results().getFirst()).renderSvg();
  }

  private static List<Badge> createTotalBadges(FileResult fileResult) {
    var totals = new ArrayList<Badge>();
    for (Status status : List.of(Status.PASSED, Status.FAILED)) {
      long count =
          fileResult.results().stream()
              .filter(status == Status.PASSED ? ScenarioResult::isPassed : ScenarioResult::isFailed)
              .count();
      Badge badge = Badge.of(status);
      if (count > 0) {
        totals.add(badge.withText(count + " " + badge.text()));
      }
    }
    if (fileResult.hasErrors()) {
      String text = Messages.formatCount(fileResult.diagnostics().size(), "error");
      totals.add(Badge.of(Status.INVALID).withText(text));
    }
    return totals;
  }
}
