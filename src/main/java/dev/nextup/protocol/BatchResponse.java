package dev.nextup.protocol;

import static java.util.Objects.requireNonNull;

import dev.nextup.driver.StateView;
import dev.nextup.holds.Loan;
import dev.nextup.model.EngineDriver;
import dev.nextup.pool.Run;
import dev.nextup.pool.Snapshot;
import dev.nextup.rules.Millis;
import java.util.ArrayList;
import java.util.List;

/** The response to a case in the batch form. */
public sealed interface BatchResponse {
  /** A pool's response: its state after each event. */
  record Snapshots(List<Snapshot> snapshots) implements BatchResponse {}

  /** A hold queue's response: all loans, in order of claim. */
  record Loans(List<Loan> loans) implements BatchResponse {}

  /** Returns the reference model's response to {@code testCase}. */
  static BatchResponse computeExpectedResponse(ConformanceCase testCase) {
    return switch (testCase.engine()) {
      case POOL -> new Snapshots(computeSnapshots(testCase));
      case HOLDS -> new Loans(computeLoans(testCase));
    };
  }

  static List<Snapshot> computeSnapshots(ConformanceCase testCase) {
    EngineDriver model = testCase.createModel();
    var snapshots = new ArrayList<Snapshot>();
    for (TimedCommand event : testCase.events()) {
      boolean accepted = event.applyTo(model).accepted();
      StateView state = model.readState();
      var active = new ArrayList<Run>();
      state.getActive().forEach(run -> active.add(new Run(run.job(), requireNonNull(run.token()))));
      snapshots.add(new Snapshot(accepted, active, List.copyOf(state.getWaiting())));
    }
    return snapshots;
  }

  static List<Loan> computeLoans(ConformanceCase testCase) {
    EngineDriver model = testCase.createModel();
    testCase.events().forEach(event -> event.applyTo(model));
    var loans = new ArrayList<Loan>();
    for (StateView.Assignment loan : model.readState().getLoans()) {
      loans.add(
          new Loan(loan.person(), loan.device(), requireNonNull(loan.time()) / Millis.MINUTE));
    }
    return loans;
  }
}
