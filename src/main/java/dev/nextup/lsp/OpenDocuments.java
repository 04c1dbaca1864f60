package dev.nextup.lsp;

import dev.nextup.editor.FeatureOwner;
import dev.nextup.editor.PhraseFile;
import dev.nextup.loader.ScenarioLoader;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentItem;
import org.jspecify.annotations.Nullable;

/**
 * The latest version of each open document. Every change starts an analysis and cancels the last.
 */
final class OpenDocuments {
  private final RpcConnection connection;
  private final BackgroundTasks tasks;
  private final Map<String, DocumentSnapshot> snapshots = new HashMap<>();
  private final Map<String, Future<?>> analyses = new HashMap<>();

  /** The documents for which diagnostics have been published, which excludes unrelated features. */
  private final Set<String> publishedUris = new HashSet<>();

  /** The requests that make the client fetch results again, as far as it supports them. */
  private final List<String> refreshMethods = new ArrayList<>();

  OpenDocuments(RpcConnection connection, BackgroundTasks tasks) {
    this.connection = connection;
    this.tasks = tasks;
  }

  synchronized @Nullable DocumentSnapshot findSnapshot(String uri) {
    return snapshots.get(uri);
  }

  synchronized void openDocument(TextDocumentItem item) {
    String uri = item.getUri();
    setSnapshot(
        new DocumentSnapshot(uri, item.getVersion(), item.getText(), () -> loadPhraseFile(uri)));
  }

  synchronized void changeDocument(DidChangeTextDocumentParams params) {
    DocumentSnapshot snapshot = snapshots.get(params.getTextDocument().getUri());
    if (snapshot != null) {
      setSnapshot(
          snapshot.applyChanges(params.getTextDocument().getVersion(), params.getContentChanges()));
    }
  }

  synchronized void closeDocument(String uri) {
    snapshots.remove(uri);
    cancelAnalysis(uri);
    if (publishedUris.remove(uri)) {
      connection.sendNotification(
          "textDocument/publishDiagnostics", new PublishDiagnosticsParams(uri, List.of()));
    }
    if (PhraseFile.isPhraseFile(uri)) {
      reloadPhrases();
    }
  }

  /**
   * Analyzes every scenario file again, and notifies the client that their hints and tokens are
   * stale.
   */
  synchronized void reloadPhrases() {
    for (DocumentSnapshot snapshot : List.copyOf(snapshots.values())) {
      if (!PhraseFile.isPhraseFile(snapshot.uri)) {
        setSnapshot(snapshot.applyChanges(snapshot.version, List.of()));
      }
    }
    refreshMethods.forEach(connection::sendRequest);
  }

  synchronized void addRefreshMethod(String method) {
    refreshMethods.add(method);
  }

  /**
   * Reads the phrase file that applies to {@code uri}: from its editor if it is open, else from
   * disk.
   */
  private PhraseFile loadPhraseFile(String uri) {
    Path path = toPath(uri);
    Path file =
        path == null || PhraseFile.isPhraseFile(uri)
            ? null
            : ScenarioLoader.findPhraseFile(path.resolveSibling("."));
    if (file == null) {
      return PhraseFile.NONE;
    }
    DocumentSnapshot openSnapshot = findSnapshot(file);
    return openSnapshot != null
        ? PhraseFile.parseText(openSnapshot.uri, openSnapshot.text)
        : PhraseFile.parseText(file.toUri().toString(), ScenarioLoader.readText(file.toString()));
  }

  /** Compares paths, because clients escape URIs in different ways. */
  private synchronized @Nullable DocumentSnapshot findSnapshot(Path file) {
    return snapshots.values().stream()
        .filter(snapshot -> file.equals(toPath(snapshot.uri)))
        .findAny()
        .orElse(null);
  }

  private static @Nullable Path toPath(String uri) {
    try {
      return uri.startsWith("file:") ? Path.of(URI.create(uri)) : null;
    } catch (IllegalArgumentException invalidUri) {
      return null;
    }
  }

  private void setSnapshot(DocumentSnapshot snapshot) {
    snapshots.put(snapshot.uri, snapshot);
    cancelAnalysis(snapshot.uri);
    analyses.put(snapshot.uri, tasks.submitTask(() -> analyzeSnapshot(snapshot)));
    if (PhraseFile.isPhraseFile(snapshot.uri)) {
      reloadPhrases();
    }
  }

  private void cancelAnalysis(String uri) {
    Future<?> analysis = analyses.remove(uri);
    if (analysis != null) {
      analysis.cancel(true);
    }
  }

  private @Nullable Void analyzeSnapshot(DocumentSnapshot snapshot) {
    try {
      if (snapshot.getOwner() == FeatureOwner.NEXTUP) {
        publishDiagnostics(
            snapshot,
            snapshot.getAnalysis().listAnnotations().stream()
                .map(annotation -> ProtocolTypes.toDiagnostic(snapshot.uri, annotation))
                .toList());
      }
    } catch (CancellationException superseded) {
      return null;
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      // The previous diagnostics are stale, and an empty list would imply a valid file.
      String message = "nextup cannot analyze this file: " + e;
      publishDiagnostics(
          snapshot, List.of(new Diagnostic(ProtocolTypes.toRange(1, 0, 0), message)));
    }
    return null;
  }

  private synchronized void publishDiagnostics(
      DocumentSnapshot snapshot, List<Diagnostic> diagnostics) {
    if (snapshot.equals(snapshots.get(snapshot.uri))) {
      publishedUris.add(snapshot.uri);
      connection.sendNotification(
          "textDocument/publishDiagnostics",
          new PublishDiagnosticsParams(snapshot.uri, diagnostics, snapshot.version));
    }
  }
}
