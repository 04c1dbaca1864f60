package dev.nextup.driver;

/** The status of a job. A job that was never accepted has none. */
public enum JobStatus {
  RUNNING(StateField.ACTIVE),
  WAITING(StateField.WAITING),
  COMPLETED(StateField.ENDED),
  CANCELLED(StateField.ENDED),
  FAILED(StateField.ENDED);

  private final StateField field;

  JobStatus(StateField field) {
    this.field = field;
  }

  /** Returns the state field that reports this status. */
  public StateField getField() {
    return field;
  }
}
