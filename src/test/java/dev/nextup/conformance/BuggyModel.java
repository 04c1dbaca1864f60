package dev.nextup.conformance;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Terms;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineDriver;
import dev.nextup.model.EngineResult;
import dev.nextup.protocol.TimedCommand;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The engines behind a lock, with hooks at which a {@link ModelBug} alters input or output. */
final class BuggyModel implements SystemDriver {
  private static final long RACE_WINDOW_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

  UnaryOperator<EngineConfig> configMapper = config -> config;
  BiConsumer<StateSnapshot, StateSnapshot.Builder> stateMapper = (state, builder) -> {};

  /** The verb whose verdict is computed 1 ms before the command is executed, outside the lock. */
  @Nullable Verb racyVerb;

  private UnaryOperator<Command> commandMapper = command -> command;
  private UnaryOperator<EventResult> resultMapper = result -> result;
  private final EngineDriver engines = new EngineDriver(EngineConfig.DEFAULT);
  private final Set<String> models = new HashSet<>();

  void replaceTerms(UnaryOperator<Terms> mapper) {
    configMapper = config -> config.withTerms(mapper.apply(config.terms()));
  }

  /** Reports {@code reason} as {@code replacement}, or as an acceptance if that is null. */
  void replaceReason(String reason, @Nullable String replacement) {
    EventResult reported =
        replacement == null ? EventResult.ACCEPTED : EventResult.reject(replacement);
    resultMapper = result -> reason.equals(result.reason()) ? reported : result;
  }

  void replaceCommands(Verb verb, UnaryOperator<Command> mapper) {
    commandMapper = command -> command.verb() == verb ? mapper.apply(command) : command;
  }

  void replacePriorities(Verb verb, IntUnaryOperator mapper) {
    replaceCommands(
        verb,
        command -> {
          var event = new TimedCommand(0, command);
          return event.withPriority(mapper.applyAsInt(event.getPriority())).command();
        });
  }

  /** Accepts, but does not execute, each command that would have an effect of {@code kind}. */
  void ignoreCommands(Verb verb, Effect.Kind kind) {
    replaceCommands(
        verb,
        command ->
            predictResult(command).effects().stream().map(Effect::kind).anyMatch(kind::equals)
                ? TimedCommand.ofWait(0).command()
                : command);
  }

  @Override
  public Set<Capability> getCapabilities() {
    return Capability.getAll();
  }

  @Override
  public synchronized void reset(EngineConfig config) {
    engines.reset(configMapper.apply(config));
    models.clear();
  }

  @Override
  public synchronized void advanceTo(long time) {
    engines.advanceTo(time);
  }

  @Override
  public EventResult apply(Command command) {
    if (command.verb() != racyVerb) {
      return executeCommand(command);
    }
    EventResult checked = predictResult(command);
    if (checked.accepted()) {
      LockSupport.parkNanos(RACE_WINDOW_NANOS);
      executeCommand(command);
    }
    return checked;
  }

  private synchronized EngineResult predictResult(Command command) {
    return engines.createCopy().apply(command);
  }

  private synchronized EventResult executeCommand(Command command) {
    if (command instanceof Command.OfPerson ofPerson) {
      models.add(ofPerson.model());
    }
    return resultMapper.apply(engines.apply(commandMapper.apply(command)));
  }

  @Override
  public synchronized StateView readState() {
    StateSnapshot state =
        StateSnapshot.copyOf(engines.readState(), EnumSet.allOf(StateField.class), models);
    StateSnapshot.Builder builder =
        StateSnapshot.builder()
            .setActive(state.getActive())
            .setWaiting(state.getWaiting())
            .setEnded(state.getEnded())
            .setQueues(state.getQueues())
            .setOffers(state.getOffers())
            .setShelf(state.getShelf())
            .setRetired(state.getRetired())
            .setBorrowed(state.getBorrowed())
            .setLoans(state.getLoans())
            .setLapsed(state.getLapsed())
            .setSuspended(state.getSuspended());
    stateMapper.accept(state, builder);
    return builder.build();
  }
}
