package dev.nextup.model;

import dev.nextup.holds.Device;
import dev.nextup.holds.Hold;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.rules.Rule;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One state change in an engine. Traces, {@code why}, timelines and coverage derive from these. */
public sealed interface Effect {
  /** The time of the change, in milliseconds. */
  long time();

  Rule rule();

  Kind kind();

  /** Returns the job, person, model or device that this effect concerns, if it has that kind. */
  default @Nullable String findSymbol(SymbolKind symbolKind) {
    return switch (this) {
      case OfRun run -> symbolKind == SymbolKind.JOB ? run.job : null;
      case OfWaitingJob waiting -> symbolKind == SymbolKind.JOB ? waiting.job : null;
      case OfRequest request ->
          symbolKind == SymbolKind.PERSON
              ? request.person
              : symbolKind == SymbolKind.MODEL ? request.model : null;
      case OfHold change ->
          symbolKind == SymbolKind.PERSON
              ? change.hold.person()
              : findSymbol(change.hold.device(), symbolKind);
      case OfDevice change -> findSymbol(change.device, symbolKind);
      case OfPool resize -> null;
    };
  }

  private static @Nullable String findSymbol(Device device, SymbolKind symbolKind) {
    return symbolKind == SymbolKind.DEVICE
        ? device.id()
        : symbolKind == SymbolKind.MODEL ? device.model() : null;
  }

  /** The kind of an effect. Each effect type has its own enum. */
  sealed interface Kind {
    String name();

    /** Returns the name in JSON traces, such as {@code taken-back}. */
    default String getJsonName() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** The kinds of {@link OfRun}. */
  enum RunKind implements Kind {
    STARTED,
    COMPLETED,
    CANCELLED,
    /** The run failed, and it was the job's last attempt. */
    FAILED,
    /** The run failed, and the job waits for another attempt. */
    RETRIED
  }

  /** The kinds of {@link OfWaitingJob}. */
  enum WaitingJobKind implements Kind {
    WAITS,
    CANCELLED
  }

  /** The kinds of {@link OfRequest}. */
  enum RequestKind implements Kind {
    QUEUED,
    WITHDREW,
    SUSPENDED,
    RESUMED
  }

  /** The kinds of {@link OfPool}. */
  enum PoolKind implements Kind {
    RESIZED
  }

  /** The kinds of {@link OfHold}. */
  enum HoldKind implements Kind {
    OFFERED,
    LAPSED,
    DECLINED,
    TAKEN_BACK,
    LENT,
    RENEWED,
    OVERDUE,
    RETURNED;

    /** Returns whether this kind sets the deadline of a hold. */
    public boolean setsDeadline() {
      return this == OFFERED || this == LENT || this == RENEWED;
    }
  }

  /** The kinds of {@link OfDevice}. */
  enum DeviceKind implements Kind {
    STOCKED,
    SHELVED,
    RETIRED
  }

  /** A run of a job starts or ends. */
  record OfRun(RunKind kind, long time, Rule rule, String job, int token) implements Effect {}

  /** A job joins the waiting list at the 1-based {@code position}, or leaves it (0). */
  record OfWaitingJob(WaitingJobKind kind, long time, Rule rule, String job, int position)
      implements Effect {}

  /** The number of workers changes. */
  record OfPool(PoolKind kind, long time, Rule rule, int workers) implements Effect {}

  /**
   * A queued request changes. {@code position} is 1-based if it joins the queue, and otherwise 0.
   */
  record OfRequest(
      RequestKind kind, long time, Rule rule, String person, String model, int position)
      implements Effect {}

  /** An offer or a loan starts, changes or ends. */
  record OfHold(HoldKind kind, long time, Rule rule, Hold<String> hold) implements Effect {}

  /** A device enters service, becomes idle or leaves service. */
  record OfDevice(DeviceKind kind, long time, Rule rule, Device device) implements Effect {}
}
