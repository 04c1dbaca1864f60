package dev.nextup.conformance;

import dev.nextup.driver.EngineKind;
import dev.nextup.driver.SystemDriver;
import dev.nextup.rules.Rule;
import java.util.List;

/** The bugs that {@link BuggyLab} can have. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum LabBug implements SeededBug {
  QUEUE_TAIL_IS_OFFERED(4, Rule.H1),
  QUEUED_PERSON_JOINS_TWICE(4, Rule.H1),
  OFFER_HOLDER_JOINS_AGAIN(3, Rule.H1),
  DUPLICATE_REQUEST_MOVES_TO_TAIL(5, Rule.H1),
  DUPLICATE_REQUEST_RENEWS_THE_OFFER(3, Rule.H1),
  ONE_REQUEST_ACROSS_MODELS(3, Rule.H1),
  CLAIM_LEAVES_EVERY_QUEUE(5, Rule.H1),
  BORROWER_CANNOT_REQUEST(4, Rule.H1),
  IDS_IN_NATURAL_ORDER(2, Rule.H2),
  IDS_IGNORE_CASE(2, Rule.H2),
  IDS_IN_STOCK_ORDER(2, Rule.H2),
  RETURNED_DEVICE_GOES_TO_TAIL_OF_THE_SHELF(3, Rule.H2),
  OFFER_LASTS_A_MINUTE_MORE(2, Rule.H3),
  OFFER_LASTS_A_MINUTE_LESS(2, Rule.H3),
  EARLY_CLAIM_DEQUEUES_PERSON(4, Rule.H3),
  OFFER_CAN_BE_CLAIMED_TWICE(3, Rule.H3),
  CLOCK_WRAPS_AT_MIDNIGHT(2, Rule.H2),
  LAPSED_HOLDER_REJOINS(2, Rule.H3),
  LAPSED_HOLDER_CANNOT_REQUEST_AGAIN(3, Rule.H4),
  OFFER_COUNTS_FROM_THE_NEXT_EVENT(3, Rule.H4, Rule.H6),
  OFFER_COUNTS_FROM_THE_REQUEST(3, Rule.H4),
  LOAN_COUNTS_FROM_THE_OFFER(4, Rule.H5),
  LOAN_LASTS_A_MINUTE_MORE(4, Rule.H5),
  OLD_OFFER_TIMER_ENDS_THE_LOAN(4, Rule.H5),
  RETURNED_DEVICE_SKIPS_THE_QUEUE(4, Rule.H5),
  TIES_IN_ORDER_OF_CREATION(6, Rule.H6),
  LAPSES_BEFORE_RETURNS_IN_A_TIE(5, Rule.H6),
  DUE_IN_DEVICE_ORDER(5, Rule.H6),
  AT_MOST_FOUR_DUE_BEFORE_AN_EVENT(6, Rule.H6),
  QUEUE_CAPACITY_IS_EIGHT(11, Rule.H6),
  QUEUE_CAPACITY_IS_SIXTEEN(19, Rule.H6),
  PERSON_AND_MODEL_JOINED_INTO_ONE_KEY(3, Rule.H1),
  SECOND_LOAN_REPLACES_FIRST_TIMER(6, Rule.H1),
  TIES_OF_THREE_IN_REVERSE(5, Rule.H6),
  TIES_IN_NATURAL_ORDER(4, Rule.H6),
  LOANS_OF_ONE_MINUTE_SORTED_BY_DEVICE(4, Rule.H1, Rule.H2);

  private final Minimum minimum;

  LabBug(int eventCount, Rule... rules) {
    minimum = new Minimum(eventCount, List.of(rules));
  }

  @Override
  public EngineKind getEngine() {
    return EngineKind.HOLDS;
  }

  @Override
  public Minimum getMinimum() {
    return minimum;
  }

  @Override
  public SystemDriver createDriver() {
    return new BuggyLab(this);
  }
}
