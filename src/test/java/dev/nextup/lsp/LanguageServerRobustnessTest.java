package dev.nextup.lsp;

import static dev.nextup.cli.InProcess.runNextupWithInput;
import static dev.nextup.lsp.LanguageServerTest.OUTLINE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SemanticTokensRangeParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageServerRobustnessTest {
  @AutoClose private final TestClient client = new TestClient();

  LanguageServerRobustnessTest() throws IOException {}

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {abcd                                             | 2 | lsp: invalid message
          {"jsonrpc":"2.0","id":1,"method":"x"}             | 1 | unsupported method x
          {"jsonrpc":"2.0","id":1,"method":"textDocument/hover"} | 1 | invalid params for textDocument/hover
          {"jsonrpc":"2.0","method":"textDocument/didOpen"} | 1 | invalid params for textDocument/didOpen
          """)
  void invalidMessageIsReported(String body, int exitCode, String message) {
    ProcessResult result =
        runNextupWithInput("Content-Length: " + body.length() + "\r\n\r\n" + body, "lsp");
    assertThat(result.exitCode()).isEqualTo(exitCode);
    assertThat(result.out() + result.err()).contains(message);
  }

  @Test
  void editCancelsAnalysisOfPreviousVersion() {
    String slowText =
        "race submit a | submit b | submit c | submit d | submit e | submit f | submit g\n";
    client.openDocument("a.scenario", ("scenario S\n" + slowText).repeat(1000));
    client.applyEdits(
        List.of(new TextEdit(new Range(new Position(0, 0), new Position(2000, 0)), "sumbit a")));
    assertThat(client.waitForDiagnostics())
        .map(diagnostic -> client.formatRange(diagnostic.getRange()))
        .containsExactly("1: sumbit");
    assertThat(client.publications).isEmpty();
  }

  @Test
  void everyRequestSucceedsOnRandomlyEditedText() {
    var random = new SplittableRandom(15);
    List<String> insertions =
        List.of(
            "",
            "",
            "\n",
            "\"",
            "\"\"\"\n",
            "|",
            "\\",
            "<",
            "<n>",
            "@",
            "#",
            "\t",
            "😀",
            "\0",
            "Examples:\n");
    for (int iteration = 0; iteration < 150; iteration++) {
      client.openDocument(iteration % 5 == 0 ? "a.scenario" : "a.feature", OUTLINE);
      client.waitForDiagnostics();
      int offset = random.nextInt(OUTLINE.length());
      int end = Math.min(OUTLINE.length(), offset + random.nextInt(iteration % 3 == 0 ? 200 : 4));
      Position position = client.toPosition(offset);
      var range = new Range(position, client.toPosition(end));
      String text =
          client.applyEdits(
              List.of(new TextEdit(range, insertions.get(random.nextInt(insertions.size())))));
      assertThat(client.waitForDiagnostics())
          .as(text)
          .allMatch(diagnostic -> diagnostic.getCode() != null);
      TextDocumentIdentifier id = client.identifier;
      assertThat(
              List.of(
                  client.service.hover(new HoverParams(id, position)),
                  client.service.completion(new CompletionParams(id, position)),
                  client.service.references(
                      new ReferenceParams(id, position, new ReferenceContext(true))),
                  client.service.codeAction(
                      new CodeActionParams(id, range, new CodeActionContext(List.of()))),
                  client.service.inlayHint(new InlayHintParams(id, range)),
                  client.service.documentSymbol(new DocumentSymbolParams(id)),
                  client.service.semanticTokensRange(new SemanticTokensRangeParams(id, range)),
                  client.service.formatting(
                      new DocumentFormattingParams(id, new FormattingOptions(2, true)))))
          .as(text)
          .allSatisfy(TestClient::waitForResult);
    }
  }
}
