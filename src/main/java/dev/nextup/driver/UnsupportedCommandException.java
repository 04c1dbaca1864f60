package dev.nextup.driver;

/** Thrown by a driver that supports a verb, but cannot send one particular command. */
public final class UnsupportedCommandException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** {@code requirement} names what is missing, such as "withdraw without a captured holdId". */
  public UnsupportedCommandException(String requirement) {
    super(requirement, null, false, false);
  }
}
