package dev.nextup.lsp;

import dev.nextup.editor.Annotation;
import dev.nextup.editor.EditorCursor;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Messages;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Range;

/** The quick fixes of a range, and the action that inserts the state as expectations. */
final class CodeActions {
  private CodeActions() {}

  static List<CodeAction> listActions(DocumentSnapshot snapshot, CodeActionParams params) {
    var actions = new ArrayList<CodeAction>();
    Range range = params.getRange();
    for (Annotation annotation : snapshot.getAnalysis().listAnnotations()) {
      int lineIndex = annotation.range().line() - 1;
      if (!annotation.edits().isEmpty()
          && range.getStart().getLine() <= lineIndex
          && lineIndex <= range.getEnd().getLine()) {
        actions.add(createQuickFix(snapshot.uri, annotation));
      }
    }
    EditorCursor.State state = snapshot.createCursor(range.getStart()).readState();
    if (!state.expectationLines().isEmpty()) {
      actions.add(createExpectationAction(snapshot, state));
    }
    List<String> kinds = params.getContext().getOnly();
    actions.removeIf(
        action -> kinds != null && kinds.stream().noneMatch(action.getKind()::startsWith));
    return actions;
  }

  private static CodeAction createQuickFix(String uri, Annotation annotation) {
    Diagnostic.TextEdit edit = annotation.edits().getFirst();
    String oldText = Whitespace.stripWhitespace(edit.range().getContent());
    String newText = Whitespace.stripWhitespace(edit.newText());
    String title;
    if (oldText.isEmpty()) {
      title = "Insert " + Messages.quoteText(newText);
    } else if (newText.isEmpty()) {
      title = "Remove " + Messages.quoteText(oldText);
    } else {
      title = "Change to " + Messages.quoteText(newText);
    }
    var action = new CodeAction(title);
    action.setKind(CodeActionKind.QuickFix);
    action.setIsPreferred(true);
    action.setDiagnostics(List.of(ProtocolTypes.toDiagnostic(uri, annotation)));
    action.setEdit(ProtocolTypes.toWorkspaceEdit(uri, annotation.edits()));
    return action;
  }

  private static CodeAction createExpectationAction(
      DocumentSnapshot snapshot, EditorCursor.State state) {
    SourceRange line = snapshot.getDocument().getLine(state.line());
    int length = line.lineText().length();
    String lineEnding = snapshot.text.contains("\r\n") ? "\r\n" : "\n";
    String text = String.join(lineEnding, state.expectationLines());
    boolean isBlank = line.getContent().isEmpty();
    var range =
        new SourceRange(line.file(), line.line(), line.lineText(), isBlank ? 0 : length, length);
    var edit = new Diagnostic.TextEdit(range, isBlank ? text : lineEnding + text);
    var action = new CodeAction("Insert the state after this line as expectations");
    action.setKind(CodeActionKind.RefactorRewrite);
    action.setEdit(ProtocolTypes.toWorkspaceEdit(snapshot.uri, List.of(edit)));
    return action;
  }
}
