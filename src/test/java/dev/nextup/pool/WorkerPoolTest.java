package dev.nextup.pool;

import static dev.nextup.pool.Scheduler.scheduleWorkers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerPoolTest {
  private static final int MAX_EVENT_COUNT = 16;

  /**
   * Up to job renaming, a state is its running tokens, waiting count and last token. Visits every
   * state that 15 events can reach, and applies every distinguishable event to each.
   */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void exhaustiveSearchMatchesNaiveModel(int workers) {
    for (int queueLimit = 0; queueLimit <= 3; queueLimit++) {
      var visited = new HashSet<String>();
      var frontier = new ArrayDeque<List<Event>>(List.of(List.of()));
      while (!frontier.isEmpty()) {
        List<Event> path = frontier.remove();
        for (Event next :
            generateNextEvents(NaivePool.computeSnapshots(workers, queueLimit, path))) {
          List<Event> extendedPath = Stream.concat(path.stream(), Stream.of(next)).toList();
          List<Snapshot> snapshots = scheduleWorkers(workers, queueLimit, extendedPath);
          if (!snapshots.equals(NaivePool.computeSnapshots(workers, queueLimit, extendedPath))) {
            throw new AssertionError(
                workers + " workers, queueLimit " + queueLimit + ": " + extendedPath);
          }
          if (extendedPath.size() < MAX_EVENT_COUNT
              && visited.add(formatCanonicalState(snapshots))) {
            frontier.add(extendedPath);
          }
        }
      }
      assertThat(visited).hasSizeGreaterThanOrEqualTo(MAX_EVENT_COUNT);
    }
  }

  private static List<Event> generateNextEvents(List<Snapshot> history) {
    var jobs = new ArrayList<String>();
    if (!history.isEmpty()) {
      history.getLast().active().forEach(run -> jobs.add(run.job()));
      jobs.addAll(history.getLast().waiting());
    }
    // The first unused id is often a reused id; the second id is always new.
    jobs.add(
        IntStream.range(0, 9)
            .mapToObj(i -> "j" + i)
            .filter(job -> !jobs.contains(job))
            .findFirst()
            .orElseThrow());
    jobs.add("new" + history.size());
    var events = new ArrayList<Event>();
    for (String job : jobs) {
      events.add(new Event("submit", job, 0));
      events.add(new Event("cancel", job, 0));
      IntStream.rangeClosed(0, getLastToken(history) + 1)
          .forEach(token -> events.add(new Event("complete", job, token)));
    }
    return events;
  }

  private static String formatCanonicalState(List<Snapshot> history) {
    Snapshot last = history.getLast();
    return last.active().stream().map(Run::token).toList()
        + " "
        + last.waiting().size()
        + " "
        + getLastToken(history);
  }

  private static int getLastToken(List<Snapshot> history) {
    return history.stream()
        .flatMap(snapshot -> snapshot.active().stream())
        .mapToInt(Run::token)
        .max()
        .orElse(0);
  }

  @Test
  void snapshotsAreImmutableAndCallsAreIndependent() {
    var events =
        List.of(
            new Event("submit", "a", 0), new Event("submit", "b", 0), new Event("cancel", "a", 0));
    List<Snapshot> snapshots = scheduleWorkers(1, 1, events);

    assertThat(snapshots.getFirst())
        .isEqualTo(new Snapshot(true, List.of(new Run("a", 1)), List.of()));
    assertThat(snapshots.get(1).waiting()).containsExactly("b").isUnmodifiable();
    assertThat(scheduleWorkers(1, 1, events)).isEqualTo(snapshots);
    assertThat(scheduleWorkers(1, 0, List.of())).isEmpty();
  }

  @Test
  void outOfRangePolicyErrorsNameValueAndRange() {
    var pool = new WorkerPool<String>(1, 1, new PoolListener<>() {});

    assertThatThrownBy(() -> pool.submit("a", 1_000_001))
        .hasMessage("priority must be from 0 to 1000000, not 1000001");
    assertThatThrownBy(() -> pool.resize(-1))
        .hasMessage("workers must be from 0 to 1000000, not -1");
    assertThatThrownBy(() -> new WorkerPool<String>(1, 1, 0, new PoolListener<>() {}))
        .hasMessage("attempts must be from 1 to 1000000, not 0");
    assertThat(pool.getIdleCount()).isOne();
  }

  @Test
  void waitsCallbackWithRuleDelegatesToTwoArgumentOverload() {
    var positions = new ArrayList<Integer>();
    var listener =
        new PoolListener<String>() {
          @Override
          public void waits(String job, int position) {
            positions.add(position);
          }
        };
    var pool = new WorkerPool<>(1, 2, listener);
    List.of("a", "b", "c").forEach(pool::submit);

    assertThat(positions).containsExactly(1, 2);
  }

  @Test
  void rejectsUnknownKindAndOutOfRangeSettings() {
    var events = List.of(new Event("submit", "a", 0), new Event("Submit", "b", 0));

    assertThatThrownBy(() -> scheduleWorkers(1, 0, events))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("event 2", "\"Submit\"");
    assertThatThrownBy(() -> scheduleWorkers(0, 0, List.of()))
        .hasMessage("workers must be at least 1, not 0");
    assertThatThrownBy(() -> scheduleWorkers(1, -1, List.of()))
        .hasMessage("queueLimit must be at least 0, not -1");
  }
}
