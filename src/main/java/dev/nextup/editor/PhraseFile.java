package dev.nextup.editor;

import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.phrase.Phrase;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.loader.ScenarioLoader;
import java.util.ArrayList;
import java.util.List;

/** The parsed text of a {@code nextup.phrases} file. */
public record PhraseFile(PhraseSet phrases, List<Diagnostic> diagnostics) {
  public static final PhraseFile NONE = new PhraseFile(PhraseSet.EMPTY, List.of());

  public static PhraseFile parseText(String file, String text) {
    var diagnostics = new ArrayList<Diagnostic>();
    return new PhraseFile(PhraseSet.parseFile(file, text, diagnostics), diagnostics);
  }

  /** Returns whether {@code file}, a path or a URI, names a phrase file. */
  public static boolean isPhraseFile(String file) {
    return ("/" + file).endsWith("/" + PhraseSet.FILE_NAME);
  }

  /** Parses a scenario file with these phrases. A phrase file error is reported on its line 1. */
  public ScenarioDocument parseDocument(String file, String text) {
    ScenarioDocument document = ScenarioLoader.parseDocument(file, text);
    var errors = new ArrayList<>(document.diagnostics());
    if (!diagnostics.isEmpty()) {
      Diagnostic first = diagnostics.getFirst();
      errors.add(
          new Diagnostic(
              first.code(),
              SourceRange.ofLine(file, 1, text.lines().findFirst().orElse("")),
              PhraseSet.FILE_NAME + " has an error at line " + first.range().line(),
              first.message()));
    }
    List<SourceRange> definitions = phrases.getPhrases().stream().map(Phrase::getRange).toList();
    return new ScenarioDocument(
        file, text, document.form(), document.scenarios(), errors, definitions);
  }
}
