package dev.nextup.benchmark;

import dev.nextup.holds.Device;
import dev.nextup.holds.HoldEvent;
import dev.nextup.holds.Lending;
import dev.nextup.holds.Loan;
import dev.nextup.pool.Event;
import dev.nextup.pool.Scheduler;
import dev.nextup.pool.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The two library calls under JMH, on random events. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class LibraryCalls {
  @Param({"16", "100000"})
  public int eventCount;

  private final List<Device> stock =
      List.of(new Device("dev1", "pixel"), new Device("dev2", "pixel"));
  private final List<Event> poolEvents = new ArrayList<>();
  private final List<HoldEvent> holdEvents = new ArrayList<>();

  @Setup
  public void generateEvents() {
    var random = new SplittableRandom(7);
    for (int i = 0; i < eventCount; i++) {
      poolEvents.add(
          new Event(random.nextBoolean() ? "submit" : "cancel", "j" + random.nextInt(8), 0));
      holdEvents.add(
          new HoldEvent(
              random.nextBoolean() ? "request" : "claim",
              20L * i,
              "p" + random.nextInt(8),
              "pixel"));
    }
  }

  @Benchmark
  public List<Snapshot> scheduleWorkers() {
    return Scheduler.scheduleWorkers(3, 3, poolEvents);
  }

  @Benchmark
  public List<Loan> loans() {
    return Lending.loans(stock, holdEvents);
  }
}
