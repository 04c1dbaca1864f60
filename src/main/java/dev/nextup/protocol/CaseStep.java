package dev.nextup.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** One event of a case or, if it has several lanes, a race. */
public record CaseStep(List<List<TimedCommand>> lanes) {
  /** Groups {@code events} into steps. A race with only one lane becomes sequential events. */
  public static List<CaseStep> groupEvents(List<TimedCommand> events) {
    var steps = new ArrayList<CaseStep>();
    for (int start = 0, end; start < events.size(); start = end) {
      TimedCommand first = events.get(start);
      end = start + 1;
      while (first.lane() > 0
          && end < events.size()
          && events.get(end).lane() > 0
          && events.get(end).time() == first.time()) {
        end++;
      }
      var lanes = new TreeMap<Integer, List<TimedCommand>>();
      events
          .subList(start, end)
          .forEach(
              event -> lanes.computeIfAbsent(event.lane(), lane -> new ArrayList<>()).add(event));
      if (lanes.size() > 1) {
        steps.add(new CaseStep(List.copyOf(lanes.values())));
      } else {
        events
            .subList(start, end)
            .forEach(event -> steps.add(new CaseStep(List.of(List.of(event.withLane(0))))));
      }
    }
    return steps;
  }

  public boolean isRace() {
    return lanes.size() > 1;
  }

  public TimedCommand getFirstEvent() {
    return lanes.getFirst().getFirst();
  }

  /** Returns the events lane by lane. */
  public List<TimedCommand> listEvents() {
    return lanes.stream().flatMap(List::stream).toList();
  }
}
