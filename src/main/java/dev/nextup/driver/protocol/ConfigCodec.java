package dev.nextup.driver.protocol;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.EngineConfig;
import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import dev.nextup.pool.WorkerPool;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Converts settings to a {@code reset} request and back. */
public final class ConfigCodec {
  /** The keys of every {@code reset} request. */
  public static final List<String> REQUIRED_SETTINGS =
      List.of("workers", "queueLimit", "offerMinutes", "loanMinutes");

  private ConfigCodec() {}

  public static ObjectNode encodeReset(EngineConfig config) {
    Terms terms = config.terms();
    ObjectNode request =
        RequestCodec.createRequest(RequestCodec.RESET)
            .put("workers", config.workers())
            .put(
                "queueLimit",
                config.queueLimit() == WorkerPool.UNLIMITED ? null : (Integer) config.queueLimit());
    putLengths(request, terms);
    for (OptionalSetting setting : OptionalSetting.listUsedSettings(config)) {
      String key = setting.getFeature().getProtocolName();
      switch (setting) {
        case OPENING_HOURS -> {
          ObjectNode hours = request.putObject(key);
          hours.set("open", Json.toMinutes(terms.hours().opens()));
          hours.set("close", Json.toMinutes(terms.hours().closes()));
          hours.put("weekdaysOnly", terms.hours().weekdaysOnly());
        }
        case ONE_LOAN_EACH -> request.put(key, terms.oneLoanEach());
        case ATTEMPTS -> request.put(key, config.attempts());
        case RENEWALS -> request.put(key, terms.renewals());
        case LOAN_LIMIT -> request.put(key, terms.loanLimit());
        case AUTO_RETURN -> request.put(key, terms.autoReturn());
        case MODEL_TERMS -> {
          ObjectNode models = request.putObject(key);
          for (String model : new TreeSet<>(terms.modelTerms().keySet())) {
            Terms resolved = terms.resolveForModel(model);
            putLengths(models.putObject(model), resolved).put("autoReturn", resolved.autoReturn());
          }
        }
      }
    }
    return request;
  }

  private static ObjectNode putLengths(ObjectNode object, Terms terms) {
    object.set("offerMinutes", Json.toMinutes(terms.offerLength()));
    return object.set(
        "loanMinutes",
        Json.toMinutes(terms.loanLength() == Terms.UNTIL_RETURNED ? null : terms.loanLength()));
  }

  static EngineConfig decodeReset(JsonValue request) {
    JsonValue queueLimit = request.getProperty("queueLimit");
    return new EngineConfig(
        request.getProperty("workers").getInteger(),
        queueLimit.node().isNull() ? WorkerPool.UNLIMITED : queueLimit.getInteger(),
        request.getProperty("attempts").getInteger(EngineConfig.DEFAULT.attempts()),
        decodeModelTerms(decodeTerms(request), request.getProperty("modelTerms")));
  }

  private static Terms decodeTerms(JsonValue request) {
    JsonValue hours = request.getProperty("openingHours");
    return new Terms(
        request.getProperty("offerMinutes").getTime(),
        decodeLoanLength(request),
        hours.isPresent()
            ? new OpeningHours(
                hours.getProperty("open").getTime(),
                hours.getProperty("close").getTime(),
                hours.getProperty("weekdaysOnly").getBoolean())
            : OpeningHours.ALWAYS,
        request.getProperty("oneLoanEach").getBoolean(false),
        request.getProperty("renewals").getInteger(Terms.UNLIMITED),
        request.getProperty("autoReturn").getBoolean(true),
        request.getProperty("loanLimit").getInteger(Terms.UNLIMITED),
        Map.of());
  }

  private static Terms decodeModelTerms(Terms generalTerms, JsonValue models) {
    if (!models.isPresent()) {
      return generalTerms;
    }
    Terms terms = generalTerms;
    for (Map.Entry<String, JsonValue> entry : models.listProperties().entrySet()) {
      String model = entry.getKey();
      JsonValue value = entry.getValue();
      terms = terms.withOfferLength(model, value.getProperty("offerMinutes").getTime());
      terms =
          value.getProperty("autoReturn").getBoolean()
              ? terms.withLoanLength(model, decodeLoanLength(value))
              : terms.withLoansDueAfter(model, decodeLoanLength(value));
    }
    return terms;
  }

  private static long decodeLoanLength(JsonValue object) {
    JsonValue minutes = object.getProperty("loanMinutes");
    return minutes.node().isNull() ? Terms.UNTIL_RETURNED : minutes.getTime();
  }
}
