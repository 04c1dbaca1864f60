package dev.nextup.language.sentence;

import java.util.Locale;

/** The reasons for a rejection that the grammar has wordings for. */
public enum Reason implements Label {
  DUPLICATE,
  FULL,
  NOT_RUNNING,
  UNKNOWN_JOB,
  STALE_TOKEN,
  ALREADY_QUEUED,
  ALREADY_OFFERED,
  ALREADY_BORROWING,
  NO_OFFER,
  NO_LOAN,
  NOT_QUEUED,
  ALREADY_RETIRED,
  DEVICE_RETIRED,
  OTHERS_WAITING,
  ALREADY_SUSPENDED,
  NOT_SUSPENDED,
  OVER_LOAN_LIMIT,
  OVER_RENEWAL_LIMIT;

  /** Returns the reason as the short form spells it, such as {@code no-offer}. */
  public String getCode() {
    return name().replace("OVER_", "").replace('_', '-').toLowerCase(Locale.ROOT);
  }
}
