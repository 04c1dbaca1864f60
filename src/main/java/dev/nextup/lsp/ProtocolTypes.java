package dev.nextup.lsp;

import static java.util.stream.Collectors.joining;

import dev.nextup.editor.Annotation;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.TerminalWriter;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/**
 * Converts to the protocol's types, whose lines start at 0 and whose columns count UTF-16 units.
 */
final class ProtocolTypes {
  private ProtocolTypes() {}

  static Range toRange(SourceRange range) {
    return toRange(range.line(), range.start(), range.end());
  }

  static Range toRange(int line, int start, int end) {
    return new Range(new Position(line - 1, start), new Position(line - 1, end));
  }

  static Position toLineEnd(SourceRange line) {
    return new Position(line.line() - 1, line.lineText().length());
  }

  static WorkspaceEdit toWorkspaceEdit(String uri, List<Diagnostic.TextEdit> edits) {
    List<TextEdit> textEdits =
        edits.stream().map(edit -> new TextEdit(toRange(edit.range()), edit.newText())).toList();
    return new WorkspaceEdit(Map.of(uri, textEdits));
  }

  static org.eclipse.lsp4j.Diagnostic toDiagnostic(String uri, Annotation annotation) {
    DiagnosticSeverity severity =
        switch (annotation.kind()) {
          case ERROR, FAILED_EXPECTATION -> DiagnosticSeverity.Error;
          case NO_EXPECTATION, SIMILAR_NAME -> DiagnosticSeverity.Warning;
        };
    String message =
        annotation.messages().stream()
            .map(TerminalWriter::escapeControlCharacters)
            .collect(joining("\n"));
    var diagnostic =
        new org.eclipse.lsp4j.Diagnostic(
            toRange(annotation.range()), message, severity, "nextup", annotation.code());
    SourceRange step = annotation.step();
    if (step != null) {
      var location = new Location(uri, toRange(step.line(), step.start(), step.start()));
      diagnostic.setRelatedInformation(
          List.of(new DiagnosticRelatedInformation(location, "in this step")));
    }
    return diagnostic;
  }
}
