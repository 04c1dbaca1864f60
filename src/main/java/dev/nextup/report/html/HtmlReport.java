package dev.nextup.report.html;

import static java.util.Comparator.comparing;

import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.report.FileResult;
import dev.nextup.report.TestSummary;
import dev.nextup.rules.Limit;
import dev.nextup.text.Messages;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The HTML report of {@code run} or {@code test}. Timelines are built lazily, during writing. */
public final class HtmlReport {
  /** A scenario result and its HTML anchor id. */
  record Section(String id, FileResult file, ScenarioResult result) {
    ScenarioViewModel createViewModel() {
      return new ScenarioViewModel(file.document(), result);
    }
  }

  final List<FileResult> files;
  final List<List<Section>> sectionsByFile = new ArrayList<>();
  final TestSummary summary = new TestSummary();

  /** The ids of the sections that are shown in full. The others are only listed. */
  private final Set<String> detailedIds = new HashSet<>();

  private int omittedCount;

  public HtmlReport(List<FileResult> files) {
    this.files = files;
    for (FileResult file : files) {
      summary.addFile(file);
      var sections = new ArrayList<Section>();
      sectionsByFile.add(sections);
      for (ScenarioResult result : file.results()) {
        String id = "s" + sectionsByFile.size() + "-" + (sections.size() + 1);
        sections.add(new Section(id, file, result));
      }
    }
  }

  /** Writes the timeline and trace of every scenario. */
  public void writeRunReport(Writer out) throws IOException {
    selectDetailedSections(section -> !section.file.hasErrors());
    TemplateRenderer.writeTemplate("report/html/run.jte", this, out);
  }

  /** Writes the totals, the failures with their timelines, rule coverage and all results. */
  public void writeTestReport(Writer out) throws IOException {
    selectDetailedSections(section -> section.result.isFailed());
    TemplateRenderer.writeTemplate("report/html/test.jte", this, out);
  }

  /**
   * Selects matching sections, failures first, up to {@link Limit#PAGE_SCENARIOS} and {@link
   * Limit#PAGE_STEPS}.
   */
  private void selectDetailedSections(Predicate<Section> isCandidate) {
    List<Section> candidates =
        getSections().stream()
            .filter(isCandidate)
            .sorted(comparing(section -> section.result.status() != ScenarioResult.Status.FAILED))
            .toList();
    long stepCount = 0;
    for (Section section : candidates) {
      if (Limit.PAGE_SCENARIOS.isExceededBy(detailedIds.size() + 1L)
          || Limit.PAGE_STEPS.isExceededBy(stepCount)) {
        break;
      }
      detailedIds.add(section.id);
      stepCount += section.result.steps().size();
    }
    omittedCount = candidates.size() - detailedIds.size();
  }

  boolean isDetailed(Section section) {
    return detailedIds.contains(section.id);
  }

  List<Section> getDetailedSections() {
    return getSections().stream().filter(this::isDetailed).toList();
  }

  Optional<String> formatOmission() {
    return omittedCount == 0
        ? Optional.empty()
        : Optional.of(
            "Only listed, without a timeline: %s. A page details at most %s or %s, failures first. Select the others with FILE:LINE."
                .formatted(
                    Messages.formatCount(omittedCount, "more scenario"),
                    Limit.PAGE_SCENARIOS.getDescription(),
                    Limit.PAGE_STEPS.getDescription()));
  }

  List<Section> getSections() {
    return sectionsByFile.stream().flatMap(List::stream).toList();
  }

  /** Returns the title of the scenario whose line range contains {@code diagnostic}, if any. */
  static Optional<String> findScenarioTitle(FileResult file, Diagnostic diagnostic) {
    int line = diagnostic.range().line();
    return Stream.concat(
            file.results().stream().filter(result -> result.diagnostics().contains(diagnostic)),
            file.results().stream())
        .map(ScenarioResult::scenario)
        .filter(
            scenario ->
                scenario.isTitled() && scenario.firstLine() <= line && line <= scenario.lastLine())
        .findFirst()
        .map(Scenario::formatTitleWithValues);
  }

  String formatTestTitle() {
    return formatTitle(summary.formatCounts());
  }

  String formatRunTitle() {
    return formatTitle(files.size() == 1 ? formatSource() : formatScope());
  }

  /** Errors come first, so that an incomplete run never has the title of a passing run. */
  private String formatTitle(String details) {
    boolean isEmpty = summary.getScenarioCount() == 0;
    if (summary.getInvalidFileCount() > 0) {
      String errors = "Errors in " + Messages.formatCount(summary.getInvalidFileCount(), "file");
      return isEmpty ? errors : errors + "; " + details;
    }
    return isEmpty ? "No scenario matches, so nothing was checked" : details;
  }

  /** Returns, for example, "3 scenarios in 2 files". */
  String formatScope() {
    return Messages.formatCount(summary.getScenarioCount(), "scenario") + " in " + formatSource();
  }

  private String formatSource() {
    int fileCount = files.size();
    return fileCount == 1 ? files.getFirst().document().file() : fileCount + " files";
  }
}
