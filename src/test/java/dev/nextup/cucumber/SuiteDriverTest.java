package dev.nextup.cucumber;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.ShellDriver;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.Verb;
import dev.nextup.driver.session.DriverOptions;
import dev.nextup.driver.session.DriverSession;
import io.cucumber.core.options.CommandlineOptionsParser;
import io.cucumber.core.runtime.Runtime;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.TestCaseFinished;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class SuiteDriverTest {
  private static final AtomicInteger RESET_COUNT = new AtomicInteger();
  private static final List<String> KEYS =
      List.of("nextup.driver", "nextup.driverClass", "nextup.driverclass", "nextup.repeat");

  @TempDir Path directory;

  /** Accepts every submit, duplicates included. */
  public static final class AcceptingDriver implements SystemDriver {
    @Override
    public Set<Capability> getCapabilities() {
      return Set.of(Verb.SUBMIT);
    }

    @Override
    public void reset(EngineConfig config) {
      RESET_COUNT.incrementAndGet();
    }

    @Override
    public EventResult apply(Command command) {
      return EventResult.ACCEPTED;
    }

    @Override
    public StateView readState() {
      return StateSnapshot.builder().build();
    }
  }

  @AfterEach
  void clearProperties() {
    KEYS.forEach(System::clearProperty);
  }

  /** Returns the error message of the one scenario, or "passed". */
  private String runCucumber(String steps) throws IOException {
    Path feature =
        Files.writeString(
            directory.resolve("a.feature"),
            "Feature: F\nScenario: S\n" + steps.replace("; ", "\n"));
    var messages = new ArrayList<String>();
    ConcurrentEventListener listener =
        publisher ->
            publisher.registerHandlerFor(
                TestCaseFinished.class,
                event -> {
                  Throwable error = event.getResult().getError();
                  messages.add(error == null ? "passed" : error.getMessage());
                });
    var options =
        new CommandlineOptionsParser(System.out)
            .parse("--glue", "dev.nextup.cucumber", feature.toString())
            .build();
    Runtime.builder().withRuntimeOptions(options).withAdditionalPlugins(listener).build().run();
    return String.join("\n", messages);
  }

  @ParameterizedTest
  @CsvSource({
    "When submit a; And submit a; Then it is accepted, passed, 1",
    "When submit a; And submit a; Then it is rejected, diverged: line 4, 1",
    "When submit a; Then job a is running, does not support: active, 1",
    "When race submit a | submit a; Then exactly 2 are accepted, passed, 3"
  })
  void glueEvaluatesStepsOnDriverClass(String steps, String message, int resetCount)
      throws IOException {
    System.setProperty("nextup.driverClass", AcceptingDriver.class.getName());
    System.setProperty("nextup.repeat", "3");
    RESET_COUNT.set(0);

    assertThat(runCucumber(steps)).contains(message);
    assertThat(RESET_COUNT).hasValue(resetCount);
  }

  @Test
  void glueStartsDriverCommand() throws IOException {
    System.setProperty("nextup.driver", ShellDriver.createPoolDriver("crash", "exit 3"));

    assertThat(runCucumber("When submit crash; Then it is accepted")).contains("exit code 3");
  }

  @ParameterizedTest
  @CsvSource({
    "nextup.driverClass, java.lang.String, cannot load the driver class",
    "nextup.driverclass, example.Driver, unknown property nextup.driverclass",
    "nextup.driver, '', expected exactly one of"
  })
  void invalidPropertyIsError(String key, String value, String message) {
    System.setProperty(key, value);

    assertThatThrownBy(SuiteDriver::openDriver).hasMessageContaining(message);
  }

  @Test
  void missingLibraryIsReportedOnlyIfNeeded() throws Exception {
    URL[] classPath = {getLocation(DriverSession.class), getLocation(AcceptingDriver.class)};
    ClassLoader contextLoader = Thread.currentThread().getContextClassLoader();
    try (var loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      Class<?> sessionType = loader.loadClass(DriverSession.class.getName());
      Class<?> optionsType = loader.loadClass(DriverOptions.class.getName());
      Object options = optionsType.getField("DEFAULT").get(null);
      var open = sessionType.getMethod("openDriver", String.class, optionsType);
      var openClass = sessionType.getMethod("openClass", String.class, optionsType);

      ((AutoCloseable) openClass.invoke(null, AcceptingDriver.class.getName(), options)).close();
      for (String driver : List.of("cat", "lab.yaml")) {
        assertThatThrownBy(() -> open.invoke(null, driver, options))
            .cause()
            .hasMessageContaining("needs the missing class");
      }
    } finally {
      Thread.currentThread().setContextClassLoader(contextLoader);
    }
  }

  private static URL getLocation(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }
}
