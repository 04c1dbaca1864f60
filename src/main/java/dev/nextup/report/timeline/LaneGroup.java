package dev.nextup.report.timeline;

import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** The lanes under one heading: the workers, one model's devices, or a queue. */
final class LaneGroup {
  /** The type of entity that each lane represents. */
  enum Kind {
    WORKERS,
    DEVICES,
    QUEUE,
    ANNOTATIONS
  }

  /** The marks of one row. {@code name} is empty for a row shared by several queue entries. */
  record Lane(String name, List<Mark> marks) {}

  /** Idle lanes are drawn only up to this total lane count. */
  private static final int MAX_LANES_WITH_IDLE = 50;

  private static final int MAX_NAMED_QUEUE_LANES = 16;

  final Kind kind;
  private final String title;
  private final Map<String, List<Mark>> marksByName = new LinkedHashMap<>();
  private final List<Mark> marks = new ArrayList<>();
  private int resourceCount;

  LaneGroup(Kind kind, String title) {
    this.kind = kind;
    this.title = title;
  }

  void addWorkers(int workerCount) {
    resourceCount += workerCount;
  }

  void addDevice(String device) {
    if (++resourceCount <= MAX_LANES_WITH_IDLE) {
      marksByName.put(device, new ArrayList<>());
    }
  }

  boolean hasLane(String name) {
    return marksByName.containsKey(name);
  }

  Mark addMark(String lane, Mark mark) {
    marksByName.computeIfAbsent(lane, name -> new ArrayList<>()).add(mark);
    marks.add(mark);
    return mark;
  }

  List<Mark> getMarks() {
    return marks;
  }

  /** Returns the title, with the number of workers or devices beyond {@code laneCount}. */
  String formatHeading(int laneCount) {
    String noun = kind == Kind.WORKERS ? "idle worker" : "idle device";
    return resourceCount > laneCount
        ? title + " (" + Messages.formatCount(resourceCount - laneCount, noun) + " not drawn)"
        : title;
  }

  List<Lane> createLanes() {
    var lanes = new ArrayList<Lane>();
    if (kind == Kind.WORKERS) {
      List<List<Mark>> rows = packIntoRows(marks);
      int laneCount = Math.max(rows.size(), Math.min(resourceCount, MAX_LANES_WITH_IDLE));
      for (int i = 0; i < laneCount; i++) {
        lanes.add(new Lane("worker " + (i + 1), i < rows.size() ? rows.get(i) : List.of()));
      }
    } else if (kind == Kind.QUEUE && marksByName.size() > MAX_NAMED_QUEUE_LANES) {
      packIntoRows(marks.stream().filter(mark -> mark.style == MarkStyle.WAIT).toList())
          .forEach(row -> lanes.add(new Lane("", row)));
      List<Mark> markers = marks.stream().filter(mark -> mark.style != MarkStyle.WAIT).toList();
      if (!markers.isEmpty()) {
        lanes.add(
            new Lane(
                markers.stream().allMatch(mark -> mark.style == MarkStyle.REJECTION)
                    ? "refused"
                    : "other events",
                markers));
      }
    } else {
      marksByName.forEach((name, laneMarks) -> lanes.add(new Lane(name, laneMarks)));
    }
    return lanes;
  }

  /** Assigns each bar, in start order, to the first row that is free at its start. */
  private static List<List<Mark>> packIntoRows(List<Mark> bars) {
    record OccupiedRow(TimelinePosition end, int row) {}
    var rows = new ArrayList<List<Mark>>();
    var occupiedRows = new PriorityQueue<>(Comparator.comparing(OccupiedRow::end));
    var freeRows = new PriorityQueue<Integer>();
    for (Mark bar : bars) {
      while (!occupiedRows.isEmpty() && occupiedRows.element().end.compareTo(bar.start) <= 0) {
        freeRows.add(occupiedRows.remove().row);
      }
      if (freeRows.isEmpty()) {
        freeRows.add(rows.size());
        rows.add(new ArrayList<>());
      }
      int row = freeRows.remove();
      rows.get(row).add(bar);
      if (bar.end != null) {
        occupiedRows.add(new OccupiedRow(bar.end.position(), row));
      }
    }
    return rows;
  }
}
