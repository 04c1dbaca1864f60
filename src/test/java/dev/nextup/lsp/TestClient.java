package dev.nextup.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.TextDocumentService;

/** LSP4J's typed client, connected by pipes to a server in this process. It edits one document. */
public final class TestClient implements AutoCloseable {
  private static final int TIMEOUT_SECONDS = 30;

  final BlockingQueue<PublishDiagnosticsParams> publications = new LinkedBlockingQueue<>();
  final TextDocumentService service;
  final TextDocumentIdentifier identifier = new TextDocumentIdentifier();
  private final ExecutorService executor = Executors.newCachedThreadPool();
  private final org.eclipse.lsp4j.services.LanguageServer server;
  private final Future<Boolean> serverResult;
  private String text = "";
  private int version;

  TestClient() throws IOException {
    Pipe requests = Pipe.open();
    Pipe responses = Pipe.open();
    serverResult =
        executor.submit(
            () -> {
              try (Writer out = Channels.newWriter(responses.sink(), UTF_8)) {
                return LanguageServer.serveClient(Channels.newInputStream(requests.source()), out);
              }
            });
    var launcher =
        new Launcher.Builder<org.eclipse.lsp4j.services.LanguageServer>()
            .setLocalService(this)
            .setRemoteInterface(org.eclipse.lsp4j.services.LanguageServer.class)
            .setInput(Channels.newInputStream(responses.source()))
            .setOutput(Channels.newOutputStream(requests.sink()))
            .setExecutorService(executor)
            .create();
    launcher.startListening();
    server = launcher.getRemoteProxy();
    service = server.getTextDocumentService();
    ServerCapabilities capabilities =
        waitForResult(server.initialize(new InitializeParams())).getCapabilities();
    assertThat(capabilities.getTextDocumentSync().getRight().getChange())
        .isEqualTo(TextDocumentSyncKind.Incremental);
  }

  @JsonNotification("textDocument/publishDiagnostics")
  public void receiveDiagnostics(PublishDiagnosticsParams params) {
    publications.add(params);
  }

  static <T> T waitForResult(Future<T> response) {
    try {
      return response.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw (RuntimeException) e.getCause();
    } catch (InterruptedException | TimeoutException e) {
      throw new AssertionError(e);
    }
  }

  void openDocument(String file, String newText) {
    identifier.setUri(Path.of(file).toUri().toString());
    text = newText;
    service.didOpen(
        new DidOpenTextDocumentParams(
            new TextDocumentItem(identifier.getUri(), "", ++version, text)));
  }

  /** Applies {@code edits}, which are in source order, and returns the new text. */
  String applyEdits(List<TextEdit> edits) {
    var changes = new ArrayList<TextDocumentContentChangeEvent>();
    for (TextEdit edit : edits.reversed()) {
      Range range = edit.getRange();
      text =
          text.substring(0, toOffset(range.getStart()))
              + edit.getNewText()
              + text.substring(toOffset(range.getEnd()));
      changes.add(new TextDocumentContentChangeEvent(range, edit.getNewText()));
    }
    service.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(identifier.getUri(), ++version), changes));
    return text;
  }

  String applyEdit(WorkspaceEdit edit) {
    return applyEdits(edit.getChanges().get(identifier.getUri()));
  }

  /** Returns the diagnostics of the latest version. */
  List<Diagnostic> waitForDiagnostics() {
    PublishDiagnosticsParams params;
    do {
      params = waitForResult(executor.submit(publications::take));
    } while (!Objects.equals(params.getVersion(), version)
        || !params.getUri().equals(identifier.getUri()));
    return params.getDiagnostics();
  }

  /** Returns the position of the first occurrence of {@code substring}. */
  Position findPosition(String substring) {
    assertThat(text).contains(substring);
    return toPosition(text.indexOf(substring));
  }

  Position toPosition(int offset) {
    String prefix = text.substring(0, offset);
    return new Position(
        (int) prefix.chars().filter(c -> c == '\n').count(), offset - prefix.lastIndexOf('\n') - 1);
  }

  private int toOffset(Position position) {
    int offset = 0;
    for (int line = 0; line < position.getLine(); line++) {
      offset = text.indexOf('\n', offset) < 0 ? text.length() : text.indexOf('\n', offset) + 1;
    }
    return offset + position.getCharacter();
  }

  /** Returns the 1-based line of {@code range} and its text, such as "3: ana". */
  String formatRange(Range range) {
    return (range.getStart().getLine() + 1)
        + ": "
        + text.substring(toOffset(range.getStart()), toOffset(range.getEnd()));
  }

  @Override
  public void close() {
    waitForResult(server.shutdown());
    server.exit();
    assertThat(waitForResult(serverResult)).isTrue();
    executor.shutdown();
  }
}
