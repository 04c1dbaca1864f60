package dev.nextup.lsp;

import dev.nextup.editor.DocumentSection;
import dev.nextup.editor.EditorCursor;
import dev.nextup.editor.EditorDocument;
import dev.nextup.editor.NameOccurrence;
import dev.nextup.editor.StatementEditorService.Completion;
import dev.nextup.editor.SymbolReferences;
import dev.nextup.formatter.SourceFormatter;
import dev.nextup.text.TerminalWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Computes the responses to requests about one document. Null means that there is no result. */
final class LanguageFeatures {
  private LanguageFeatures() {}

  static CompletionList completeWord(DocumentSnapshot snapshot, Position position) {
    EditorCursor cursor = snapshot.createCursor(position);
    Completion completion = cursor.completeWord(position.getCharacter());
    Range range =
        ProtocolTypes.toRange(cursor.getLine(), completion.start(), position.getCharacter());
    var items = new ArrayList<CompletionItem>();
    for (String candidate : completion.candidates()) {
      var item = new CompletionItem(candidate);
      item.setTextEdit(Either.forLeft(new TextEdit(range, candidate)));
      // Keeps the names before the keywords.
      item.setSortText(String.format(Locale.ROOT, "%04d", items.size()));
      items.add(item);
    }
    // The candidates are filtered by the prefix and truncated, so the client must request again.
    return new CompletionList(true, items);
  }

  static List<InlayHint> listInlayHints(DocumentSnapshot snapshot, Range range) {
    var hints = new ArrayList<InlayHint>();
    snapshot
        .getAnalysis()
        .formatOutcomes(range.getStart().getLine() + 1, range.getEnd().getLine() + 1)
        .forEach(
            (line, outcome) -> {
              Position end = ProtocolTypes.toLineEnd(snapshot.getDocument().getLine(line));
              var hint =
                  new InlayHint(
                      end, Either.forLeft("→ " + TerminalWriter.escapeControlCharacters(outcome)));
              hint.setPaddingLeft(true);
              hints.add(hint);
            });
    return hints;
  }

  static List<DocumentSymbol> listSymbols(DocumentSnapshot snapshot) {
    EditorDocument document = snapshot.getDocument();
    return toSymbols(document, DocumentSection.listSections(document));
  }

  private static List<DocumentSymbol> toSymbols(
      EditorDocument document, List<DocumentSection> sections) {
    var symbols = new ArrayList<DocumentSymbol>();
    for (DocumentSection section : sections) {
      SymbolKind kind =
          switch (section.kind()) {
            case FEATURE -> SymbolKind.Module;
            case RULE -> SymbolKind.Namespace;
            case BACKGROUND -> SymbolKind.Constructor;
            case SCENARIO -> SymbolKind.Method;
            case EXAMPLES -> SymbolKind.Array;
            case STEP -> SymbolKind.Constant;
          };
      var range =
          new Range(
              new Position(section.titleLine().line() - 1, 0),
              ProtocolTypes.toLineEnd(document.getLine(section.lastLine())));
      var symbol =
          new DocumentSymbol(
              section.title(), kind, range, ProtocolTypes.toRange(section.titleLine()));
      symbol.setChildren(toSymbols(document, section.children()));
      symbols.add(symbol);
    }
    return symbols;
  }

  static @Nullable Location findDefinition(DocumentSnapshot snapshot, Position position) {
    return findSymbol(snapshot, position)
        .map(symbol -> new Location(snapshot.uri, ProtocolTypes.toRange(symbol.getDefinition())))
        .or(
            () ->
                Optional.ofNullable(snapshot.createCursor(position).readState().phrase())
                    .map(phrase -> new Location(phrase.file(), ProtocolTypes.toRange(phrase))))
        .orElse(null);
  }

  static List<Location> listReferences(
      DocumentSnapshot snapshot, Position position, boolean includesDefinition) {
    return findSymbol(snapshot, position).stream()
        .flatMap(
            symbol ->
                symbol.listOccurrences().stream()
                    .map(NameOccurrence::range)
                    .filter(range -> includesDefinition || !range.equals(symbol.getDefinition())))
        .map(range -> new Location(snapshot.uri, ProtocolTypes.toRange(range)))
        .toList();
  }

  static @Nullable PrepareRenameResult prepareRename(DocumentSnapshot snapshot, Position position) {
    return findSymbol(snapshot, position)
        .map(
            symbol ->
                new PrepareRenameResult(
                    ProtocolTypes.toRange(symbol.getSelectedRange()), symbol.getName()))
        .orElse(null);
  }

  static @Nullable WorkspaceEdit renameSymbol(
      DocumentSnapshot snapshot, Position position, String newName) {
    return findSymbol(snapshot, position)
        .map(symbol -> ProtocolTypes.toWorkspaceEdit(snapshot.uri, symbol.renameSymbol(newName)))
        .orElse(null);
  }

  private static Optional<SymbolReferences> findSymbol(
      DocumentSnapshot snapshot, Position position) {
    return SymbolReferences.findReferences(
        snapshot.createCursor(position), position.getCharacter());
  }

  /** Returns no edit for an invalid text, whose errors are already published. */
  static List<TextEdit> formatDocument(DocumentSnapshot snapshot) {
    SourceFormatter.Result result =
        SourceFormatter.formatText(
            snapshot.text, text -> snapshot.getPhraseFile().parseDocument(snapshot.uri, text));
    if (!(result instanceof SourceFormatter.Formatted(String text)) || text.equals(snapshot.text)) {
      return List.of();
    }
    var end = new Position(snapshot.getDocument().getLineCount(), 0);
    return List.of(new TextEdit(new Range(new Position(0, 0), end), text));
  }
}
