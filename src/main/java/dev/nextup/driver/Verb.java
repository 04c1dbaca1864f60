package dev.nextup.driver;

import dev.nextup.holds.HoldQueue;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Verdict;
import java.util.Locale;
import java.util.function.BiFunction;

/**
 * The verb table: each verb's operands, sentence form and engine call. Its keyword in the short
 * form and its name in the driver protocol are both the constant's name in lower case.
 */
@SuppressWarnings("ImmutableEnumChecker") // Engine calls are stateless.
public enum Verb implements Capability {
  SUBMIT(
      Operands.JOB,
      "is submitted",
      callPool((pool, command) -> pool.submit(command.job(), command.priority()))),
  COMPLETE(
      Operands.JOB_AND_TOKEN,
      "completes",
      callPool((pool, command) -> pool.complete(command.job(), command.resolveToken(pool)))),
  CANCEL(Operands.JOB, "is cancelled", callPool((pool, command) -> pool.cancel(command.job()))),
  STOCK(
      Operands.SUPPLIES,
      "is stocked",
      (pool, holds, command) -> holds.stock(((Command.Stock) command).getDevices())),
  REQUEST(
      Operands.PERSON_AND_MODEL,
      "requests",
      (pool, holds, command) -> {
        var request = (Command.OfPerson) command;
        return holds.request(request.person(), request.model(), request.priority());
      }),
  CLAIM(Operands.PERSON_AND_ITEM, "claims", callHolds(HoldQueue::claim, HoldQueue::claimDevice)),
  RETURN(
      Operands.PERSON_AND_ITEM,
      "returns",
      callHolds(HoldQueue::returnLoan, HoldQueue::returnDevice)),
  WITHDRAW(Operands.PERSON_AND_MODEL, "no longer wants", callHolds(HoldQueue::withdraw)),
  RETIRE(
      Operands.DEVICE,
      "is retired",
      (pool, holds, command) -> holds.retire(((Command.OfDevice) command).device())),
  RENEW(
      Operands.PERSON_AND_ITEM, "renews", callHolds(HoldQueue::renewLoan, HoldQueue::renewDevice)),
  SUSPEND(Operands.PERSON_AND_MODEL, "suspends the request for", callHolds(HoldQueue::suspend)),
  RESUME(Operands.PERSON_AND_MODEL, "resumes the request for", callHolds(HoldQueue::resume)),
  FAIL(
      Operands.JOB_AND_TOKEN,
      "fails",
      callPool((pool, command) -> pool.fail(command.job(), command.resolveToken(pool)))),
  RESIZE(
      Operands.WORKER_COUNT,
      "is resized to",
      (pool, holds, command) -> pool.resize(((Command.Resize) command).workers()));

  /** The operands of a verb, which determine its {@link Command} type and its engine. */
  public enum Operands {
    JOB(EngineKind.POOL),
    JOB_AND_TOKEN(EngineKind.POOL),
    WORKER_COUNT(EngineKind.POOL),
    PERSON_AND_MODEL(EngineKind.HOLDS),
    /** A person, and a model or a device. */
    PERSON_AND_ITEM(EngineKind.HOLDS),
    DEVICE(EngineKind.HOLDS),
    SUPPLIES(EngineKind.HOLDS);

    private final EngineKind engine;

    Operands(EngineKind engine) {
      this.engine = engine;
    }
  }

  private interface EngineCall {
    Verdict apply(WorkerPool<String> pool, HoldQueue<String> holds, Command command);
  }

  private interface PersonCall {
    Verdict apply(HoldQueue<String> holds, String person, String item);
  }

  private final String keyword = name().toLowerCase(Locale.ROOT);
  private final Operands operands;
  private final String predicate;
  private final EngineCall call;

  Verb(Operands operands, String predicate, EngineCall call) {
    this.operands = operands;
    this.predicate = predicate;
    this.call = call;
  }

  private static EngineCall callPool(BiFunction<WorkerPool<String>, Command.OfJob, Verdict> call) {
    return (pool, holds, command) -> call.apply(pool, (Command.OfJob) command);
  }

  private static EngineCall callHolds(PersonCall byModel) {
    return callHolds(byModel, byModel);
  }

  private static EngineCall callHolds(PersonCall byModel, PersonCall byDevice) {
    return (pool, holds, command) -> {
      var ofPerson = (Command.OfPerson) command;
      return (ofPerson.device() == null ? byModel : byDevice)
          .apply(holds, ofPerson.person(), ofPerson.getItem());
    };
  }

  /** Executes {@code command} on the engine that its verb belongs to. */
  public static Verdict executeCommand(
      Command command, WorkerPool<String> pool, HoldQueue<String> holds) {
    return command.verb().call.apply(pool, holds, command);
  }

  /** Returns the keyword in the short form, which is also the protocol name. */
  @Override
  public String getProtocolName() {
    return keyword;
  }

  public Operands getOperands() {
    return operands;
  }

  /** Returns the words that follow the subject in the sentence form, such as "is submitted". */
  public String getPredicate() {
    return predicate;
  }

  public boolean takesPriority() {
    return this == SUBMIT || this == REQUEST;
  }

  /** Returns whether this verb belongs to an optional rule. */
  public boolean isOptional() {
    return compareTo(RENEW) >= 0;
  }

  public EngineKind getEngine() {
    return operands.engine;
  }
}
