package dev.nextup.driver;

/** An optional operation, argument, setting or detail of a {@link SystemDriver}. */
public enum Feature implements Capability {
  /** The clock can be advanced. */
  ADVANCE("advance"),
  /** A rejection has a reason. */
  REASON("reason"),
  /** Tokens are accepted in commands and reported in the state. */
  TOKEN("token"),
  /** Offers and loans are reported with their times. */
  TIMES("times"),
  /** A command may name a device as well as its model. */
  DEVICE("device"),
  OPENING_HOURS("openingHours"),
  ONE_LOAN_EACH("oneLoanEach"),
  /** A submit or a request may have a priority. */
  PRIORITY("priority"),
  ATTEMPTS("attempts"),
  RENEWALS("renewals"),
  LOAN_LIMIT("loanLimit"),
  /** Loans can be set to become overdue instead of ending automatically. */
  AUTO_RETURN("autoReturn"),
  MODEL_TERMS("modelTerms");

  private final String protocolName;

  Feature(String protocolName) {
    this.protocolName = protocolName;
  }

  @Override
  public String getProtocolName() {
    return protocolName;
  }
}
