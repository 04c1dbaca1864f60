package dev.nextup.cucumber;

import dev.nextup.driver.session.DriverOptions;
import dev.nextup.driver.session.DriverSession;
import dev.nextup.interpreter.SystemRunner;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.interpreter.system.TimeoutParser;
import dev.nextup.io.InvalidInputException;
import dev.nextup.text.Integers;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The real system that a suite names in system properties or in {@code nextup.properties}.
 *
 * @param lock held during a scenario, because Cucumber may run several in parallel
 */
record SuiteDriver(SystemUnderTest system, int repeatCount, Lock lock) {
  private static final String PROPERTIES_FILE = "nextup.properties";
  private static final String DRIVER_KEY = "nextup.driver";
  private static final String DRIVER_CLASS_KEY = "nextup.driverClass";
  private static final String TIMEOUT_KEY = "nextup.timeout";
  private static final String POLL_TIMEOUT_KEY = "nextup.pollTimeout";
  private static final String REPEAT_KEY = "nextup.repeat";
  private static final List<String> KEYS =
      List.of(DRIVER_KEY, DRIVER_CLASS_KEY, TIMEOUT_KEY, POLL_TIMEOUT_KEY, REPEAT_KEY);

  /** Opens the driver, or returns null if the suite names none. */
  static @Nullable SuiteDriver openDriver() {
    Properties properties = readProperties();
    if (properties.isEmpty()) {
      return null;
    }
    String driver = properties.getProperty(DRIVER_KEY, "").strip();
    String className = properties.getProperty(DRIVER_CLASS_KEY, "").strip();
    if (driver.isEmpty() == className.isEmpty()) {
      throw new InvalidInputException(
          "expected exactly one of " + DRIVER_KEY + " and " + DRIVER_CLASS_KEY,
          "to test only the rules, set no nextup property");
    }
    var options =
        new DriverOptions(
            parseTimeout(properties, TIMEOUT_KEY, DriverOptions.DEFAULT.timeoutMillis()), null);
    long pollTimeoutMillis = parseTimeout(properties, POLL_TIMEOUT_KEY, 0);
    int repeatCount = parseRepeatCount(properties);
    DriverSession session =
        driver.isEmpty()
            ? DriverSession.openClass(className, options)
            : DriverSession.openDriver(driver, options);
    return new SuiteDriver(
        new SystemUnderTest(session, pollTimeoutMillis, false), repeatCount, new ReentrantLock());
  }

  /** A misspelled key is an error, because the suite would pass without testing the system. */
  private static Properties readProperties() {
    var properties = new Properties();
    try (InputStream in =
        Thread.currentThread().getContextClassLoader().getResourceAsStream(PROPERTIES_FILE)) {
      if (in != null) {
        properties.load(new InputStreamReader(in, StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      throw InvalidInputException.createIoError("read", PROPERTIES_FILE, e);
    }
    for (String key : System.getProperties().stringPropertyNames()) {
      if (KEYS.contains(key) || SpellingSuggester.findClosest(key, KEYS).isPresent()) {
        properties.setProperty(key, System.getProperty(key));
      }
    }
    for (String key : properties.stringPropertyNames()) {
      if (!KEYS.contains(key)) {
        throw new InvalidInputException(
            "unknown property " + key, "expected " + Messages.formatSeries(KEYS, "or"));
      }
    }
    return properties;
  }

  private static long parseTimeout(Properties properties, String key, long defaultMillis) {
    String text = properties.getProperty(key);
    return text == null ? defaultMillis : TimeoutParser.parseTimeout(key, text);
  }

  private static int parseRepeatCount(Properties properties) {
    String text =
        properties.getProperty(REPEAT_KEY, Integer.toString(SystemRunner.DEFAULT_REPEAT_COUNT));
    return (int)
        Integers.requireInteger(
            REPEAT_KEY,
            text,
            1,
            SystemRunner.MAX_REPEAT_COUNT,
            problem -> new InvalidInputException(problem, ""));
  }
}
