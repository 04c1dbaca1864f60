package dev.nextup.conformance.generator;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.JobStatus;
import dev.nextup.driver.StateView;
import dev.nextup.driver.StateView.ActiveJob;
import dev.nextup.driver.Verb;
import dev.nextup.model.Effect;
import dev.nextup.pool.WorkerPool;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Generates a pool case, selecting each event's operands from the reference model's state. */
public final class PoolCaseGenerator {
  public static final int CORE_MAX_EVENTS = 16;
  public static final int CORE_MAX_WORKERS = 3;
  public static final int CORE_MAX_QUEUE_LIMIT = 3;
  private static final int CORE_MAX_TOKEN = 1_000_000;

  /** How an event's job and token are selected. */
  private enum Target {
    ABSENT,
    RECENT,
    RUNNING,
    OLDEST_RUNNING,
    WAITING,
    EARLIER_RUN,
    SIMILAR_TOKEN,
    TOKEN_OF_OTHER_JOB;

    boolean requiresToken() {
      return compareTo(EARLIER_RUN) >= 0;
    }
  }

  private record Action(Verb verb, Target target) {}

  private static final Action SUBMIT_ABSENT = new Action(Verb.SUBMIT, Target.ABSENT);

  private final CaseDomain domain;
  private final RandomChoices random;
  private final List<String> jobs;
  private final CaseBuilder builder;
  private final List<String> usedJobs = new ArrayList<>();
  private final int capacity;

  private PoolCaseGenerator(
      CaseDomain domain, RandomChoices random, int workers, int queueLimit, int jobCount) {
    this.domain = domain;
    this.random = random;
    jobs = IdGenerator.generateIds(NameKind.JOB, jobCount, domain.isExtended(), random);
    EngineConfig config =
        new ConfigGenerator(domain, random).generatePoolConfig(workers, queueLimit);
    builder = new CaseBuilder(ConformanceCase.ofPool(workers, queueLimit).withConfig(config));
    capacity = (int) Math.min((long) config.workers() + config.queueLimit(), jobCount);
  }

  static ConformanceCase generateCase(CaseDomain domain, RandomChoices random) {
    if (!domain.isExtended()) {
      int eventCount = random.isOneIn(4) ? random.nextInt(5, CORE_MAX_EVENTS) : CORE_MAX_EVENTS;
      return generateCoreCase(domain, random, eventCount);
    }
    int workers = random.pickInt(1, 2, 3, 4, 5, 9, 17);
    int queueLimit = random.pickInt(0, 1, 4, 5, 9, 17, WorkerPool.UNLIMITED, WorkerPool.UNLIMITED);
    // 700 events produce tokens that overflow a byte.
    int eventCount = random.isOneIn(100) ? 700 : random.nextInt(CORE_MAX_EVENTS, 50);
    return new PoolCaseGenerator(domain, random, workers, queueLimit, random.nextInt(2, 40))
        .generateEvents(eventCount);
  }

  static ConformanceCase generateCoreCase(CaseDomain domain, RandomChoices random, int eventCount) {
    int workers = random.nextInt(1, CORE_MAX_WORKERS);
    int queueLimit = random.nextInt(0, CORE_MAX_QUEUE_LIMIT);
    int jobCount =
        random.isOneIn(4) ? CORE_MAX_EVENTS : random.nextInt(1, workers + queueLimit + 2);
    boolean isUnlimited = !domain.isBatchForm() && random.isOneIn(8);
    return new PoolCaseGenerator(
            domain, random, workers, isUnlimited ? WorkerPool.UNLIMITED : queueLimit, jobCount)
        .generateEvents(eventCount);
  }

  /** Keeps the occupancy near one level, often the capacity, where ring buffers wrap around. */
  private ConformanceCase generateEvents(int eventCount) {
    int targetOccupancy = random.isOneIn(2) ? capacity : random.nextInt(1, capacity);
    int refillWeight = random.pickInt(0, 2, 3, 3, 4);
    List<Action> allActions = listActions();
    List<Action> actions = random.assignRandomWeights(allActions);
    Target runningJob = random.isOneIn(3) ? Target.OLDEST_RUNNING : Target.RUNNING;
    List<Action> terminatingActions =
        allActions.stream()
            .filter(
                action ->
                    action.verb != Verb.SUBMIT
                        && action.verb != Verb.RESIZE
                        && action.target == runningJob)
            .toList();
    actions.addAll(
        Collections.nCopies(
            random.pickInt(1, 4, 60), random.pickOrDefault(terminatingActions, SUBMIT_ABSENT)));
    actions.addAll(Collections.nCopies(random.pickInt(1, 4), SUBMIT_ABSENT));
    while (builder.getEventCount() < eventCount) {
      int occupancy =
          builder.getState().getActive().size() + builder.getState().getWaiting().size();
      boolean isRefill = occupancy < targetOccupancy && random.nextInt(4) < refillWeight;
      // No later event depends on the last one, so it is drawn uniformly.
      boolean isLast = builder.getEventCount() == eventCount - 1;
      Action action =
          isRefill
              ? SUBMIT_ABSENT
              : random.pickOrDefault(isLast ? allActions : actions, SUBMIT_ABSENT);
      builder.addEvent(
          new TimedCommand(0, createCommand(action)).withPriority(domain.pickPriority(random)));
    }
    return builder.buildCase();
  }

  private List<Action> listActions() {
    return domain.listVerbs().stream()
        .flatMap(verb -> Stream.of(Target.values()).map(target -> new Action(verb, target)))
        .filter(action -> !action.target.requiresToken() || domain.acceptsToken(action.verb))
        .toList();
  }

  private Command createCommand(Action action) {
    if (action.verb.getOperands() == Verb.Operands.WORKER_COUNT) {
      return new Command.Resize(random.nextInt(0, CORE_MAX_WORKERS + 1));
    }
    ActiveJob operands = selectOperands(action.target);
    usedJobs.add(operands.job());
    return new Command.OfJob(
        action.verb, operands.job(), domain.acceptsToken(action.verb) ? operands.token() : null);
  }

  private ActiveJob selectOperands(Target target) {
    List<ActiveJob> active = List.copyOf(builder.getState().getActive());
    String randomJob = random.pickOne(jobs);
    ActiveJob run = random.pickOrDefault(active, new ActiveJob(randomJob, 0));
    return switch (target) {
      case ABSENT -> new ActiveJob(random.pickOrDefault(listAbsentJobs(), randomJob), null);
      case RECENT -> {
        List<String> recent = usedJobs.subList(Math.max(0, usedJobs.size() - 3), usedJobs.size());
        yield new ActiveJob(random.pickOrDefault(recent, randomJob), null);
      }
      case RUNNING -> random.isOneIn(2) ? run : new ActiveJob(run.job(), null);
      case OLDEST_RUNNING -> active.isEmpty() ? run : active.getFirst();
      case WAITING ->
          new ActiveJob(
              random.pickOrDefault(List.copyOf(builder.getState().getWaiting()), randomJob),
              random.nextInt(0, listStartedRuns().size() + 1));
      case EARLIER_RUN -> random.pickOrDefault(listStartedRuns(), run);
      case SIMILAR_TOKEN ->
          new ActiveJob(run.job(), pickSimilarToken(Objects.requireNonNull(run.token())));
      case TOKEN_OF_OTHER_JOB -> new ActiveJob(randomJob, run.token());
    };
  }

  /**
   * Returns a token that a loose, truncating or textual comparison could equate with {@code token}.
   */
  private int pickSimilarToken(int token) {
    int randomToken = random.nextInt(0, listStartedRuns().size() + 1);
    int congruent = token + random.pickInt(10, 256, 1000, 65_536);
    return random.pickInt(
        0,
        Math.max(0, token - 1),
        token + 1,
        randomToken,
        randomToken,
        token * 10,
        congruent,
        CORE_MAX_TOKEN);
  }

  private List<ActiveJob> listStartedRuns() {
    var runs = new ArrayList<ActiveJob>();
    for (Effect effect : builder.getEffects()) {
      if (effect instanceof Effect.OfRun run && run.kind() == Effect.RunKind.STARTED) {
        runs.add(new ActiveJob(run.job(), run.token()));
      }
    }
    return runs;
  }

  private List<String> listAbsentJobs() {
    StateView state = builder.getState();
    return jobs.stream()
        .filter(
            job ->
                !state.hasStatus(job, JobStatus.RUNNING)
                    && !state.hasStatus(job, JobStatus.WAITING))
        .toList();
  }
}
