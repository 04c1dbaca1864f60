package dev.nextup;

import static dev.nextup.rules.Millis.HOUR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.holds.Device;
import dev.nextup.holds.HoldListener;
import dev.nextup.holds.HoldQueue;
import dev.nextup.holds.Terms;
import dev.nextup.pool.PoolListener;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.StateKey;
import dev.nextup.rules.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Searches each engine's states breadth first, and checks that equal keys are a bisimulation. */
class StateKeyTest {
  private static final int MAX_VISIT_COUNT = 8000;

  private record Transition(Object result, List<String> calls, StateKey nextKey) {}

  private final CallRecorder recorder = new CallRecorder();

  @Test
  void poolsWithEqualKeysHaveEqualTransitions() {
    var events = new ArrayList<Function<WorkerPool<String>, Object>>();
    for (String job : List.of("a", "b", "c")) {
      events.add(pool -> pool.submit(job));
      events.add(pool -> pool.submit(job, 1));
      events.add(pool -> pool.fail(job, pool.getToken(job)));
      events.add(pool -> pool.cancel(job));
    }
    List.of(0, 2).forEach(workers -> events.add(pool -> pool.resize(workers)));
    PoolListener<String> listener = recorder.createListener(PoolListener.class);

    assertBisimulation(
        new WorkerPool<>(1, 2, 2, listener),
        pool -> pool.createCopy(listener),
        pool ->
            new StateKey(
                List.of(
                    pool.getLastToken(),
                    pool.getWorkerCount(),
                    Stream.of("a", "b", "c").map(pool::toStateKey).toList())),
        events);
  }

  @Test
  void holdQueuesWithEqualKeysHaveEqualTransitionsOnRequests() {
    var events = new ArrayList<Function<HoldQueue<String>, Object>>();
    for (String person : List.of("ana", "ben")) {
      events.add(queue -> queue.request(person, "pixel"));
      events.add(queue -> queue.request(person, "pixel", 1));
      events.add(queue -> queue.suspend(person, "pixel"));
      events.add(queue -> queue.withdraw(person, "pixel"));
    }
    assertHoldQueueBisimulation(events);
  }

  @Test
  void holdQueuesWithEqualKeysHaveEqualTransitionsOnLoans() {
    assertHoldQueueBisimulation(
        List.of(
            queue -> List.of(queue.request("ana", "pixel"), queue.claim("ana", "pixel")),
            queue -> queue.renewLoan("ana", "pixel"),
            queue -> queue.returnLoan("ana", "pixel")));
  }

  @Test
  void orderOfIndependentEventsDoesNotChangeKey() {
    var first = new HoldQueue<String>(Terms.DEFAULT, new HoldListener<>() {});
    var second = new HoldQueue<String>(Terms.DEFAULT, new HoldListener<>() {});
    first.request("ana", "pixel");
    first.request("ben", "pixel", 1);
    first.request("cy", "ipad");
    second.request("cy", "ipad");
    second.request("dee", "mac");
    second.withdraw("dee", "mac");
    second.request("ben", "pixel", 1);
    second.request("ana", "pixel");

    assertThat(combineKeys(first)).isEqualTo(combineKeys(second));
  }

  private static StateKey combineKeys(HoldQueue<String> queue) {
    return new StateKey(
        List.of(
            queue.getTime(),
            queue.isInitialState(),
            Stream.of("ana", "ben", "dee")
                .map(person -> queue.toStateKey(person, "pixel"))
                .toList(),
            Stream.of("dev1", "dev2").map(queue::toStateKey).toList()));
  }

  private void assertHoldQueueBisimulation(List<Function<HoldQueue<String>, Object>> personEvents) {
    var events = new ArrayList<>(personEvents);
    for (String id : List.of("dev1", "dev2")) {
      events.add(queue -> toggleService(queue, new Device(id, "pixel")));
    }
    events.add(
        queue -> {
          queue.advanceTo(queue.getTime() + HOUR);
          return queue.getTime();
        });
    Terms terms = Terms.DEFAULT.withLoansDueAfter(HOUR).withRenewals(1);
    HoldListener<String> listener = recorder.createListener(HoldListener.class);

    assertBisimulation(
        new HoldQueue<>(terms, listener),
        queue -> queue.createCopy(terms, listener),
        StateKeyTest::combineKeys,
        events);
  }

  private static Verdict toggleService(HoldQueue<String> queue, Device device) {
    return queue.isInService(device.id())
        ? queue.retire(device.id())
        : queue.stock(List.of(device));
  }

  private <E> void assertBisimulation(
      E initial,
      UnaryOperator<E> copyEngine,
      Function<E, StateKey> toKey,
      List<Function<E, Object>> events) {
    var transitionsByKey = new HashMap<StateKey, List<Transition>>();
    var frontier = new ArrayDeque<>(List.of(initial));
    int mergeCount = 0;
    for (int visit = 0; visit < MAX_VISIT_COUNT; visit++) {
      E engine = frontier.remove();
      var successors = new ArrayList<E>();
      var transitions = new ArrayList<Transition>();
      for (Function<E, Object> event : events) {
        E next = copyEngine.apply(engine);
        Object result = event.apply(next);
        List<String> calls = recorder.drainCalls();
        transitions.add(new Transition(result, calls, toKey.apply(next)));
        if (!(result instanceof Verdict verdict) || verdict.accepted()) {
          successors.add(next);
        }
      }
      List<Transition> expected = transitionsByKey.putIfAbsent(toKey.apply(engine), transitions);
      if (expected == null) {
        frontier.addAll(successors);
      } else {
        assertThat(transitions).isEqualTo(expected);
        mergeCount++;
      }
    }
    assertThat(mergeCount).isGreaterThan(MAX_VISIT_COUNT / 10);
  }
}
