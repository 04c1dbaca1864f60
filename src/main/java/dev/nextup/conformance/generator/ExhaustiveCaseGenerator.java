package dev.nextup.conformance.generator;

import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Device;
import dev.nextup.holds.Terms;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Enumerates all small cases of the core domain up to renaming, shortest first. */
final class ExhaustiveCaseGenerator {
  private static final int[] DELAY_MINUTES = {0, 119, 120, 121, 479, 480};
  private static final String MODEL = IdGenerator.getCanonicalId(NameKind.MODEL, 0);

  private ExhaustiveCaseGenerator() {}

  /** Returns up to three events on every core pool, and four on one worker with a queue of 1. */
  static Stream<ConformanceCase> enumeratePoolCases() {
    var cases = new ArrayList<ConformanceCase>();
    for (int length = 0; length <= 3; length++) {
      var sequences = enumerateSequences(length, ExhaustiveCaseGenerator::listPoolEvents);
      for (int workers = 1; workers <= PoolCaseGenerator.CORE_MAX_WORKERS; workers++) {
        for (int queueLimit = 0;
            queueLimit <= PoolCaseGenerator.CORE_MAX_QUEUE_LIMIT;
            queueLimit++) {
          sequences.stream()
              .map(ConformanceCase.ofPool(workers, queueLimit)::withEvents)
              .forEach(cases::add);
        }
      }
    }
    return Stream.concat(
        cases.stream(),
        enumerateSequences(4, ExhaustiveCaseGenerator::listPoolEvents).stream()
            .filter(events -> events.getFirst().command().verb() == Verb.SUBMIT)
            .map(ConformanceCase.ofPool(1, 1)::withEvents));
  }

  /** Returns up to three events on 0 to 2 devices, and four on one. Each ends with a claim. */
  static Stream<ConformanceCase> enumerateHoldQueueCases() {
    var cases = new ArrayList<ConformanceCase>();
    for (int length = 0; length <= 3; length++) {
      var sequences =
          enumerateSequences(length, prefix -> listHoldQueueEvents(prefix, DELAY_MINUTES));
      for (int deviceCount = 0; deviceCount <= 2; deviceCount++) {
        cases.addAll(createHoldQueueCases(deviceCount, sequences));
      }
    }
    cases.addAll(
        createHoldQueueCases(
            1, enumerateSequences(4, prefix -> listHoldQueueEvents(prefix, 0, 120, 480))));
    return cases.stream();
  }

  private static List<ConformanceCase> createHoldQueueCases(
      int deviceCount, List<List<TimedCommand>> sequences) {
    List<Device> stock =
        IdGenerator.streamUnusedIds(NameKind.DEVICE, List.of())
            .limit(deviceCount)
            .map(id -> new Device(id, MODEL))
            .toList();
    return sequences.stream()
        .filter(events -> events.isEmpty() || events.getLast().command().verb() == Verb.CLAIM)
        .map(ConformanceCase.ofHoldQueue(Terms.DEFAULT, stock)::withEvents)
        .toList();
  }

  private static List<TimedCommand> listPoolEvents(List<TimedCommand> prefix) {
    long jobCount =
        prefix.stream().map(event -> ((Command.OfJob) event.command()).job()).distinct().count();
    long submitCount =
        prefix.stream().filter(event -> event.command().verb() == Verb.SUBMIT).count();
    var events = new ArrayList<TimedCommand>();
    for (int index = 0; index <= jobCount; index++) {
      String job = IdGenerator.getCanonicalId(NameKind.JOB, index);
      events.add(new TimedCommand(0, new Command.OfJob(Verb.SUBMIT, job)));
      events.add(new TimedCommand(0, new Command.OfJob(Verb.CANCEL, job)));
      for (int token = 0; token <= submitCount; token++) {
        events.add(new TimedCommand(0, new Command.OfJob(Verb.COMPLETE, job, token)));
      }
    }
    return events;
  }

  private static List<TimedCommand> listHoldQueueEvents(
      List<TimedCommand> prefix, int... delayMinutes) {
    long personCount =
        prefix.stream()
            .map(event -> ((Command.OfPerson) event.command()).person())
            .distinct()
            .count();
    var events = new ArrayList<TimedCommand>();
    for (int delay : prefix.isEmpty() ? new int[] {0} : delayMinutes) {
      long time = prefix.isEmpty() ? 0 : prefix.getLast().time() + delay * MINUTE;
      for (int index = 0; index <= personCount; index++) {
        String person = IdGenerator.getCanonicalId(NameKind.PERSON, index);
        events.add(new TimedCommand(time, new Command.OfPerson(Verb.REQUEST, person, MODEL)));
        events.add(new TimedCommand(time, new Command.OfPerson(Verb.CLAIM, person, MODEL)));
      }
    }
    return events;
  }

  private static List<List<TimedCommand>> enumerateSequences(
      int length, UnaryOperator<List<TimedCommand>> listNextEvents) {
    if (length == 0) {
      return List.of(List.of());
    }
    var sequences = new ArrayList<List<TimedCommand>>();
    for (List<TimedCommand> prefix : enumerateSequences(length - 1, listNextEvents)) {
      for (TimedCommand event : listNextEvents.apply(prefix)) {
        sequences.add(Stream.concat(prefix.stream(), Stream.of(event)).toList());
      }
    }
    return sequences;
  }
}
