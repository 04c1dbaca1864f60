package dev.nextup.model;

import dev.nextup.holds.Device;
import dev.nextup.holds.Hold;
import dev.nextup.holds.HoldListener;
import dev.nextup.model.Effect.DeviceKind;
import dev.nextup.model.Effect.HoldKind;
import dev.nextup.model.Effect.RequestKind;
import dev.nextup.model.Effect.RunKind;
import dev.nextup.model.Effect.WaitingJobKind;
import dev.nextup.pool.PoolListener;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** Converts the engines' callbacks to effects. */
final class EffectRecorder implements PoolListener<String>, HoldListener<String> {
  private final EngineDriver driver;
  private final List<Effect> effects = new ArrayList<>();

  EffectRecorder(EngineDriver driver) {
    this.driver = driver;
  }

  /** Returns the effects since the previous call. */
  List<Effect> drainEffects() {
    List<Effect> drained =
        switch (effects.size()) {
          case 0 -> List.of();
          case 1 -> List.of(effects.getFirst());
          default -> List.copyOf(effects);
        };
    effects.clear();
    return drained;
  }

  @Override
  public void started(String job, int token, Rule rule) {
    effects.add(new Effect.OfRun(RunKind.STARTED, driver.getTime(), rule, job, token));
  }

  @Override
  public void waits(String job, int position, Rule rule) {
    effects.add(
        new Effect.OfWaitingJob(WaitingJobKind.WAITS, driver.getTime(), rule, job, position));
  }

  @Override
  public void failed(String job, int token, int remainingAttempts) {
    effects.add(
        new Effect.OfRun(
            remainingAttempts == 0 ? RunKind.FAILED : RunKind.RETRIED,
            driver.getTime(),
            Rule.P11,
            job,
            token));
  }

  @Override
  public void resized(int workers) {
    effects.add(new Effect.OfPool(Effect.PoolKind.RESIZED, driver.getTime(), Rule.P12, workers));
  }

  @Override
  public void completed(String job, int token) {
    effects.add(new Effect.OfRun(RunKind.COMPLETED, driver.getTime(), Rule.P5, job, token));
  }

  @Override
  public void cancelled(String job, int token) {
    effects.add(
        token == WorkerPool.NO_TOKEN
            ? new Effect.OfWaitingJob(WaitingJobKind.CANCELLED, driver.getTime(), Rule.P6, job, 0)
            : new Effect.OfRun(RunKind.CANCELLED, driver.getTime(), Rule.P6, job, token));
  }

  @Override
  public void queued(String person, String model, int position, Rule rule) {
    effects.add(
        new Effect.OfRequest(RequestKind.QUEUED, driver.getTime(), rule, person, model, position));
  }

  @Override
  public void withdrew(String person, String model) {
    addEffect(RequestKind.WITHDREW, Rule.H8, person, model);
  }

  @Override
  public void suspended(String person, String model) {
    addEffect(RequestKind.SUSPENDED, Rule.H15, person, model);
  }

  @Override
  public void resumed(String person, String model) {
    addEffect(RequestKind.RESUMED, Rule.H15, person, model);
  }

  @Override
  public void offered(Hold<String> offer, Rule rule) {
    addEffect(HoldKind.OFFERED, rule, offer);
  }

  @Override
  public void lapsed(Hold<String> offer) {
    addEffect(HoldKind.LAPSED, Rule.H4, offer);
  }

  @Override
  public void declined(Hold<String> offer) {
    addEffect(HoldKind.DECLINED, Rule.H8, offer);
  }

  @Override
  public void revoked(Hold<String> offer) {
    addEffect(HoldKind.TAKEN_BACK, Rule.H10, offer);
  }

  @Override
  public void lent(Hold<String> loan, Rule rule) {
    addEffect(HoldKind.LENT, rule, loan);
  }

  @Override
  public void overdue(Hold<String> loan) {
    addEffect(HoldKind.OVERDUE, Rule.H14, loan);
  }

  @Override
  public void renewed(Hold<String> loan) {
    addEffect(HoldKind.RENEWED, Rule.H13, loan);
  }

  @Override
  public void returned(Hold<String> loan, Rule rule) {
    addEffect(HoldKind.RETURNED, rule, loan);
  }

  @Override
  public void stocked(Device device, Rule rule) {
    addEffect(DeviceKind.STOCKED, rule, device);
  }

  @Override
  public void shelved(Device device) {
    addEffect(DeviceKind.SHELVED, Rule.H2, device);
  }

  @Override
  public void retired(Device device) {
    addEffect(DeviceKind.RETIRED, Rule.H10, device);
  }

  private void addEffect(RequestKind kind, Rule rule, String person, String model) {
    effects.add(new Effect.OfRequest(kind, driver.getTime(), rule, person, model, 0));
  }

  private void addEffect(HoldKind kind, Rule rule, Hold<String> hold) {
    effects.add(new Effect.OfHold(kind, driver.getTime(), rule, hold));
  }

  private void addEffect(DeviceKind kind, Rule rule, Device device) {
    effects.add(new Effect.OfDevice(kind, driver.getTime(), rule, device));
  }
}
