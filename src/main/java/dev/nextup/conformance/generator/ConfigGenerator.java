package dev.nextup.conformance.generator;

import static dev.nextup.rules.Millis.DAY;
import static dev.nextup.rules.Millis.HOUR;
import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.Feature;
import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import java.util.List;
import java.util.function.UnaryOperator;

/** Generates settings. A setting that the system does not support keeps its default value. */
final class ConfigGenerator {
  private static final List<OpeningHours> OPENING_HOURS =
      List.of(
          new OpeningHours(9 * HOUR, 18 * HOUR, false),
          new OpeningHours(9 * HOUR, 18 * HOUR, true),
          new OpeningHours(0, HOUR, false),
          new OpeningHours(0, DAY, true),
          new OpeningHours(22 * HOUR, 6 * HOUR, false),
          new OpeningHours(22 * HOUR, 90 * MINUTE, true));

  private final CaseDomain domain;
  private final RandomChoices random;
  private EngineConfig config = EngineConfig.DEFAULT;

  ConfigGenerator(CaseDomain domain, RandomChoices random) {
    this.domain = domain;
    this.random = random;
  }

  EngineConfig generatePoolConfig(int workers, int queueLimit) {
    setConfigIfSupported(config.withWorkers(workers));
    setConfigIfSupported(config.withQueueLimit(queueLimit));
    if (domain.hasCapability(Feature.ATTEMPTS)) {
      setConfigIfSupported(config.withAttempts(random.pickInt(1, 2, 2, 3)));
    }
    return config;
  }

  Terms generateTerms(List<String> models) {
    if (domain.isBatchForm() ? domain.isExtended() : random.isOneIn(3)) {
      updateTerms(terms -> terms.withOfferLength(pickOfferLength()));
      updateTerms(
          terms ->
              terms.withLoanLength(random.isOneIn(4) ? Terms.UNTIL_RETURNED : pickLoanLength()));
    }
    updateTerms(Feature.OPENING_HOURS, terms -> terms.withHours(random.pickOne(OPENING_HOURS)));
    updateTerms(Feature.ONE_LOAN_EACH, Terms::withOneLoanEach);
    updateTerms(
        Feature.RENEWALS,
        terms -> random.isOneIn(4) ? terms : terms.withRenewals(random.nextInt(3)));
    updateTerms(Feature.LOAN_LIMIT, terms -> terms.withLoanLimit(random.pickInt(1, 1, 2)));
    updateTerms(Feature.AUTO_RETURN, terms -> terms.withLoansDueAfter(pickLoanLength()));
    for (String model : models) {
      updateTerms(
          Feature.MODEL_TERMS,
          terms -> random.isOneIn(2) ? terms : terms.withOfferLength(model, pickOfferLength()));
      updateTerms(Feature.MODEL_TERMS, terms -> overrideLoanLength(terms, model));
    }
    return config.terms();
  }

  private Terms overrideLoanLength(Terms terms, String model) {
    return switch (random.nextInt(5)) {
      case 0 -> terms.withLoanLength(model, pickLoanLength());
      case 1 -> terms.withLoanLength(model, Terms.UNTIL_RETURNED);
      case 2 ->
          domain.hasCapability(Feature.AUTO_RETURN)
              ? terms.withLoansDueAfter(model, pickLoanLength())
              : terms;
      default -> terms;
    };
  }

  private long pickOfferLength() {
    return random.pickInt(1, 2, 30, 120, 120, 480, 4320) * MINUTE;
  }

  private long pickLoanLength() {
    return random.pickInt(1, 2, 30, 120, 480, 480, 20_160) * MINUTE;
  }

  private void updateTerms(Feature requiredFeature, UnaryOperator<Terms> update) {
    if (domain.hasCapability(requiredFeature)) {
      updateTerms(update);
    }
  }

  private void updateTerms(UnaryOperator<Terms> update) {
    setConfigIfSupported(config.withTerms(update.apply(config.terms())));
  }

  private void setConfigIfSupported(EngineConfig candidate) {
    if (domain.configFilter().test(candidate)) {
      config = candidate;
    }
  }
}
