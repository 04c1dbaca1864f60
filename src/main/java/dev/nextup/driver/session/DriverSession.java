package dev.nextup.driver.session;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.DriverException;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.http.HttpConnection;
import dev.nextup.driver.http.HttpMapping;
import dev.nextup.driver.process.ProcessConnection;
import dev.nextup.driver.protocol.DriverConnection;
import dev.nextup.io.InvalidInputException;
import dev.nextup.text.Messages;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Supplier;

/**
 * A real system that executes one scenario after another. A {@link DriverException} closes the
 * connection, and the next {@link #resetSystem} opens a new one.
 *
 * <p>The factory methods throw {@link InvalidInputException} if the system cannot be started or
 * reached.
 */
public final class DriverSession implements AutoCloseable {
  private final Supplier<DriverConnection> connector;
  private final RaceExecutor raceExecutor = new RaceExecutor();
  private final Set<Capability> capabilities;

  /** The models that the system has accepted a command for, and so has a queue for. */
  private final Set<String> models = new ConcurrentSkipListSet<>();

  private DriverConnection connection;
  private boolean isConnected = true;
  private long time;

  private DriverSession(String name, Supplier<DriverConnection> connector) {
    this.connector = connector;
    try {
      connection = connector.get();
    } catch (DriverException e) {
      throw new InvalidInputException(
          "cannot start the driver " + Messages.quoteText(name) + ": " + e.getMessage(),
          String.join("\n", e.getDetails()));
    }
    capabilities = connection.getCapabilities();
  }

  /** Opens {@code driver}: the path of an HTTP mapping, or else a shell command. */
  public static DriverSession openDriver(String driver, DriverOptions options) {
    long timeoutMillis = options.timeoutMillis();
    try {
      if (isHttpMapping(driver)) {
        HttpMapping mapping = HttpMapping.readFile(driver, System.getenv());
        return new DriverSession(
            driver, () -> new HttpConnection(mapping, timeoutMillis, options.messageLog()));
      }
      return new DriverSession(
          driver, () -> new ProcessConnection(driver, timeoutMillis, options.messageLog()));
    } catch (NoClassDefFoundError e) {
      // These dependencies are optional, so a project that uses the library may lack them.
      throw new InvalidInputException(
          "the driver " + Messages.quoteText(driver) + " needs the missing class " + e.getMessage(),
          "add com.fasterxml.jackson.core:jackson-databind to the class path and, for an HTTP"
              + " mapping, org.snakeyaml:snakeyaml-engine");
    }
  }

  public static DriverSession openDriver(
      Supplier<? extends SystemDriver> factory, DriverOptions options) {
    return new DriverSession("Java", () -> new JavaConnection(factory, options.timeoutMillis()));
  }

  /** Opens the {@link SystemDriver} named {@code className} by its no-argument constructor. */
  public static DriverSession openClass(String className, DriverOptions options) {
    try {
      Constructor<? extends SystemDriver> constructor =
          Class.forName(className, false, Thread.currentThread().getContextClassLoader())
              .asSubclass(SystemDriver.class)
              .getConstructor();
      return new DriverSession(
          className,
          () -> new JavaConnection(() -> createDriver(constructor), options.timeoutMillis()));
    } catch (ClassNotFoundException | ClassCastException | NoSuchMethodException e) {
      throw new InvalidInputException(
          "cannot load the driver class " + className + ": " + e.getClass().getSimpleName(),
          "expected a public class on the class path that implements SystemDriver and has a public"
              + " constructor with no parameters");
    }
  }

  private static SystemDriver createDriver(Constructor<? extends SystemDriver> constructor) {
    try {
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new DriverException(
          "its constructor failed: " + (e instanceof InvocationTargetException ? e.getCause() : e));
    }
  }

  public static boolean isHttpMapping(String driver) {
    String lowerCase = driver.toLowerCase(Locale.ROOT);
    return lowerCase.endsWith(".yaml") || lowerCase.endsWith(".yml");
  }

  public Set<Capability> getCapabilities() {
    return capabilities;
  }

  /** Returns the protocol names of the capabilities in {@code required} that the system lacks. */
  public List<String> listMissingCapabilities(Set<? extends Capability> required) {
    return required.stream()
        .filter(capability -> !capabilities.contains(capability))
        .map(Capability::getProtocolName)
        .toList();
  }

  public List<String> listMissingCapabilities(Command command) {
    return listMissingCapabilities(Requirements.listCapabilities(command));
  }

  public List<String> listMissingCapabilities(EngineConfig config) {
    var names = new ArrayList<>(listMissingCapabilities(Requirements.listCapabilities(config)));
    names.addAll(connection.listUnmappedSettings(config));
    return names;
  }

  /** Returns whether {@code command} can be sent in a scenario after {@code acceptedCommands}. */
  public boolean canSend(Command command, Collection<Command> acceptedCommands) {
    return listMissingCapabilities(command).isEmpty()
        && connection.canSend(command, acceptedCommands);
  }

  /** Starts a scenario. */
  public void resetSystem(EngineConfig config) {
    if (!isConnected) {
      connection = connector.get();
      isConnected = true;
    }
    time = 0;
    models.clear();
    runOrDisconnect(() -> connection.resetSystem(config));
  }

  /** Advances the system's clock, if it has one and {@code newTime} is later. */
  public void advanceTo(long newTime) {
    if (newTime > time && capabilities.contains(Feature.ADVANCE)) {
      time = newTime;
      runOrDisconnect(() -> connection.advanceTo(newTime));
    }
  }

  public EventResult applyCommand(Command command) {
    return callOrDisconnect(() -> sendCommand(command));
  }

  /** Executes {@code lanes} concurrently, and returns the result of each command, by lane. */
  public List<List<EventResult>> executeRace(List<List<Command>> lanes) {
    return callOrDisconnect(() -> raceExecutor.executeLanes(lanes, this::sendCommand));
  }

  private EventResult sendCommand(Command command) {
    if (command instanceof Command.Stock stock && stock.getDevices().isEmpty()) {
      return EventResult.ACCEPTED;
    }
    EventResult result = connection.applyCommand(command);
    if (command instanceof Command.Stock stock) {
      stock.getDevices().forEach(device -> models.add(device.model()));
    } else if (command instanceof Command.OfPerson ofPerson && result.accepted()) {
      models.add(ofPerson.model());
    }
    return result;
  }

  public StateSnapshot readState(EngineKind engine) {
    return readState(Set.of(engine));
  }

  /** Reads the supported state fields of {@code engines}. */
  public StateSnapshot readState(Set<EngineKind> engines) {
    Set<StateField> fields = EnumSet.noneOf(StateField.class);
    engines.forEach(engine -> fields.addAll(Requirements.listFields(engine)));
    fields.retainAll(capabilities);
    if (fields.isEmpty()) {
      return StateSnapshot.builder().build();
    }
    return callOrDisconnect(() -> connection.readState(fields, models)).withModels(models);
  }

  private void runOrDisconnect(Runnable call) {
    callOrDisconnect(
        () -> {
          call.run();
          return call;
        });
  }

  private <T> T callOrDisconnect(Supplier<T> call) {
    try {
      return call.get();
    } catch (DriverException failure) {
      closeConnection();
      throw failure;
    }
  }

  private void closeConnection() {
    if (isConnected) {
      isConnected = false;
      try {
        connection.close();
      } catch (DriverException closeFailure) {
        // The scenarios have their results, and the connection is not used again.
      }
    }
  }

  @Override
  public void close() {
    closeConnection();
    raceExecutor.close();
  }
}
