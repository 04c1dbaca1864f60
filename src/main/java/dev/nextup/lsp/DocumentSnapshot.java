package dev.nextup.lsp;

import dev.nextup.editor.DocumentAnalysis;
import dev.nextup.editor.EditorCursor;
import dev.nextup.editor.EditorDocument;
import dev.nextup.editor.FeatureOwner;
import dev.nextup.editor.PhraseFile;
import dev.nextup.interpreter.Recording;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.text.Whitespace;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.jspecify.annotations.Nullable;

/**
 * One version of an open document. It is parsed and executed on first use, off the reading thread.
 */
final class DocumentSnapshot {
  final String uri;
  final int version;
  final String text;

  /** A recognized feature stays recognized while it is open, however incomplete its steps are. */
  private volatile @Nullable FeatureOwner owner;

  private final Supplier<PhraseFile> phraseLoader;
  private @Nullable PhraseFile phraseFile;
  private final Object analysisLock = new Object();
  private @Nullable EditorDocument document;
  private @Nullable DocumentAnalysis analysis;

  DocumentSnapshot(String uri, int version, String text, Supplier<PhraseFile> phraseLoader) {
    this.phraseLoader = phraseLoader;
    this.uri = uri;
    this.version = version;
    this.text = text;
    owner = ScenarioLoader.isFeature(uri) ? null : FeatureOwner.NEXTUP;
  }

  DocumentSnapshot applyChanges(int newVersion, List<TextDocumentContentChangeEvent> changes) {
    String newText = text;
    for (TextDocumentContentChangeEvent change : changes) {
      if (change.getRange() == null) {
        newText = change.getText();
      } else {
        int start = findOffset(newText, change.getRange().getStart());
        int end = Math.max(start, findOffset(newText, change.getRange().getEnd()));
        newText = newText.substring(0, start) + change.getText() + newText.substring(end);
      }
    }
    var snapshot = new DocumentSnapshot(uri, newVersion, newText, phraseLoader);
    if (owner == FeatureOwner.NEXTUP) {
      snapshot.owner = FeatureOwner.NEXTUP;
    }
    return snapshot;
  }

  /** A position past the end of a line or of the text is clamped to that end. */
  private static int findOffset(String text, Position position) {
    int offset = 0;
    for (int line = 0; line < position.getLine() && offset < text.length(); line++) {
      int lineEnd = Whitespace.findLineEnd(text, offset);
      offset = Math.min(text.length(), lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1));
    }
    return offset
        + Math.clamp(position.getCharacter(), 0, Whitespace.findLineEnd(text, offset) - offset);
  }

  FeatureOwner getOwner() {
    FeatureOwner result = owner;
    if (result == null) {
      result = FeatureOwner.detectOwner(text, getPhraseFile().phrases());
      owner = result;
    }
    return result;
  }

  synchronized PhraseFile getPhraseFile() {
    if (phraseFile == null) {
      phraseFile = phraseLoader.get();
    }
    return phraseFile;
  }

  synchronized EditorDocument getDocument() {
    if (document == null) {
      document = new EditorDocument(uri, text, getPhraseFile());
    }
    return document;
  }

  DocumentAnalysis getAnalysis() {
    synchronized (analysisLock) {
      if (analysis == null) {
        analysis = new DocumentAnalysis(getDocument(), Recording.NONE);
      }
      return analysis;
    }
  }

  EditorCursor createCursor(Position position) {
    return new EditorCursor(getDocument(), position.getLine() + 1, 0);
  }
}
