package dev.nextup.report.html;

import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.timeline.Axis;
import dev.nextup.report.timeline.Timeline;
import dev.nextup.report.timeline.TimelineBuilder;
import java.util.List;

/** The timeline and trace of one scenario, built from its recorded steps. */
public final class ScenarioViewModel {
  final ScenarioDocument document;
  final ScenarioResult result;
  final EffectFormatter formatter;
  final Axis axis;
  final Timeline timeline;
  final List<TimelineBuilder.PositionedRow> traceRows;
  final List<String> warnings;

  public ScenarioViewModel(ScenarioDocument document, ScenarioResult result) {
    this.document = document;
    this.result = result;
    formatter = new EffectFormatter(result.context().timeStyle(), document.form());
    var builder =
        new TimelineBuilder(
            result.context(), formatter, result.steps().stream().filter(this::isReliable).toList());
    axis = builder.buildAxis();
    timeline = builder.buildTimeline(axis);
    traceRows = builder.getRows();
    warnings = builder.getWarnings(axis);
  }

  /** An invalid step is skipped, so later failures may be cascading failures. */
  boolean isReliable(StepResult step) {
    return result.status() != ScenarioResult.Status.INVALID
        || !(step instanceof StepResult.Failed)
        || (!result.diagnostics().isEmpty()
            && step.line() < result.diagnostics().getFirst().range().line());
  }

  /** Renders the timeline and the trace as an HTML fragment. */
  public String renderHtml() {
    return TemplateRenderer.renderTemplate("report/html/scenario.jte", this);
  }

  /** Renders the timeline as a standalone SVG document. */
  public String renderSvg() {
    return TemplateRenderer.renderTemplate("report/html/svg.jte", this);
  }

  String getTitle() {
    return result.scenario().formatTitleWithValues();
  }

  String formatSettings() {
    return formatter.formatSettings(result.context());
  }
}
