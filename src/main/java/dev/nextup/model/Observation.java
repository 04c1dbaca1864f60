package dev.nextup.model;

import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateView;
import org.jspecify.annotations.Nullable;

/** Everything that an expectation can read: a system's state and its latest results. */
public interface Observation {
  StateView getState();

  /** Returns the result of the latest event other than stock, or null after a race. */
  @Nullable EventResult getLastResult();

  /** Returns how many events of the latest race were accepted, not counting stock. */
  int getAcceptedInRace();

  /** Returns the configured number of workers, or that of the latest resize. */
  int getWorkerCount();
}
