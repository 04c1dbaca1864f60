package dev.nextup.conformance.batch;

import dev.nextup.conformance.ProgressReporter;
import dev.nextup.conformance.batch.Counterexample.Reproducibility;
import dev.nextup.conformance.generator.CaseDomain;
import dev.nextup.conformance.shrinker.CaseMutator;
import dev.nextup.conformance.shrinker.ListMutations;
import dev.nextup.conformance.shrinker.Shrinker;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.subprocess.Deadline;
import dev.nextup.text.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Starts processes of an implementation, and reduces a failure to a minimal counterexample. */
public final class BatchSystem {
  private static final int CONFIRMATION_RUNS = 4;

  final ProgressReporter progress;
  private final Supplier<Channel> channelFactory;
  private final long seed;

  BatchSystem(Supplier<Channel> channelFactory, long seed, ProgressReporter progress) {
    this.channelFactory = channelFactory;
    this.seed = seed;
    this.progress = progress;
  }

  /** Returns a system that runs {@code command}, with {@code timeoutMillis} per response. */
  public static BatchSystem of(
      String command, long timeoutMillis, long seed, ProgressReporter progress) {
    return new BatchSystem(() -> new SubprocessChannel(command, timeoutMillis), seed, progress);
  }

  PipelinedClient openClient() {
    return new PipelinedClient(channelFactory);
  }

  /** Reproduces and shrinks a failure that occurred at the end of {@code history}. */
  Counterexample buildCounterexample(CaseFailure failure, List<ConformanceCase> history) {
    var original = new Counterexample(List.of(), failure, Reproducibility.NOT_RETRIED);
    if (!failure.kind().isShrinkable()) {
      return original;
    }
    progress.showProgress("retrying the failed case in a new process");
    Optional<Counterexample> isolated = runInNewProcess(original.listCases());
    if (isolated.isPresent()) {
      return isolated.get().failure().kind().isShrinkable()
          ? shrinkInOneProcess(isolated.get())
          : isolated.get();
    }
    return Stream.of(
            history.subList(Math.max(0, history.size() - 2), history.size()),
            List.of(failure.testCase(), failure.testCase()),
            history)
        .flatMap(cases -> runInNewProcess(cases).stream())
        .findFirst()
        .map(this::shrinkInNewProcesses)
        .map(this::classifyLeak)
        .orElse(original.withReproducibility(Reproducibility.NONDETERMINISTIC));
  }

  private Counterexample shrinkInOneProcess(Counterexample original) {
    CaseFailure failure = original.failure();
    CaseFailure minimal;
    try (PipelinedClient client = openClient()) {
      // A failure with no response requires a process restart, so its search budget is smaller.
      var budget = new Shrinker.Budget(failure.kind().hasResponse() ? 12 : 0, 1000, 3);
      Shrinker.Oracle<CaseFailure> oracle =
          (candidates, filter) ->
              client.findFailure(
                  candidates, other -> other.kind() == failure.kind() && filter.test(other));
      CaseDomain domain = CaseDomain.ofBatchForm(failure.testCase().engine(), false);
      minimal = new Shrinker<>(oracle, domain, seed, budget, progress).shrinkFailure(failure);
    }
    for (int run = 0; run < CONFIRMATION_RUNS; run++) {
      Optional<Counterexample> confirmed = runInNewProcess(List.of(minimal.testCase()));
      if (confirmed.isPresent()) {
        return run == 0
            ? confirmed.get()
            : confirmed.get().withReproducibility(Reproducibility.NONDETERMINISTIC);
      }
    }
    // The minimal case failed only because of state left by earlier shrink candidates.
    return shrinkInNewProcesses(original);
  }

  /** Shrinks with a new process for each candidate, which is slow but unaffected by state leaks. */
  private Counterexample shrinkInNewProcesses(Counterexample original) {
    Deadline deadline = Deadline.ofTimeout(Shrinker.TIMEOUT_MILLIS);
    Counterexample best = original;
    var candidates = streamSimplerSequences(best.listCases()).iterator();
    while (!deadline.hasExpired() && candidates.hasNext()) {
      Optional<Counterexample> simpler = runInNewProcess(candidates.next());
      if (simpler.isPresent() && simpler.get().failure().kind() == original.failure().kind()) {
        best = simpler.get();
        candidates = streamSimplerSequences(best.listCases()).iterator();
        progress.showProgress(
            "shrinking: " + Messages.formatCount(best.listCases().size(), "case"));
      }
    }
    return best;
  }

  /** Removes preceding cases first, and then simplifies each case, longest first. */
  private static Stream<List<ConformanceCase>> streamSimplerSequences(List<ConformanceCase> cases) {
    return Stream.concat(
        ListMutations.removeEachSublist(cases.subList(0, cases.size() - 1))
            .map(preceding -> ListMutations.appendElement(preceding, cases.getLast())),
        ListMutations.streamIndexes(cases)
            .sorted(Comparator.comparing(index -> -cases.get(index).getEventCount()))
            .flatMap(
                index ->
                    CaseMutator.streamSimplerCases(
                            cases.get(index),
                            CaseDomain.ofBatchForm(cases.get(index).engine(), false))
                        .map(simpler -> ListMutations.replaceElement(cases, index, simpler))));
  }

  /**
   * Repeats the runs, because one nondeterministic failure can be misclassified as a state leak.
   */
  private Counterexample classifyLeak(Counterexample candidate) {
    if (candidate.reproducibility() == Reproducibility.NOT_RETRIED) {
      return candidate;
    }
    List<ConformanceCase> lastCase = List.of(candidate.failure().testCase());
    boolean isLeak =
        IntStream.range(0, CONFIRMATION_RUNS)
            .allMatch(
                run ->
                    runInNewProcess(lastCase).isEmpty()
                        && runInNewProcess(candidate.listCases()).isPresent());
    return candidate.withReproducibility(
        isLeak ? Reproducibility.STATE_LEAK : Reproducibility.NONDETERMINISTIC);
  }

  /** Returns the first failure of a new process that receives only {@code cases}. */
  private Optional<Counterexample> runInNewProcess(List<ConformanceCase> cases) {
    try (PipelinedClient client = openClient()) {
      Optional<CaseFailure> firstFailure = client.findFailure(cases.stream(), any -> true);
      List<ConformanceCase> history = client.getHistory();
      // An extra line shifts every later response, so it takes precedence over a mismatch.
      Optional<CaseFailure> extraOutput = client.finishProcess(/* checksExitCode= */ false);
      return extraOutput.isPresent()
          ? extraOutput.map(
              failure -> new Counterexample(List.of(), failure, Reproducibility.NOT_RETRIED))
          : firstFailure.map(
              failure ->
                  new Counterexample(
                      history.subList(0, history.size() - 1), failure, Reproducibility.CONFIRMED));
    }
  }
}
