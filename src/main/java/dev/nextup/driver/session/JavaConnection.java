package dev.nextup.driver.session;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.DriverException;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.UnsupportedCommandException;
import dev.nextup.driver.Verb;
import dev.nextup.driver.protocol.DriverConnection;
import dev.nextup.text.Durations;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A {@link SystemDriver} in this JVM. Calls run on other threads, so that they can time out. */
final class JavaConnection implements DriverConnection {
  private static final int MAX_STACK_FRAMES = 5;

  private final ExecutorService executor =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("nextup-driver").factory());
  private final long timeoutMillis;
  private final SystemDriver driver;
  private final Set<Capability> capabilities;

  JavaConnection(Supplier<? extends SystemDriver> factory, long timeoutMillis) {
    this.timeoutMillis = timeoutMillis;
    driver = callDriver("constructor", factory::get);
    capabilities = callDriver("getCapabilities", () -> Set.copyOf(driver.getCapabilities()));
  }

  @Override
  public Set<Capability> getCapabilities() {
    return capabilities;
  }

  @Override
  public void resetSystem(EngineConfig config) {
    callDriver("reset", Executors.callable(() -> driver.reset(config), config));
  }

  @Override
  public void advanceTo(long time) {
    callDriver("advanceTo", Executors.callable(() -> driver.advanceTo(time), time));
  }

  @Override
  public EventResult applyCommand(Command command) {
    EventResult result = callDriver(command, () -> driver.apply(command));
    boolean hasReasons = capabilities.contains(Feature.REASON);
    if (result.accepted()) {
      return EventResult.ACCEPTED;
    } else if (command.verb() == Verb.STOCK) {
      throw createFailure("the driver rejected stock, which is always accepted", command);
    } else if (hasReasons && result.reason() == null) {
      throw createFailure("the driver supports REASON, but its rejection has none", command);
    }
    return EventResult.reject(hasReasons ? result.reason() : null);
  }

  @Override
  public StateSnapshot readState(Set<StateField> fields, Collection<String> models) {
    return callDriver("readState", () -> StateSnapshot.copyOf(driver.readState(), fields, models));
  }

  @Override
  public void close() {
    try {
      callDriver("close", Executors.callable(driver::close, driver));
    } finally {
      executor.shutdownNow();
    }
  }

  private <T> T callDriver(Object request, Callable<T> call) {
    Future<T> future = executor.submit(call);
    try {
      T result = future.get(timeoutMillis, TimeUnit.MILLISECONDS);
      if (result == null) {
        throw createFailure("the driver returned null", request);
      }
      return result;
    } catch (ExecutionException e) {
      throw translateException(e.getCause() == null ? e : e.getCause(), request);
    } catch (TimeoutException e) {
      future.cancel(true);
      throw createFailure(
          "no response within the timeout of " + Durations.formatDuration(timeoutMillis), request);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw createFailure("interrupted while waiting for a response", request);
    }
  }

  private static RuntimeException translateException(Throwable cause, Object request) {
    if (cause instanceof UnsupportedCommandException || cause instanceof DriverException) {
      return (RuntimeException) cause;
    }
    Stream<String> frames =
        Stream.of(cause.getStackTrace()).limit(MAX_STACK_FRAMES).map(frame -> "thrown:   " + frame);
    return new DriverException(
        "the driver threw " + cause,
        Stream.concat(Stream.of("request:  " + request), frames).toList());
  }

  private static DriverException createFailure(String problem, Object request) {
    return new DriverException(problem, List.of("request:  " + request));
  }
}
