package dev.nextup.rules;

/** The id of a rule: P for the worker pool, H for the hold queue. Each has a block in features/. */
public enum Rule {
  P1,
  P2,
  P3,
  P4,
  P5,
  P6,
  P7,
  P8,
  P9,
  P10,
  P11,
  P12,
  H1,
  H2,
  H3,
  H4,
  H5,
  H6,
  H7,
  H8,
  H9,
  H10,
  H11,
  H12,
  H13,
  H14,
  H15,
  H16,
  H17,
  H18;

  /** Returns whether this is a rule of the worker pool rather than of the hold queue. */
  public boolean isPoolRule() {
    return compareTo(H1) < 0;
  }
}
