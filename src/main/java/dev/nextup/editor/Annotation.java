package dev.nextup.editor;

import dev.nextup.gherkin.ExamplesRow;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.Diagnostic.TextEdit;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A diagnostic to display in an editor, at its position in the text as written.
 *
 * @param code the category, such as {@code unknown-name}
 * @param messages the problem, and then its explanation or hint
 * @param edits the fix; empty if there is no unambiguous fix
 * @param step for an annotation on an Examples row, the step that caused it
 */
public record Annotation(
    Kind kind,
    String code,
    SourceRange range,
    List<String> messages,
    List<TextEdit> edits,
    @Nullable SourceRange step) {

  /** What an annotation reports. */
  public enum Kind {
    ERROR,
    FAILED_EXPECTATION,
    NO_EXPECTATION,
    SIMILAR_NAME
  }

  /** Creates an annotation whose code is its kind. */
  Annotation(Kind kind, SourceRange range, List<String> messages, List<TextEdit> edits) {
    this(kind, Messages.formatKeyword(kind), range, messages, edits, null);
  }

  static Annotation of(Kind kind, Diagnostic diagnostic) {
    List<String> messages =
        diagnostic.hint().isEmpty()
            ? List.of(diagnostic.message())
            : List.of(diagnostic.message(), diagnostic.hint());
    return new Annotation(
        kind,
        Messages.formatKeyword(diagnostic.code()),
        diagnostic.range(),
        messages,
        diagnostic.edits(),
        null);
  }

  /** Maps this annotation from a step that is expanded with {@code row} to the source. */
  Annotation mapToSource(ExamplesRow row) {
    var sourceEdits = new ArrayList<TextEdit>();
    for (TextEdit edit : edits) {
      ExamplesRow.Origin origin = row.findOrigin(edit.range());
      if (!origin.isExact()) {
        sourceEdits.clear();
        break;
      }
      sourceEdits.add(new TextEdit(origin.range(), edit.newText()));
    }
    return new Annotation(kind, code, row.findOrigin(range).range(), messages, sourceEdits, step);
  }

  /** Returns this annotation on {@code newRange}, with a first message that cites its step. */
  Annotation withRange(SourceRange newRange, SourceRange expandedStep) {
    var newMessages = new ArrayList<>(messages);
    newMessages.addFirst("line " + expandedStep.line() + ": " + expandedStep.getContent());
    return new Annotation(kind, code, newRange, newMessages, edits, expandedStep);
  }
}
