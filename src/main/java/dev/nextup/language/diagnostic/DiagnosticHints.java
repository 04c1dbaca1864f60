package dev.nextup.language.diagnostic;

/** Hints that several diagnostics share. */
public final class DiagnosticHints {

  public static final String LIST_STATEMENTS = "`nextup rules --phrases` lists every statement";
  public static final String QUOTE_NAME =
      "put a name with spaces or punctuation in double quotes: \"Pixel 8 Pro\"";

  private DiagnosticHints() {}
}
