package dev.nextup.pool;

import static net.jqwik.api.Arbitraries.integers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.CallRecorder;
import dev.nextup.VerdictCoverage;
import dev.nextup.rules.Priority;
import dev.nextup.rules.Rule;
import dev.nextup.rules.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;

/** Applies random events to {@link WorkerPool} and to {@link NaivePool}, and compares them. */
class WorkerPoolPropertyTest {
  private static final List<String> JOBS = IntStream.range(0, 12).mapToObj(i -> "j" + i).toList();

  private record Settings(int workers, int queueLimit, int attempts) {}

  private static final class Fixture {
    final Settings settings;
    final CallRecorder actualCalls = new CallRecorder();
    final CallRecorder expectedCalls = new CallRecorder();
    final Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    final NaivePool expected;
    WorkerPool<String> actual;

    Fixture(Settings settings) {
      this.settings = settings;
      actual =
          new WorkerPool<>(
              settings.workers,
              settings.queueLimit,
              settings.attempts,
              actualCalls.createListener(PoolListener.class));
      expected =
          new NaivePool(
              settings.workers,
              settings.queueLimit,
              settings.attempts,
              expectedCalls.createListener(PoolListener.class));
    }

    void assertStatesMatch() {
      assertThat(actualCalls.drainCalls()).isEqualTo(expectedCalls.drainCalls());
      assertThat(actual.getRunning())
          .containsExactlyElementsOf(expected.active.stream().map(Run::job).toList());
      assertThat(actual.getWaiting()).containsExactlyElementsOf(expected.waiting);
      assertThat(List.of(actual.getRunningCount(), actual.getWaitingCount(), actual.getLastToken()))
          .isEqualTo(List.of(expected.active.size(), expected.waiting.size(), expected.lastToken));
      assertThat(
              JOBS.stream()
                  .map(
                      job ->
                          List.of(
                              actual.getToken(job), actual.isWaiting(job), actual.getPriority(job)))
                  .toList())
          .isEqualTo(
              JOBS.stream()
                  .map(
                      job ->
                          List.of(
                              expected.getToken(job),
                              expected.waiting.contains(job),
                              expected.getPriority(job)))
                  .toList());
      assertThat(actual.getWorkerCount()).isEqualTo(expected.workerCount);
      assertThat(actual.getIdleCount())
          .isEqualTo(IntStream.range(expected.active.size(), expected.workerCount).count());
      assertThat(actual.getWaitingCount() == 0 || actual.getIdleCount() == 0)
          .as("no worker is idle while a job waits")
          .isTrue();
    }

    @Override
    public String toString() {
      return settings.toString();
    }
  }

  @Property(seed = "1", tries = 300)
  void verdictsCallbacksAndStateMatchNaiveModel(
      @ForAll("createChains") ActionChain<Fixture> chain) {
    VerdictCoverage.recordVerdicts(
        chain.withInvariant(Fixture::assertStatesMatch).run().verdicts, Rule::isPoolRule);
  }

  @Provide
  Arbitrary<ActionChain<Fixture>> createChains() {
    return Combinators.combine(
            integers().between(1, 5), integers().between(0, 7), integers().between(1, 3))
        .as(Settings::new)
        .flatMap(WorkerPoolPropertyTest::createChain);
  }

  private static Arbitrary<ActionChain<Fixture>> createChain(Settings settings) {
    Arbitrary<String> jobs = Arbitraries.of(JOBS);
    Arbitrary<Integer> tokenOffsets = Arbitraries.of(0, 0, 0, -1);
    return ActionChain.startWith(() -> new Fixture(settings))
        .withAction(
            10,
            toAction(
                Combinators.combine(jobs, Arbitraries.of(0, 0, 1, 2, Priority.MAX))
                    .as(WorkerPoolPropertyTest::compareSubmit)))
        .withAction(
            6,
            toAction(
                Combinators.combine(jobs, tokenOffsets).as(WorkerPoolPropertyTest::compareFail)))
        .withAction(
            2, toAction(integers().between(0, 5).map(WorkerPoolPropertyTest::compareResize)))
        .withAction(3, toAction(jobs.map(WorkerPoolPropertyTest::comparePosition)))
        .withAction(
            4,
            toAction(
                Combinators.combine(jobs, tokenOffsets)
                    .as(WorkerPoolPropertyTest::compareComplete)))
        .withAction(
            4,
            toAction(
                jobs.map(
                    job ->
                        compareEvent(
                            "cancel " + job,
                            pool -> pool.cancel(job),
                            model -> model.cancelJob(job)))))
        .withAction(
            1, Action.just(Transformer.mutate("copy", WorkerPoolPropertyTest::replaceWithCopy)))
        .withMaxTransformations(150);
  }

  private static Transformer<Fixture> compareSubmit(String job, int priority) {
    return compareEvent(
        "submit " + job + " priority " + priority,
        pool -> pool.submit(job, priority),
        model -> model.submitJob(job, priority));
  }

  private static Transformer<Fixture> compareFail(String job, int tokenOffset) {
    return compareEvent(
        "fail " + job + " with token offset " + tokenOffset,
        pool -> pool.fail(job, pool.getToken(job) + tokenOffset),
        model -> model.failJob(job, model.getToken(job) + tokenOffset));
  }

  private static Transformer<Fixture> compareResize(int workers) {
    return compareEvent(
        "resize " + workers, pool -> pool.resize(workers), model -> model.resizePool(workers));
  }

  /** An action rather than an invariant, so that the waiting list is often only partly indexed. */
  private static Transformer<Fixture> comparePosition(String job) {
    return Transformer.mutate(
        "get the position of " + job,
        fixture ->
            assertThat(fixture.actual.getPosition(job))
                .isEqualTo(fixture.expected.waiting.indexOf(job) + 1));
  }

  private static Transformer<Fixture> compareComplete(String job, int tokenOffset) {
    return compareEvent(
        "complete " + job + " with token offset " + tokenOffset,
        pool -> pool.complete(job, pool.getToken(job) + tokenOffset),
        model -> model.completeJob(job, model.getToken(job) + tokenOffset));
  }

  /** Also mutates the original, which must not affect the copy. */
  private static void replaceWithCopy(Fixture fixture) {
    WorkerPool<String> original = fixture.actual;
    fixture.actual = original.createCopy(fixture.actualCalls.createListener(PoolListener.class));
    JOBS.forEach(original::cancel);
    fixture.actualCalls.drainCalls();
  }

  private static Transformer<Fixture> compareEvent(
      String description,
      Function<WorkerPool<String>, Verdict> poolEvent,
      Function<NaivePool, Verdict> modelEvent) {
    return Transformer.mutate(
        description,
        fixture -> {
          Verdict verdict = poolEvent.apply(fixture.actual);
          assertThat(verdict).isEqualTo(modelEvent.apply(fixture.expected));
          fixture.verdicts.add(verdict);
        });
  }

  private static Action.Independent<Fixture> toAction(
      Arbitrary<Transformer<Fixture>> transformers) {
    return () -> transformers;
  }
}
