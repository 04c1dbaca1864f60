package dev.nextup.holds;

import org.jspecify.annotations.Nullable;

/**
 * The terms that one model overrides (H17). A null length is inherited from the general terms.
 *
 * @param autoReturn as in {@link Terms}; inherited if {@code loanLength} is null
 */
public record ModelTerms(
    @Nullable Long offerLength, @Nullable Long loanLength, boolean autoReturn) {
  static final ModelTerms INHERITED = new ModelTerms(null, null, true);

  public ModelTerms {
    if (offerLength != null) {
      Terms.validateLength("offerLength", offerLength);
    }
    if (loanLength != null) {
      Terms.validateLoanLength(loanLength, autoReturn);
    }
  }
}
