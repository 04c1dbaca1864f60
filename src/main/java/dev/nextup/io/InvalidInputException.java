package dev.nextup.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/** An error in the user's input or usage, with a hint on how to fix it. Its exit code is 2. */
public class InvalidInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String problem;
  private final String hint;

  /** Creates an exception with no stack trace. {@code hint} may be empty. */
  public InvalidInputException(String problem, String hint) {
    super(problem, null, false, false);
    this.problem = problem;
    this.hint = hint;
  }

  /** Returns the error for a failed {@code operation} ("read", "write") on {@code file}. */
  public static InvalidInputException createIoError(
      String operation, Object file, IOException cause) {
    String reason =
        switch (cause) {
          case NoSuchFileException e -> "no such file or directory";
          case AccessDeniedException e -> "permission denied";
          case FileSystemException e when e.getReason() != null -> e.getReason();
          default -> String.valueOf(cause.getMessage());
        };
    return new InvalidInputException(
        "cannot " + operation + " " + file + ": " + reason.toLowerCase(Locale.ROOT), "");
  }

  /** Parses {@code text} as a path, and throws this exception if it is invalid on this system. */
  public static Path parsePath(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new InvalidInputException(
          "cannot open " + text + ": invalid path on this system",
          "for non-ASCII paths, use a UTF-8 locale such as LC_ALL=C.UTF-8");
    }
  }

  public String getProblem() {
    return problem;
  }

  public String getHint() {
    return hint;
  }
}
