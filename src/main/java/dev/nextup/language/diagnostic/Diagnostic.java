package dev.nextup.language.diagnostic;

import java.util.List;

/**
 * A problem at a source range. Reports decide how to render it.
 *
 * @param hint how to fix it, in prose
 * @param edits the same fix as text edits; empty if there is no single certain fix
 */
public record Diagnostic(
    ErrorCode code, SourceRange range, String message, String hint, List<TextEdit> edits) {
  public static final int MAX_PER_FILE = 20;

  /** Whether a diagnostic prevents a scenario from passing. */
  public enum Severity {
    ERROR,
    WARNING
  }

  /** Replaces the text of {@code range}. */
  public record TextEdit(SourceRange range, String newText) {}

  public Diagnostic(ErrorCode code, SourceRange range, String message, String hint) {
    this(code, range, message, hint, List.of());
  }

  public Severity getSeverity() {
    return code.severity;
  }
}
