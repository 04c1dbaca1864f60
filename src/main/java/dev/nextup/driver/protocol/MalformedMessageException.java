package dev.nextup.driver.protocol;

/** A message is not JSON, or does not have the structure that the protocol requires. */
public final class MalformedMessageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public MalformedMessageException(String message) {
    super(message, null, false, false);
  }
}
