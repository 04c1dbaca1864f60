package dev.nextup.driver;

import java.util.List;

/** A failure of the system under test: a timeout, an exit, an error or a malformed response. */
public final class DriverException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String[] details;

  public DriverException(String message) {
    this(message, List.of());
  }

  public DriverException(String message, List<String> details) {
    super(message, null, false, false);
    this.details = details.toArray(String[]::new);
  }

  /** Returns the lines that show the request, the response and the tail of standard error. */
  public List<String> getDetails() {
    return List.of(details);
  }
}
