package dev.nextup.lsp;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.nextup.editor.FeatureOwner;
import dev.nextup.editor.PhraseFile;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SemanticTokensRangeParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.jspecify.annotations.Nullable;

/** The protocol's methods and their handlers. Scenarios execute only on the built-in engines. */
public final class LanguageServer {
  /** Plain maps, because Gson would reflect on about a hundred classes for ServerCapabilities. */
  private static final Map<String, Object> CAPABILITIES =
      Map.ofEntries(
          Map.entry(
              "textDocumentSync",
              Map.of("openClose", true, "change", TextDocumentSyncKind.Incremental)),
          Map.entry("completionProvider", Map.of()),
          Map.entry("hoverProvider", true),
          Map.entry("inlayHintProvider", true),
          Map.entry("definitionProvider", true),
          Map.entry("referencesProvider", true),
          Map.entry("renameProvider", Map.of("prepareProvider", true)),
          Map.entry("codeActionProvider", true),
          Map.entry("documentSymbolProvider", true),
          Map.entry("documentFormattingProvider", true),
          Map.entry(
              "semanticTokensProvider",
              Map.of(
                  "legend",
                      Map.of(
                          "tokenTypes",
                          SemanticTokenEncoder.TOKEN_TYPES,
                          "tokenModifiers",
                          List.of()),
                  "full", true,
                  "range", true)));

  /** Has a failure, a warning and an error, so that analyzing it loads most of the code. */
  private static final String WARM_UP_FEATURE =
      """
      Feature: Warm-up
        Scenario: Failure
          Given dev1 is stocked as a pixel
          When job a is submitted
          And ana requests a pixel at 5
          And anna claims the pixel
          Then job a is waiting
        Scenario: Error
          When job a is submited
      """;

  private final RpcConnection connection;
  private final BackgroundTasks tasks = new BackgroundTasks();
  private final OpenDocuments documents;
  private boolean isShutDown;

  private LanguageServer(InputStream in, Writer out) {
    connection = new RpcConnection(in, out);
    documents = new OpenDocuments(connection, tasks);
    addLifecycleHandlers();
    addNavigationHandlers();
    addEditingHandlers();
  }

  /** Serves until the client exits. Returns whether it requested a shutdown first. */
  public static boolean serveClient(InputStream in, Writer out) {
    Thread.ofPlatform()
        .daemon()
        .start(
            () ->
                new DocumentSnapshot("warm-up.feature", 0, WARM_UP_FEATURE, () -> PhraseFile.NONE)
                    .getAnalysis()
                    .listAnnotations());
    var server = new LanguageServer(in, out);
    try {
      server.connection.dispatchMessages();
    } finally {
      server.tasks.cancelAll();
    }
    return server.isShutDown;
  }

  private void addLifecycleHandlers() {
    connection.addRequestHandler(
        "initialize",
        JsonElement.class,
        params -> CompletableFuture.completedFuture(initializeSession(params)));
    connection.addNotificationHandler(
        "workspace/didChangeWatchedFiles", JsonElement.class, params -> documents.reloadPhrases());
    connection.addRequestHandler(
        "shutdown",
        JsonElement.class,
        params -> {
          isShutDown = true;
          return CompletableFuture.completedFuture(null);
        });
    connection.addNotificationHandler("exit", JsonElement.class, params -> connection.close());
    connection.addNotificationHandler(
        "textDocument/didOpen",
        DidOpenTextDocumentParams.class,
        params -> documents.openDocument(params.getTextDocument()));
    connection.addNotificationHandler(
        "textDocument/didChange", DidChangeTextDocumentParams.class, documents::changeDocument);
    connection.addNotificationHandler(
        "textDocument/didClose",
        DidCloseTextDocumentParams.class,
        params -> documents.closeDocument(params.getTextDocument().getUri()));
  }

  private Map<String, Object> initializeSession(JsonElement params) {
    for (String feature : List.of("inlayHint", "semanticTokens")) {
      JsonElement value = params;
      for (String key : List.of("capabilities", "workspace", feature, "refreshSupport")) {
        value = value instanceof JsonObject object ? object.get(key) : null;
      }
      if (new JsonPrimitive(true).equals(value)) {
        documents.addRefreshMethod("workspace/" + feature + "/refresh");
      }
    }
    return Map.of("capabilities", CAPABILITIES, "serverInfo", Map.of("name", "nextup"));
  }

  private void addNavigationHandlers() {
    addDocumentHandler(
        "hover",
        HoverParams.class,
        HoverParams::getTextDocument,
        (snapshot, params) ->
            HoverRenderer.renderHover(snapshot.createCursor(params.getPosition())));
    addDocumentHandler(
        "inlayHint",
        InlayHintParams.class,
        InlayHintParams::getTextDocument,
        (snapshot, params) -> LanguageFeatures.listInlayHints(snapshot, params.getRange()));
    addDocumentHandler(
        "definition",
        DefinitionParams.class,
        DefinitionParams::getTextDocument,
        (snapshot, params) -> LanguageFeatures.findDefinition(snapshot, params.getPosition()));
    addDocumentHandler(
        "references",
        ReferenceParams.class,
        ReferenceParams::getTextDocument,
        (snapshot, params) ->
            LanguageFeatures.listReferences(
                snapshot, params.getPosition(), params.getContext().isIncludeDeclaration()));
    addDocumentHandler(
        "documentSymbol",
        DocumentSymbolParams.class,
        DocumentSymbolParams::getTextDocument,
        (snapshot, params) -> LanguageFeatures.listSymbols(snapshot));
    addDocumentHandler(
        "semanticTokens/full",
        SemanticTokensParams.class,
        SemanticTokensParams::getTextDocument,
        (snapshot, params) ->
            SemanticTokenEncoder.encodeTokens(snapshot.getDocument(), 1, Integer.MAX_VALUE));
    addDocumentHandler(
        "semanticTokens/range",
        SemanticTokensRangeParams.class,
        SemanticTokensRangeParams::getTextDocument,
        (snapshot, params) ->
            SemanticTokenEncoder.encodeTokens(
                snapshot.getDocument(),
                params.getRange().getStart().getLine() + 1,
                params.getRange().getEnd().getLine() + 1));
  }

  private void addEditingHandlers() {
    addDocumentHandler(
        "completion",
        CompletionParams.class,
        CompletionParams::getTextDocument,
        (snapshot, params) -> LanguageFeatures.completeWord(snapshot, params.getPosition()));
    addDocumentHandler(
        "codeAction",
        CodeActionParams.class,
        CodeActionParams::getTextDocument,
        CodeActions::listActions);
    addDocumentHandler(
        "prepareRename",
        PrepareRenameParams.class,
        PrepareRenameParams::getTextDocument,
        (snapshot, params) -> LanguageFeatures.prepareRename(snapshot, params.getPosition()));
    addDocumentHandler(
        "rename",
        RenameParams.class,
        RenameParams::getTextDocument,
        (snapshot, params) ->
            LanguageFeatures.renameSymbol(snapshot, params.getPosition(), params.getNewName()));
    addDocumentHandler(
        "formatting",
        DocumentFormattingParams.class,
        DocumentFormattingParams::getTextDocument,
        (snapshot, params) -> LanguageFeatures.formatDocument(snapshot));
  }

  /** The handler gets the version at the time of the request, and only a recognized feature. */
  private <P> void addDocumentHandler(
      String method,
      Class<P> type,
      Function<P, TextDocumentIdentifier> getIdentifier,
      BiFunction<DocumentSnapshot, P, @Nullable Object> handler) {
    // The first step of a new feature needs completion before its owner is known.
    Set<FeatureOwner> owners =
        type == CompletionParams.class
            ? Set.of(FeatureOwner.NEXTUP, FeatureOwner.UNKNOWN)
            : Set.of(FeatureOwner.NEXTUP);
    connection.addRequestHandler(
        "textDocument/" + method,
        type,
        params -> {
          DocumentSnapshot snapshot = documents.findSnapshot(getIdentifier.apply(params).getUri());
          return tasks.submitTask(
              () ->
                  snapshot != null && owners.contains(snapshot.getOwner())
                      ? handler.apply(snapshot, params)
                      : null);
        });
  }
}
