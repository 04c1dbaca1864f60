package dev.nextup.driver.protocol;

import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.Feature;
import dev.nextup.holds.Terms;
import java.util.List;
import java.util.stream.Stream;

/** A setting that {@code reset} includes only if it is not the default. Each requires a feature. */
public enum OptionalSetting {
  OPENING_HOURS,
  ONE_LOAN_EACH,
  ATTEMPTS,
  RENEWALS,
  LOAN_LIMIT,
  AUTO_RETURN,
  MODEL_TERMS;

  /** Returns the settings in which {@code config} differs from the default. */
  public static List<OptionalSetting> listUsedSettings(EngineConfig config) {
    return Stream.of(values())
        .filter(setting -> !setting.getValue(config).equals(setting.getValue(EngineConfig.DEFAULT)))
        .toList();
  }

  /** Returns the feature, whose protocol name is also the key of this setting. */
  public Feature getFeature() {
    return Feature.valueOf(name());
  }

  private Object getValue(EngineConfig config) {
    Terms terms = config.terms();
    return switch (this) {
      case OPENING_HOURS -> terms.hours();
      case ONE_LOAN_EACH -> terms.oneLoanEach();
      case ATTEMPTS -> config.attempts();
      case RENEWALS -> terms.renewals();
      case LOAN_LIMIT -> terms.loanLimit();
      case AUTO_RETURN -> terms.autoReturn();
      case MODEL_TERMS -> terms.modelTerms();
    };
  }
}
