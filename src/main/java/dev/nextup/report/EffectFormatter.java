package dev.nextup.report;

import static dev.nextup.text.Names.formatName;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.nextup.driver.Command;
import dev.nextup.driver.StateView;
import dev.nextup.holds.HoldQueue;
import dev.nextup.interpreter.history.HistoryEntry;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.printer.Printer;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineResult;
import dev.nextup.model.EngineResult.Status;
import dev.nextup.model.Interleaving;
import dev.nextup.rules.Rule;
import dev.nextup.rules.Verdict;
import dev.nextup.text.Messages;

/** Formats effects and rejections as English, with times in the scenario's style. */
public record EffectFormatter(TimeStyle style, Printer printer) {
  private static final int MAX_LIST_ENTRIES = 12;

  public EffectFormatter(TimeStyle style, StatementForm form) {
    this(style, Printer.of(form).withMaxEntries(MAX_LIST_ENTRIES));
  }

  /** Formats an absolute time, with its day unless that is day 1. */
  public String formatTime(long time) {
    return style.toLiteral(time, 0).toString();
  }

  public String formatSettings(ScenarioContext context) {
    return context.listSettings().stream()
        .map(Printer.SHORT::printStatement)
        .collect(joining("; "));
  }

  public String formatEffect(Effect effect) {
    return switch (effect) {
      case Effect.OfRun run ->
          formatName(run.job())
              + switch (run.kind()) {
                case STARTED -> " starts with token " + run.token();
                case COMPLETED -> " completes";
                case CANCELLED -> " is stopped";
                case FAILED -> " fails, with no attempt left";
                case RETRIED -> " fails, and is retried";
              };
      case Effect.OfPool resize ->
          "the pool has " + Messages.formatCount(resize.workers(), "worker");
      case Effect.OfWaitingJob waiting ->
          formatName(waiting.job())
              + switch (waiting.kind()) {
                case WAITS -> " waits, as number " + waiting.position();
                case CANCELLED -> " leaves the waiting list";
              };
      case Effect.OfRequest request ->
          formatName(request.person())
              + switch (request.kind()) {
                case QUEUED ->
                    " is number " + request.position() + " for " + formatName(request.model());
                case SUSPENDED -> " is suspended in the " + formatName(request.model()) + " queue";
                case RESUMED -> " resumes in the " + formatName(request.model()) + " queue";
                case WITHDREW -> " leaves the " + formatName(request.model()) + " queue";
              };
      case Effect.OfHold change -> formatHoldEffect(change);
      case Effect.OfDevice change ->
          formatName(change.device().id())
              + switch (change.kind()) {
                case STOCKED -> " is stocked";
                case SHELVED -> " goes on the shelf";
                case RETIRED -> " is out of service";
              };
    };
  }

  private String formatHoldEffect(Effect.OfHold effect) {
    String person = formatName(effect.hold().person());
    String device = formatName(effect.hold().device().id());
    return switch (effect.kind()) {
      case OFFERED ->
          person + " is offered " + device + formatDeadline(effect.hold().until(), effect.time());
      case LAPSED -> "the offer of " + device + " to " + person + " lapses";
      case DECLINED -> person + " declines " + device;
      case TAKEN_BACK -> "the offer of " + device + " to " + person + " is taken back";
      case LENT ->
          person + " borrows " + device + formatDeadline(effect.hold().until(), effect.time());
      case RENEWED ->
          person + " keeps " + device + formatDeadline(effect.hold().until(), effect.time());
      case OVERDUE -> "the loan of " + device + " to " + person + " is overdue";
      case RETURNED ->
          effect.rule() == Rule.H7
              ? person + " returns " + device
              : device + " comes back from " + person;
    };
  }

  String formatHistoryEntry(HistoryEntry entry) {
    return switch (entry) {
      case HistoryEntry.OfEffect ofEffect -> formatEffect(ofEffect.effect());
      case HistoryEntry.OfResult ofResult -> {
        EngineResult result = ofResult.result();
        yield result.accepted()
            ? formatEffect(result.effects().getFirst())
            : formatRejection(result, entry.time());
      }
    };
  }

  /** Returns, for example, "rejected because no-offer: ben has no offer of pixel, and is ...". */
  public String formatRejection(EngineResult result, long time) {
    String status = result.status() == null ? "" : formatStatus(result.status(), time);
    String cause =
        switch (result.command()) {
          case Command.OfJob command ->
              result.verdict() == Verdict.FULL
                  ? "every worker is busy, and there is no place to wait"
                  : formatName(command.job())
                      + (status.isEmpty() ? " is neither running nor waiting" : status);
          case Command.OfPerson command ->
              formatName(command.person())
                  + formatPersonCause(result.verdict(), formatName(command.getItem()), status);
          case Command.OfDevice command -> formatName(command.device()) + " is out of service";
          case Command.Stock stock -> "";
          case Command.Resize resize -> "";
        };
    return "rejected because " + result.reason() + ": " + cause;
  }

  private static String formatPersonCause(Verdict verdict, String item, String status) {
    String statusClause = status.isEmpty() ? "" : ", and" + status;
    return switch (verdict) {
      case NO_OFFER -> " has no offer of " + item + statusClause;
      case NO_LOAN, RENEW_NO_LOAN -> " has no loan of " + item + statusClause;
      case NOT_QUEUED -> " is not waiting for " + item + statusClause;
      case ALREADY_BORROWING -> " still has a loan of " + item;
      case SUSPENSION_NOT_QUEUED -> " is not queued for " + item + statusClause;
      case ALREADY_SUSPENDED -> " is suspended for " + item;
      case NOT_SUSPENDED -> " is not suspended for " + item;
      case LOAN_LIMIT -> " has as many loans as the limit allows" + statusClause;
      case DEVICE_RETIRED -> " cannot keep a device that is out of service";
      case RENEWAL_LIMIT -> " has used every renewal of " + item;
      case OTHERS_WAITING -> " cannot keep " + item + " while someone else waits for it";
      default -> status;
    };
  }

  private String formatStatus(Status status, long time) {
    return switch (status) {
      case Status.Running(int token) -> " is running with token " + token;
      case Status.Waiting waiting -> " is waiting";
      case Status.Offered(StateView.Assignment offer) ->
          " is offered "
              + formatName(offer.device())
              + formatDeadline(requireNonNull(offer.time()), time);
      case Status.Queued(int position) -> " is number " + position + " in the queue";
      case Status.Lapsed lapsed -> " let the last offer lapse";
    };
  }

  /** Returns, for example, "line 3 went: cancel a, then submit a". */
  public String formatOrder(Interleaving order) {
    return "line "
        + order.getRace().line()
        + " went: "
        + order.getCommands().stream().map(printer::printCommand).collect(joining(", then "));
  }

  /** Returns the hint for a person's {@code command} when no device is stocked. */
  static String formatStockHint(Command.OfPerson command) {
    return "nothing is stocked yet; to add a device, write: stock "
        + formatName(command.model())
        + ": dev1";
  }

  private String formatDeadline(long deadline, long currentTime) {
    return " until "
        + (deadline == HoldQueue.NEVER ? "returned" : style.toLiteral(deadline, currentTime));
  }
}
