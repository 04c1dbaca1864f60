package dev.nextup.model;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.Verb;
import dev.nextup.model.EngineResult.Status;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Verdict;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The built-in engines as a {@link SystemDriver}. It is not thread-safe. */
public final class EngineDriver implements SystemDriver {
  private final EffectRecorder recorder = new EffectRecorder(this);
  private EngineConfig config;
  private EngineState state;

  public EngineDriver(EngineConfig config) {
    this.config = config;
    state = new EngineState(config, recorder);
  }

  private EngineDriver(EngineDriver original, EngineConfig config) {
    this.config = config;
    state = new EngineState(original.state, original.config, config, recorder);
  }

  /** Returns an independent driver in the same state. */
  public EngineDriver createCopy() {
    return createCopy(config);
  }

  /**
   * Returns a copy with {@code newConfig}, which may differ only for an engine with no event yet.
   */
  EngineDriver createCopy(EngineConfig newConfig) {
    return new EngineDriver(this, newConfig);
  }

  @Override
  public Set<Capability> getCapabilities() {
    return Capability.getAll();
  }

  @Override
  public void reset(EngineConfig newConfig) {
    config = newConfig;
    state = new EngineState(newConfig, recorder);
  }

  @Override
  public void advanceTo(long time) {
    advanceClock(time);
  }

  /** Moves the clock to {@code time}, and returns the lapses and returns that became due. */
  public List<Effect> advanceClock(long time) {
    state.holds.advanceTo(time);
    return drainEffects();
  }

  @Override
  public EngineResult apply(Command command) {
    Verdict verdict = Verb.executeCommand(command, state.pool, state.holds);
    return new EngineResult(
        command, verdict, drainEffects(), verdict.accepted() ? null : findStatus(command));
  }

  /** Returns a live view: it reflects later commands too. */
  @Override
  public EngineState readState() {
    return state;
  }

  public EngineConfig getConfig() {
    return config;
  }

  public long getTime() {
    return state.holds.getTime();
  }

  private List<Effect> drainEffects() {
    List<Effect> effects = recorder.drainEffects();
    for (int i = 0; i < effects.size(); i++) {
      state.recordEffect(effects.get(i));
    }
    return effects;
  }

  private @Nullable Status findStatus(Command rejected) {
    if (rejected instanceof Command.OfJob command) {
      int token = state.pool.getToken(command.job());
      if (token != WorkerPool.NO_TOKEN) {
        return new Status.Running(token);
      }
      return state.pool.isWaiting(command.job()) ? new Status.Waiting() : null;
    }
    return rejected instanceof Command.OfPerson command
        ? Status.findRequestStatus(
            state, new StateView.RequestKey(command.person(), command.model()), device -> true)
        : null;
  }
}
