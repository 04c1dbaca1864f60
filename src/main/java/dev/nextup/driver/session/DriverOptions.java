package dev.nextup.driver.session;

import dev.nextup.rules.Millis;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The options of a connection.
 *
 * @param timeoutMillis the timeout of each response
 * @param messageLog receives a line for each request and response, possibly on several threads
 */
public record DriverOptions(long timeoutMillis, @Nullable Consumer<String> messageLog) {
  public static final DriverOptions DEFAULT = new DriverOptions(10 * Millis.SECOND, null);
}
