package dev.nextup.conformance;

import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.conformance.generator.NameKind;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.Verb;
import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import dev.nextup.model.Effect;
import dev.nextup.rules.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Bugs that only a driver can expose, seeded between the driver interface and the engines. */
@SuppressWarnings("ImmutableEnumChecker") // The injectors are stateless.
public enum ModelBug implements SeededBug {
  FULL_REPORTED_AS_DUPLICATE(2, Rule.P3, driver -> driver.replaceReason("full", "duplicate")),
  STALE_TOKEN_REPORTED_AS_NOT_RUNNING(
      2, Rule.P8, driver -> driver.replaceReason("stale-token", "not-running")),
  ALREADY_OFFERED_REPORTED_AS_QUEUED(
      2, Rule.H1, driver -> driver.replaceReason("already-offered", "already-queued")),
  REJECTED_CLAIM_REPORTED_AS_ACCEPTED(1, Rule.H3, driver -> driver.replaceReason("no-offer", null)),
  QUEUE_POSITIONS_REVERSED(
      2,
      Rule.H1,
      driver ->
          driver.stateMapper =
              (state, builder) -> {
                var queues = new HashMap<>(state.getQueues());
                queues.replaceAll((model, queue) -> queue.reversed());
                builder.setQueues(queues);
              }),
  OFFER_DEADLINE_REPORTED_LATE(
      1,
      Rule.H2,
      driver ->
          driver.stateMapper =
              (state, builder) -> builder.setOffers(delayTimes(state.getOffers()))),
  DUE_TIME_REPORTED_LATE(
      2,
      Rule.H5,
      driver ->
          driver.stateMapper =
              (state, builder) -> builder.setBorrowed(delayTimes(state.getBorrowed()))),
  LAPSE_NOT_REPORTED(
      2, Rule.H4, driver -> driver.stateMapper = (state, builder) -> builder.setLapsed(List.of())),
  RETURN_IGNORES_NAMED_DEVICE(
      3,
      Rule.H7,
      driver ->
          driver.replaceCommands(
              Verb.RETURN,
              command -> {
                var ofPerson = (Command.OfPerson) command;
                return new Command.OfPerson(Verb.RETURN, ofPerson.person(), ofPerson.model());
              })),
  WITHDRAWAL_KEEPS_OFFER(
      2, Rule.H8, driver -> driver.ignoreCommands(Verb.WITHDRAW, Effect.HoldKind.DECLINED)),
  LATER_STOCK_SKIPS_QUEUE(
      2, Rule.H9, driver -> driver.ignoreCommands(Verb.STOCK, Effect.HoldKind.OFFERED)),
  RETIREMENT_KEEPS_OFFER(
      2, Rule.H10, driver -> driver.ignoreCommands(Verb.RETIRE, Effect.HoldKind.TAKEN_BACK)),
  OPENING_HOURS_IGNORED(
      1, Rule.H11, driver -> driver.replaceTerms(terms -> terms.withHours(OpeningHours.ALWAYS))),
  OPEN_ON_WEEKENDS(
      1,
      Rule.H11,
      driver ->
          driver.replaceTerms(
              terms ->
                  terms.withHours(
                      new OpeningHours(terms.hours().opens(), terms.hours().closes(), false)))),
  ALREADY_BORROWING_REPORTED_AS_ACCEPTED(
      3, Rule.H12, driver -> driver.replaceReason("already-borrowing", null)),

  JOB_PRIORITY_IGNORED(3, Rule.P10, driver -> driver.replacePriorities(Verb.SUBMIT, priority -> 0)),
  JOB_PRIORITY_IS_BOOLEAN(
      3, Rule.P10, driver -> driver.replacePriorities(Verb.SUBMIT, Integer::signum)),
  ONE_ATTEMPT_TOO_MANY(
      2,
      Rule.P11,
      driver -> driver.configMapper = config -> config.withAttempts(config.attempts() + 1)),
  AT_MOST_TWO_ATTEMPTS(
      3,
      Rule.P11,
      driver ->
          driver.configMapper = config -> config.withAttempts(Math.min(config.attempts(), 2))),
  RESIZE_KEEPS_ONE_WORKER(
      2,
      Rule.P12,
      driver ->
          driver.replaceCommands(
              Verb.RESIZE,
              command -> new Command.Resize(Math.max(1, ((Command.Resize) command).workers())))),
  RENEWAL_LIMIT_IGNORED(
      3, Rule.H13, driver -> driver.replaceTerms(terms -> terms.withRenewals(Terms.UNLIMITED))),
  RENEWAL_KEEPS_DUE_TIME(
      3, Rule.H13, driver -> driver.ignoreCommands(Verb.RENEW, Effect.HoldKind.RENEWED)),
  RENEWAL_IGNORES_QUEUE(4, Rule.H13, driver -> driver.replaceReason("others-waiting", null)),
  OVERDUE_LOAN_RETURNS_ITSELF(
      3,
      Rule.H14,
      driver -> driver.replaceTerms(terms -> terms.withLoanLength(terms.loanLength()))),
  RESUME_TAKES_NO_IDLE_DEVICE(
      4, Rule.H15, driver -> driver.ignoreCommands(Verb.RESUME, Effect.HoldKind.OFFERED)),
  LOAN_LIMIT_IGNORED(
      4, Rule.H16, driver -> driver.replaceTerms(terms -> terms.withLoanLimit(Terms.UNLIMITED))),
  MODEL_TERMS_IGNORED(
      1,
      Rule.H17,
      driver -> driver.replaceTerms(terms -> NameKind.withModelTerms(terms, Map.of()))),
  REQUEST_PRIORITY_IGNORED(
      2, Rule.H18, driver -> driver.replacePriorities(Verb.REQUEST, priority -> 0)),

  SUBMIT_CHECKS_THEN_ACTS(2, Rule.P1, driver -> driver.racyVerb = Verb.SUBMIT),
  COMPLETE_CHECKS_THEN_ACTS(3, Rule.P5, driver -> driver.racyVerb = Verb.COMPLETE),
  CLAIM_CHECKS_THEN_ACTS(3, Rule.H3, driver -> driver.racyVerb = Verb.CLAIM),
  REQUEST_CHECKS_THEN_ACTS(2, Rule.H1, driver -> driver.racyVerb = Verb.REQUEST);

  private final Minimum minimum;
  private final Consumer<BuggyModel> injector;

  ModelBug(int eventCount, Rule rule, Consumer<BuggyModel> injector) {
    minimum = new Minimum(eventCount, List.of(rule));
    this.injector = injector;
  }

  private static List<Assignment> delayTimes(List<Assignment> entries) {
    return entries.stream()
        .map(
            entry ->
                new Assignment(
                    entry.person(),
                    entry.device(),
                    entry.time() == null ? null : entry.time() + MINUTE))
        .toList();
  }

  /** Returns a thread-safe driver with every capability and no bug. */
  public static SystemDriver createCorrectDriver() {
    return new BuggyModel();
  }

  public boolean isRace() {
    return name().endsWith("CHECKS_THEN_ACTS");
  }

  @Override
  public EngineKind getEngine() {
    return minimum.rules().getFirst().isPoolRule() ? EngineKind.POOL : EngineKind.HOLDS;
  }

  @Override
  public Minimum getMinimum() {
    return minimum;
  }

  @Override
  public SystemDriver createDriver() {
    var driver = new BuggyModel();
    injector.accept(driver);
    return driver;
  }
}
