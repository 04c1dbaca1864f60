package dev.nextup.holds;

import static dev.nextup.rules.Millis.HOUR;

import dev.nextup.rules.Limit;
import dev.nextup.rules.Preconditions;
import dev.nextup.rules.Rule;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The settings of a hold queue. Lengths are in milliseconds.
 *
 * @param offerLength the duration of an offer, in open time
 * @param loanLength the duration of a loan, or {@link #UNTIL_RETURNED}
 * @param oneLoanEach whether a request is rejected while the person borrows that model (H12)
 * @param renewals the maximum number of renewals of one loan, or {@link #UNLIMITED} (H13)
 * @param autoReturn whether a loan ends at its deadline (H5) rather than becoming overdue (H14)
 * @param loanLimit the maximum number of one person's running loans, or {@link #UNLIMITED} (H16)
 * @param modelTerms the overrides, by model (H17)
 */
public record Terms(
    long offerLength,
    long loanLength,
    OpeningHours hours,
    boolean oneLoanEach,
    int renewals,
    boolean autoReturn,
    int loanLimit,
    Map<String, ModelTerms> modelTerms) {
  /** The value of a count that has no limit. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** The length of a loan that does not expire. */
  public static final long UNTIL_RETURNED = Long.MAX_VALUE;

  /** Offers of 2 hours and loans of 8, always open. */
  public static final Terms DEFAULT = new Terms(2 * HOUR, 8 * HOUR, OpeningHours.ALWAYS, false);

  public Terms {
    validateLength("offerLength", offerLength);
    validateLoanLength(loanLength, autoReturn);
    validateCount("renewals", renewals, 0);
    validateCount("loanLimit", loanLimit, 1);
    modelTerms = Map.copyOf(modelTerms);
  }

  /** Creates terms with the defaults of the remaining components. */
  public Terms(long offerLength, long loanLength, OpeningHours hours, boolean oneLoanEach) {
    this(offerLength, loanLength, hours, oneLoanEach, UNLIMITED, true, UNLIMITED, Map.of());
  }

  static void validateLength(String name, long length) {
    Preconditions.requireAtLeast(name, length, 1);
    if (Limit.TIME.isExceededBy(length)) {
      throw new IllegalArgumentException(Limit.TIME.formatError(name + " (" + length + " ms)"));
    }
  }

  /** A loan that becomes overdue needs a finite length. */
  static void validateLoanLength(long length, boolean autoReturn) {
    if (length != UNTIL_RETURNED || !autoReturn) {
      validateLength("loanLength", length);
    }
  }

  private static void validateCount(String name, int count, int min) {
    if (count != UNLIMITED) {
      Preconditions.requireInRange(name, count, min, Preconditions.MAX_COUNT);
    }
  }

  public Terms withOfferLength(long length) {
    return withLengths(length, loanLength, autoReturn);
  }

  public Terms withOfferLength(String model, long length) {
    ModelTerms current = getOverrides(model);
    return withOverrides(model, new ModelTerms(length, current.loanLength(), current.autoReturn()));
  }

  /** Loans end after {@code length} (H5). Replaces {@link #withLoansDueAfter(long)}. */
  public Terms withLoanLength(long length) {
    return withLengths(offerLength, length, true);
  }

  public Terms withLoanLength(String model, long length) {
    return withOverrides(model, new ModelTerms(getOverrides(model).offerLength(), length, true));
  }

  /** Loans become overdue after {@code length} (H14). Replaces {@link #withLoanLength(long)}. */
  public Terms withLoansDueAfter(long length) {
    return withLengths(offerLength, length, false);
  }

  public Terms withLoansDueAfter(String model, long length) {
    return withOverrides(model, new ModelTerms(getOverrides(model).offerLength(), length, false));
  }

  public Terms withHours(OpeningHours openingHours) {
    return new Terms(
        offerLength,
        loanLength,
        openingHours,
        oneLoanEach,
        renewals,
        autoReturn,
        loanLimit,
        modelTerms);
  }

  public Terms withOneLoanEach() {
    return new Terms(
        offerLength, loanLength, hours, true, renewals, autoReturn, loanLimit, modelTerms);
  }

  public Terms withRenewals(int count) {
    return new Terms(
        offerLength, loanLength, hours, oneLoanEach, count, autoReturn, loanLimit, modelTerms);
  }

  public Terms withLoanLimit(int count) {
    return new Terms(
        offerLength, loanLength, hours, oneLoanEach, renewals, autoReturn, count, modelTerms);
  }

  /** Returns terms whose lengths and {@code autoReturn} are those that apply to {@code model}. */
  public Terms resolveForModel(String model) {
    ModelTerms overrides = modelTerms.get(model);
    return overrides == null
        ? this
        : withLengths(
            Objects.requireNonNullElse(overrides.offerLength(), offerLength),
            Objects.requireNonNullElse(overrides.loanLength(), loanLength),
            overrides.loanLength() == null ? autoReturn : overrides.autoReturn());
  }

  long computeOfferDeadline(long start) {
    return hours.addOpenTime(start, offerLength);
  }

  long computeLoanDeadline(long start) {
    return loanLength == UNTIL_RETURNED ? HoldQueue.NEVER : start + loanLength;
  }

  /** Returns the rule that makes an offer of {@code model} last {@code duration} of clock time. */
  Rule getOfferRule(String model, long duration) {
    Long override = getOverrides(model).offerLength();
    if (duration > (override == null ? offerLength : override)) {
      return Rule.H11;
    }
    return override == null ? Rule.H2 : Rule.H17;
  }

  /** Returns the rule that sets the deadline of a loan of {@code model}. */
  Rule getLoanRule(String model) {
    if (getOverrides(model).loanLength() != null) {
      return Rule.H17;
    }
    return autoReturn ? Rule.H5 : Rule.H14;
  }

  private ModelTerms getOverrides(String model) {
    return modelTerms.getOrDefault(model, ModelTerms.INHERITED);
  }

  private Terms withLengths(long newOfferLength, long newLoanLength, boolean newAutoReturn) {
    return new Terms(
        newOfferLength,
        newLoanLength,
        hours,
        oneLoanEach,
        renewals,
        newAutoReturn,
        loanLimit,
        modelTerms);
  }

  private Terms withOverrides(String model, ModelTerms overrides) {
    var updated = new HashMap<>(modelTerms);
    updated.put(model, overrides);
    return new Terms(
        offerLength, loanLength, hours, oneLoanEach, renewals, autoReturn, loanLimit, updated);
  }
}
