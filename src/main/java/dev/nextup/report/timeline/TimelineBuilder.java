package dev.nextup.report.timeline;

import static java.util.stream.Collectors.joining;

import dev.nextup.driver.Command;
import dev.nextup.holds.HoldQueue;
import dev.nextup.holds.OpeningHours;
import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineResult;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.TraceRow;
import dev.nextup.report.TraceRowBuilder;
import dev.nextup.rules.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Builds the trace rows and the marks from step results, up to the timeline's event limit. */
public final class TimelineBuilder {
  /** A trace row, its position on the timeline, and the style of its icon, if it has one. */
  public record PositionedRow(TraceRow row, TimelinePosition position, @Nullable MarkStyle style) {}

  private static final int MAX_DETAILS = 12;

  private final List<PositionedRow> rows = new ArrayList<>();
  private final TraceRowBuilder rowBuilder;
  private final MarkBuilder markBuilder;
  private final EffectFormatter formatter;
  private final OpeningHours hours;

  /** The text of each event, excluding the initial stock events. */
  private final List<String> eventLabels = new ArrayList<>();

  private int eventCount;
  private int nonEventCount;
  private long startTime = HoldQueue.NEVER;
  private long currentTime;
  private int truncationLine;
  private boolean hasUnconfirmedEffects;

  public TimelineBuilder(
      ScenarioContext context, EffectFormatter formatter, List<StepResult> steps) {
    this.formatter = formatter;
    rowBuilder = new TraceRowBuilder(formatter);
    markBuilder = new MarkBuilder(context, formatter);
    hours = context.config().terms().hours();
    for (StepResult step : steps) {
      eventCount += step.results().size();
      nonEventCount += step.results().isEmpty() ? 1 : 0;
      if (Limit.TIMELINE_EVENTS.isExceededBy(Math.max(eventCount, nonEventCount))) {
        truncationLine = step.line();
        break;
      }
      addStep(step);
    }
  }

  private void addStep(StepResult step) {
    for (Effect effect : step.dueEffects()) {
      var position = new TimelinePosition(effect.time(), eventLabels.size() + 0.5);
      if (TraceRowBuilder.hasValidEffects(step)) {
        addRow(
            rowBuilder.buildDueRow(step, effect),
            position,
            effect.kind() == Effect.HoldKind.LAPSED ? MarkStyle.LAPSE : null);
      }
      markBuilder.addEffect(effect, position, step.line());
    }
    currentTime = step.time();
    TraceRow stepRow = rowBuilder.buildStepRow(step);
    if (stepRow != null) {
      switch (stepRow.kind()) {
        case PASSED -> addAnnotation(stepRow, "checks", MarkStyle.PASSED, getPositionAfterStep());
        case FAILED -> addAnnotation(stepRow, "checks", MarkStyle.FAILED, getPositionAfterStep());
        case RACE ->
            addAnnotation(
                stepRow,
                "races",
                MarkStyle.RACE,
                new TimelinePosition(currentTime, eventLabels.size() + 1));
        case DUE, ACCEPTED, REJECTED, WAIT, SENTENCE, SETTING, SHOW, WHY ->
            addRow(stepRow, getPositionAfterStep(), null);
      }
    }
    hasUnconfirmedEffects |= !TraceRowBuilder.hasValidEffects(step);
    for (int i = 0; i < step.results().size(); i++) {
      EngineResult result = step.results().get(i);
      TraceRow row = rowBuilder.buildEventRow(step, i);
      if (!eventLabels.isEmpty() || !(result.command() instanceof Command.Stock)) {
        eventLabels.add(row.statement());
        startTime = Math.min(startTime, currentTime);
      }
      var position = new TimelinePosition(currentTime, eventLabels.size());
      addRow(row, position, row.kind() == TraceRow.Kind.REJECTED ? MarkStyle.REJECTION : null);
      markBuilder.addEvent(result, position, step.line());
    }
  }

  private void addAnnotation(
      TraceRow row, String lane, MarkStyle style, TimelinePosition position) {
    addRow(row, position, style);
    String details =
        row.details().stream().map(detail -> "\n" + detail.formatWithLabel()).collect(joining());
    String statusSuffix = style == MarkStyle.RACE ? "" : " (" + style.caption + ")";
    markBuilder.addAnnotation(
        lane, style, position, row.line(), row.statement() + statusSuffix + details);
  }

  private void addRow(TraceRow row, TimelinePosition position, @Nullable MarkStyle style) {
    rows.add(new PositionedRow(row.truncateDetails(MAX_DETAILS), position, style));
  }

  public List<PositionedRow> getRows() {
    return rows;
  }

  private TimelinePosition getPositionAfterStep() {
    return new TimelinePosition(currentTime, eventLabels.size() + 0.5);
  }

  public Axis buildAxis() {
    long deadline =
        markBuilder.getLaneGroups().stream()
            .flatMap(group -> group.getMarks().stream())
            .filter(mark -> mark.end == null && mark.deadline != HoldQueue.NEVER)
            .mapToLong(mark -> mark.deadline)
            .reduce(currentTime, Math::max);
    return new Axis(Math.min(startTime, currentTime), getPositionAfterStep(), deadline);
  }

  public Timeline buildTimeline(Axis axis) {
    var layout = new TimelineLayout(axis, eventLabels.size(), formatter);
    if (axis.isStepBased()) {
      layout.addEventLabels(eventLabels);
    }
    return layout.layOutTimeline(markBuilder.getLaneGroups(), hours);
  }

  /** Returns a message for each omission from the timeline. */
  public List<String> getWarnings(Axis axis) {
    var warnings = new ArrayList<String>();
    if (truncationLine > 0) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "The timeline and the trace are truncated at line %d, at their limit of %,d %s. The result"
                  + " is that of the whole scenario.",
              truncationLine,
              Limit.TIMELINE_EVENTS.getMax(),
              eventCount > nonEventCount ? "events" : "lines that are not events"));
    }
    if (!hours.equals(OpeningHours.ALWAYS) && !axis.canShadeDays()) {
      warnings.add("Closed hours are not shaded, because days are too narrow at this scale.");
    }
    if (hasUnconfirmedEffects) {
      warnings.add(
          "The timeline shows what the rules do, with races in the written order. The checks and the trace show what the system reported.");
    }
    return warnings;
  }
}
