package dev.nextup.holds;

import static dev.nextup.rules.Millis.MINUTE;

import java.util.ArrayList;
import java.util.List;

/** The batch API of the hold queue. */
public final class Lending {
  private final List<Loan> loans = new ArrayList<>();
  private final HoldQueue<String> queue;

  private Lending(Terms terms) {
    queue = new HoldQueue<>(terms, new LoanRecorder());
  }

  /**
   * Applies events to a new hold queue with the default terms, and returns each loan in order of
   * claim.
   *
   * @param stock the devices, all on the shelf at minute 0
   * @param events in time order
   * @throws IllegalArgumentException on a duplicate device id, an unknown kind or a decreasing time
   */
  public static List<Loan> loans(List<Device> stock, List<HoldEvent> events) {
    return loans(stock, events, Terms.DEFAULT);
  }

  /** Like {@link #loans(List, List)}, with the given {@code terms}. */
  public static List<Loan> loans(List<Device> stock, List<HoldEvent> events, Terms terms) {
    var lending = new Lending(terms);
    lending.queue.stock(stock);
    int eventNumber = 0;
    for (HoldEvent event : events) {
      eventNumber++;
      try {
        event.applyTo(lending.queue);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "event " + eventNumber + ", " + event + ": " + e.getMessage(), e);
      }
    }
    return List.copyOf(lending.loans);
  }

  private final class LoanRecorder implements HoldListener<String> {
    @Override
    public void lent(Hold<String> loan) {
      loans.add(new Loan(loan.person(), loan.device().id(), queue.getTime() / MINUTE));
    }
  }
}
