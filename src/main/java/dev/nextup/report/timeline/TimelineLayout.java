package dev.nextup.report.timeline;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.nextup.holds.HoldQueue;
import dev.nextup.holds.OpeningHours;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.timeline.Axis.Span;
import dev.nextup.report.timeline.LaneGroup.Lane;
import dev.nextup.report.timeline.Timeline.Row;
import dev.nextup.report.timeline.Timeline.Shape;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Computes the coordinates of every mark, lane by lane from the top. */
final class TimelineLayout {
  private record Marker(double x, MarkStyle style, int line, String tooltip) {}

  private static final int HEADING_HEIGHT = 26;
  private static final int LANE_HEIGHT = 30;
  private static final int COMPACT_LANE_HEIGHT = 22;
  private static final int MIN_LABELED_HEIGHT = 18;

  /** Shared queue lanes are scaled down to fit this total height. */
  private static final double MAX_SHARED_LANES_HEIGHT = 360;

  private static final int MAX_NAME_LENGTH = 18;
  private static final int MAX_TOOLTIPS_PER_MARKER = 4;
  private static final int BASE_WIDTH = 1400;
  private static final int EVENTS_PER_BASE_WIDTH = 25;
  private static final int MAX_ZOOM = 32;

  private final Axis axis;
  private final EffectFormatter formatter;
  private final int maxZoom;
  private final List<Row> rows = new ArrayList<>();
  private final List<Shape> shapes = new ArrayList<>();
  private final List<Label> labels = new ArrayList<>();
  private int laneLabelWidth;
  private double y = Timeline.AXIS_HEIGHT;

  TimelineLayout(Axis axis, int eventCount, EffectFormatter formatter) {
    this.formatter = formatter;
    this.axis = axis;
    maxZoom = Math.clamp(Math.ceilDiv(eventCount, EVENTS_PER_BASE_WIDTH), 1, MAX_ZOOM);
  }

  /** Adds each event's text under its tick, if it fits. */
  void addEventLabels(List<String> events) {
    double width = 1.0 / Math.max(1, events.size());
    for (int i = 0; i < events.size(); i++) {
      var span = new Span(i * width, width);
      addLabelIfFits(Label.createLeftAligned(span, y + 2, events.get(i), "event"));
    }
    y += labels.isEmpty() ? 0 : 12;
  }

  Timeline layOutTimeline(List<LaneGroup> groups, OpeningHours hours) {
    groups.forEach(this::layOutGroup);
    List<Span> closedSpans = axis.getClosedSpans(hours);
    closedSpans.stream()
        .filter(span -> span.x() < axis.getEndX())
        .map(span -> new Span(span.x(), Math.min(span.width(), axis.getEndX() - span.x())))
        .map(
            span -> Label.createCentered(span, Timeline.AXIS_HEIGHT + 12, "closed", "secondary", 8))
        .forEach(this::addLabelIfFits);
    Set<MarkStyle> legend =
        closedSpans.isEmpty() ? EnumSet.noneOf(MarkStyle.class) : EnumSet.of(MarkStyle.CLOSED);
    shapes.forEach(shape -> legend.add(shape.style()));

    String unit =
        axis.isStepBased() ? "step" : formatter.style() == TimeStyle.MINUTES ? "minutes" : "";
    return new Timeline(
        (int) y + 8,
        Math.max(laneLabelWidth + 22, Label.estimateWidth(unit) + 8),
        unit,
        maxZoom > 4,
        maxZoom,
        axis.getEndX(),
        rows,
        axis.createTicks(formatter, maxZoom * BASE_WIDTH),
        closedSpans,
        shapes,
        labels,
        legend);
  }

  private void layOutGroup(LaneGroup group) {
    List<Lane> lanes = group.createLanes();
    if (lanes.isEmpty()) {
      return;
    }
    if (group.kind == LaneGroup.Kind.ANNOTATIONS) {
      y += 8;
    } else {
      rows.add(new Row(group.formatHeading(lanes.size()), y + HEADING_HEIGHT * 0.6, true));
      y += HEADING_HEIGHT;
    }
    double namedLaneHeight = lanes.size() <= 8 ? LANE_HEIGHT : COMPACT_LANE_HEIGHT;
    double sharedLaneHeight = Math.min(COMPACT_LANE_HEIGHT, MAX_SHARED_LANES_HEIGHT / lanes.size());
    for (Lane lane : lanes) {
      double height = lane.name().isEmpty() ? sharedLaneHeight : namedLaneHeight;
      if (!lane.name().isEmpty()) {
        String name = Messages.truncateText(lane.name(), MAX_NAME_LENGTH);
        rows.add(new Row(name, y + height / 2, false));
        laneLabelWidth = Math.max(laneLabelWidth, Label.estimateWidth(name));
      }
      layOutLane(lane, y + height / 2, height);
      y += height;
    }
  }

  /** The paint order is retirement bars, other bars, markers. */
  private void layOutLane(Lane lane, double centerY, double height) {
    NavigableMap<Double, List<Marker>> markers = groupMarkersByX(lane);
    List<Mark> bars =
        lane.marks().stream()
            .filter(mark -> !mark.style.isMarker() && getSpan(mark).width() > 0)
            .sorted(Comparator.comparing(mark -> mark.style != MarkStyle.RETIRED))
            .toList();
    for (Mark bar : bars) {
      Span span = getSpan(bar);
      double barHeight = getBarHeight(bar.style, height);
      shapes.add(
          new Shape(
              bar.style,
              span.x(),
              span.width(),
              centerY,
              barHeight,
              axis.isOpenEnded(bar),
              bar.line,
              formatTooltip(bar)));
      String text = formatBarLabel(bar, lane);
      if (height >= MIN_LABELED_HEIGHT && !text.isEmpty()) {
        boolean hasMarker = !markers.subMap(span.x(), true, axis.getEndX(bar), true).isEmpty();
        String cssClass = "on-" + bar.style.getCssClass();
        Span gap = findWidestGap(span, markers);
        Label label = Label.createCentered(gap, centerY, text, cssClass, hasMarker ? 18 : 6);
        if (axis.isOpenEnded(bar) && bar.deadline != HoldQueue.NEVER && !axis.isStepBased()) {
          String deadline = "until " + formatter.formatTime(bar.deadline);
          var projection = new Span(axis.getEndX(), 1 - axis.getEndX());
          if (label.x() < projection.x()) {
            addLabelIfFits(Label.createCentered(projection, centerY, deadline, cssClass, 18));
          } else {
            label = Label.createCentered(gap, centerY, text + " " + deadline, cssClass, 18);
          }
        }
        addLabelIfFits(label);
      }
    }
    markers.values().forEach(group -> shapes.add(mergeMarkers(group, centerY, height)));
  }

  private static double getBarHeight(MarkStyle style, double laneHeight) {
    return switch (style) {
      case RETIRED -> laneHeight - 1;
      case WAIT -> Math.min(laneHeight * 0.8, MIN_LABELED_HEIGHT);
      default -> laneHeight * 0.76;
    };
  }

  private NavigableMap<Double, List<Marker>> groupMarkersByX(Lane lane) {
    var markers = new ArrayList<Marker>();
    for (Mark mark : lane.marks()) {
      if (mark.style.isMarker() || getSpan(mark).width() == 0) {
        MarkStyle style = mark.style.isMarker() ? mark.style : MarkStyle.INSTANT;
        markers.add(new Marker(axis.toX(mark.start), style, mark.line, formatTooltip(mark)));
      }
      Mark.End end = mark.end;
      if (end != null && end.markerStyle() != null) {
        markers.add(
            new Marker(axis.toX(end.position()), end.markerStyle(), end.line(), end.tooltip()));
      }
    }
    return markers.stream().collect(groupingBy(Marker::x, TreeMap::new, toList()));
  }

  /** Merges coincident markers into one shape, in descending order of severity. */
  private static Shape mergeMarkers(List<Marker> markers, double centerY, double height) {
    var sorted = markers.stream().sorted(Comparator.comparing(Marker::style).reversed()).toList();
    String tooltip =
        sorted.stream().limit(MAX_TOOLTIPS_PER_MARKER).map(Marker::tooltip).collect(joining("\n"));
    int omittedCount = sorted.size() - MAX_TOOLTIPS_PER_MARKER;
    String suffix = omittedCount > 0 ? "\n… and " + omittedCount + " more" : "";
    Marker primary = sorted.getFirst();
    return new Shape(
        primary.style, primary.x, 0, centerY, height, false, primary.line, tooltip + suffix);
  }

  private Span getSpan(Mark bar) {
    double x = axis.toX(bar.start);
    return new Span(x, axis.getEndX(bar) - x);
  }

  /** Returns the widest part of {@code bar} that contains no marker. */
  private Span findWidestGap(Span bar, NavigableMap<Double, List<Marker>> markers) {
    // The projected part is faded, so it gets the label only if it is at least 3/4 of the bar.
    double elapsedWidth = axis.getEndX() - bar.x();
    double end = bar.x() + Math.min(bar.width(), elapsedWidth > bar.width() / 4 ? elapsedWidth : 1);
    var boundaries = new ArrayList<>(markers.subMap(bar.x(), end).keySet());
    boundaries.add(end);
    Span widest = new Span(bar.x(), 0);
    double from = bar.x();
    for (double boundary : boundaries) {
      widest = boundary - from > widest.width() ? new Span(from, boundary - from) : widest;
      from = boundary;
    }
    return widest;
  }

  private String formatBarLabel(Mark bar, Lane lane) {
    if (bar.style == MarkStyle.WAIT && !lane.name().isEmpty()) {
      boolean isOpen = bar.end == null && axis.getDuration(bar) > 0;
      return isOpen ? formatWaitSuffix(bar).strip() : "waits" + formatWaitSuffix(bar);
    }
    return Messages.truncateText(bar.subject, MAX_NAME_LENGTH);
  }

  /** Returns a space and the duration of {@code wait}, or an empty string if it is 0. */
  private String formatWaitSuffix(Mark wait) {
    long duration = axis.getDuration(wait);
    if (duration == 0) {
      return "";
    }
    return " " + Durations.formatDuration(duration) + (wait.end == null ? " so far" : "");
  }

  private String formatTooltip(Mark mark) {
    String summary =
        mark.style == MarkStyle.WAIT ? mark.subject + " waits" + formatWaitSuffix(mark) + "\n" : "";
    return summary + mark.tooltip + (mark.end == null ? "" : "\n" + mark.end.tooltip());
  }

  private void addLabelIfFits(Label label) {
    if (label.minWidth() <= maxZoom * BASE_WIDTH) {
      labels.add(label);
    }
  }
}
