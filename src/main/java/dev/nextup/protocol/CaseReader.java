package dev.nextup.protocol;

import static dev.nextup.rules.Millis.MINUTE;

import com.fasterxml.jackson.core.JsonToken;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Device;
import dev.nextup.holds.Terms;
import dev.nextup.rules.Limit;
import dev.nextup.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Parses a case. Keys may be in any order, so the engine is known only at the end. */
public final class CaseReader {
  /** The verbs that the batch form can express. */
  public static final List<Verb> VERBS =
      List.of(
          Verb.SUBMIT,
          Verb.COMPLETE,
          Verb.CANCEL,
          Verb.REQUEST,
          Verb.CLAIM,
          Verb.RETURN,
          Verb.WITHDRAW);

  private static final List<String> KEYS =
      List.of("workers", "queueLimit", "stock", "offerMinutes", "loanMinutes", "events");
  private static final List<String> POOL_KEYS = List.of("workers", "queueLimit", "events");
  private static final String DEVICE_SHAPE = "[device, model]";
  private static final String JOB_EVENT_SHAPE = "[kind, job, token]";
  private static final String PERSON_EVENT_SHAPE = "[kind, minute, person, model]";
  private static final long MAX_MINUTES = Limit.TIME.getMax() / MINUTE;

  private final List<String> seenKeys = new ArrayList<>();
  private final Set<String> deviceIds = new HashSet<>();
  private long currentMinute;

  private CaseReader() {}

  /**
   * Returns the case on {@code line}.
   *
   * @throws InvalidMessageException if it is invalid
   */
  public static ConformanceCase parseCase(String line) {
    return ValidatingJsonReader.parseLine(line, new CaseReader()::readCase);
  }

  private ConformanceCase readCase(ValidatingJsonReader json) throws IOException {
    json.requireToken(JsonToken.START_OBJECT, "an object");
    EngineConfig config = EngineConfig.DEFAULT;
    Terms terms = Terms.DEFAULT;
    List<Device> stock = List.of();
    List<TimedCommand> events = List.of();
    for (String key; (key = json.readKey(KEYS, seenKeys)) != null; ) {
      switch (key) {
        case "workers" ->
            config = config.withWorkers((int) json.readInteger(1, Limit.WORKERS.getMax()));
        case "queueLimit" ->
            config = config.withQueueLimit((int) json.readInteger(0, Integer.MAX_VALUE));
        case "stock" -> stock = json.readArray(this::readDevice);
        case "offerMinutes" -> terms = terms.withOfferLength(readDuration(json));
        case "loanMinutes" ->
            terms = terms.withLoanLength(json.isNull() ? Terms.UNTIL_RETURNED : readDuration(json));
        default -> events = json.readArray(this::readEvent);
      }
    }
    if (hasPoolKey() == hasHoldQueueKey()) {
      throw json.createError(
          "expected either workers and queueLimit (a pool) or stock (a lab), got "
              + (hasPoolKey() ? "keys of both" : "neither"));
    }
    json.requireKeys(hasPoolKey() ? POOL_KEYS : List.of("stock", "events"), seenKeys);
    EngineKind engine = hasPoolKey() ? EngineKind.POOL : EngineKind.HOLDS;
    for (int i = 0; i < events.size(); i++) {
      Verb verb = events.get(i).command().verb();
      if (verb.getEngine() != engine) {
        String actual = Messages.quoteText(verb.getProtocolName());
        throw json.createError(
            "events[" + i + "][0]: expected " + formatVerbs() + ", got " + actual);
      }
    }
    return new ConformanceCase(engine, config.withTerms(terms), stock, events);
  }

  private boolean hasPoolKey() {
    return seenKeys.contains("workers") || seenKeys.contains("queueLimit");
  }

  private boolean hasHoldQueueKey() {
    return !POOL_KEYS.containsAll(seenKeys);
  }

  private static long readDuration(ValidatingJsonReader json) throws IOException {
    return json.readInteger(1, MAX_MINUTES) * MINUTE;
  }

  private Device readDevice(ValidatingJsonReader json) throws IOException {
    json.requireToken(JsonToken.START_ARRAY, DEVICE_SHAPE);
    var device =
        new Device(
            json.enterElement(DEVICE_SHAPE).readName(), json.enterElement(DEVICE_SHAPE).readName());
    json.exitTuple(DEVICE_SHAPE);
    if (!deviceIds.add(device.id())) {
      throw json.createError("duplicate device id " + Messages.quoteText(device.id()));
    }
    if (Limit.DEVICES.isExceededBy(deviceIds.size())) {
      throw json.createError(Limit.DEVICES.formatError("the stock"));
    }
    return device;
  }

  private TimedCommand readEvent(ValidatingJsonReader json) throws IOException {
    json.requireToken(JsonToken.START_ARRAY, "an array");
    Verb verb = readVerb(json.enterElement("[kind, ...]"));
    if (verb.getEngine() == EngineKind.POOL) {
      String job = json.enterElement(JOB_EVENT_SHAPE).readName();
      int token = json.enterElement(JOB_EVENT_SHAPE).readToken();
      json.exitTuple(JOB_EVENT_SHAPE);
      boolean hasToken = verb.getOperands() == Verb.Operands.JOB_AND_TOKEN;
      return new TimedCommand(0, new Command.OfJob(verb, job, hasToken ? token : null));
    }
    long minute = json.enterElement(PERSON_EVENT_SHAPE).readInteger(0, MAX_MINUTES);
    if (minute < currentMinute) {
      throw json.createMismatch("a minute >= that of the previous event (" + currentMinute + ")");
    }
    currentMinute = minute;
    String person = json.enterElement(PERSON_EVENT_SHAPE).readName();
    String model = json.enterElement(PERSON_EVENT_SHAPE).readName();
    json.exitTuple(PERSON_EVENT_SHAPE);
    return new TimedCommand(minute * MINUTE, new Command.OfPerson(verb, person, model));
  }

  private Verb readVerb(ValidatingJsonReader json) throws IOException {
    String name = json.readString();
    for (Verb verb : VERBS) {
      if (verb.getProtocolName().equals(name)) {
        return verb;
      }
    }
    throw json.createMismatch(formatVerbs());
  }

  /** Lists the verbs that are valid with the keys read so far. */
  private String formatVerbs() {
    List<String> names =
        VERBS.stream()
            .filter(
                verb ->
                    verb.getEngine() == EngineKind.POOL
                        ? hasPoolKey() || !hasHoldQueueKey()
                        : !hasPoolKey())
            .map(Verb::getProtocolName)
            .toList();
    return Messages.formatSeries(names, "or");
  }
}
