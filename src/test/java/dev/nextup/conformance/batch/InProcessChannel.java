package dev.nextup.conformance.batch;

import dev.nextup.conformance.ProgressReporter;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.protocol.CaseReader;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Millis;
import dev.nextup.text.TerminalWriter;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** An implementation of the batch form in the test's own process. */
final class InProcessChannel implements Channel {
  /** Returns the response line for a case. */
  interface Responder {
    String formatResponse(ConformanceCase testCase);
  }

  private final Responder responder;
  private final Deque<String> requests = new ArrayDeque<>();

  private InProcessChannel(Responder responder) {
    this.responder = responder;
  }

  /** Returns a system in which each new process is a new responder from {@code factory}. */
  static BatchSystem createSystem(Supplier<Responder> factory) {
    var progress = new ProgressReporter(new TerminalWriter(Writer.nullWriter(), false, false));
    return new BatchSystem(() -> new InProcessChannel(factory.get()), 1, progress);
  }

  /** Adapts {@code driver}. Whitespace and key order differ from those of {@code nextup eval}. */
  static Responder createResponder(SystemDriver driver) {
    return testCase -> {
      driver.reset(testCase.config());
      var elements = new ArrayList<String>();
      if (testCase.engine() == EngineKind.POOL) {
        for (TimedCommand event : testCase.events()) {
          elements.add(
              formatSnapshot(driver.apply(event.command()).accepted(), driver.readState()));
        }
      } else {
        driver.apply(testCase.getStockCommand());
        for (TimedCommand event : testCase.events()) {
          driver.advanceTo(event.time());
          driver.apply(event.command());
        }
        for (StateView.Assignment loan : driver.readState().getLoans()) {
          long minute = Objects.requireNonNull(loan.time()) / Millis.MINUTE;
          elements.add(
              List.of(quoteName(loan.person()), quoteName(loan.device()), minute).toString());
        }
      }
      return elements.toString();
    };
  }

  private static String formatSnapshot(boolean accepted, StateView state) {
    return "{\"waiting\": "
        + state.getWaiting().stream().map(InProcessChannel::quoteName).toList()
        + ", \"active\": "
        + state.getActive().stream()
            .map(run -> "{\"token\":" + run.token() + ",\"job\":" + quoteName(run.job()) + "}")
            .toList()
        + ", \"accepted\": "
        + accepted
        + "}";
  }

  private static String quoteName(String name) {
    return '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  @Override
  public void writeLine(String line) {
    requests.add(line);
  }

  @Override
  public String readLine(LongSupplier maxBytes) {
    return responder.formatResponse(CaseReader.parseCase(requests.remove()));
  }
}
