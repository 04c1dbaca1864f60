package dev.nextup.cli;

/** The process exit codes. Where several apply, the highest is returned. */
public final class ExitCode {
  public static final int SUCCESS = 0;
  public static final int FAILURE = 1;
  public static final int INVALID_INPUT = 2;

  /** EX_SOFTWARE in sysexits.h. */
  static final int INTERNAL_ERROR = 70;

  private ExitCode() {}

  public static int of(boolean hasError, boolean hasFailure) {
    return hasError ? INVALID_INPUT : hasFailure ? FAILURE : SUCCESS;
  }
}
