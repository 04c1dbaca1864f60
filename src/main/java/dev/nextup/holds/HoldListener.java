package dev.nextup.holds;

import dev.nextup.rules.Rule;

/**
 * Receives a hold queue's state changes in order, each at {@link HoldQueue#getTime}. A callback
 * must not send events to the queue.
 *
 * @param <P> the person id type
 */
public interface HoldListener<P> {
  /** The person was enqueued at the 1-based {@code position}, by a request (H1, H18) or H10. */
  default void queued(P person, String model, int position, Rule rule) {}

  default void offered(Hold<P> offer) {}

  /** Also receives the rule that set the deadline: H2, H11 or H17. */
  default void offered(Hold<P> offer, Rule rule) {
    offered(offer);
  }

  default void lapsed(Hold<P> offer) {}

  default void declined(Hold<P> offer) {}

  /** The offer's device was retired. */
  default void revoked(Hold<P> offer) {}

  default void lent(Hold<P> loan) {}

  /** Also receives the rule that set the deadline: H5, H14 or H17. */
  default void lent(Hold<P> loan, Rule rule) {
    lent(loan);
  }

  /** The loan reached its deadline and continues to run (H14). */
  default void overdue(Hold<P> loan) {}

  /** The loan was renewed, and {@code loan} has its new deadline (H13). */
  default void renewed(Hold<P> loan) {}

  /** The loan expired (H5) or was ended by its borrower (H7). */
  default void returned(Hold<P> loan, Rule rule) {}

  /** The person left the queue. */
  default void withdrew(P person, String model) {}

  default void suspended(P person, String model) {}

  default void resumed(P person, String model) {}

  /** The device entered service: from the start (H2), or later (H9). */
  default void stocked(Device device, Rule rule) {}

  default void shelved(Device device) {}

  default void retired(Device device) {}
}
