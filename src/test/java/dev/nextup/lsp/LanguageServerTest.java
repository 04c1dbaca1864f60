package dev.nextup.lsp;

import static dev.nextup.lsp.TestClient.waitForResult;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageServerTest {
  static final String OUTLINE =
      """
      Feature: Lab
        Background:
          Given the stock is:
            | device | model   |
            | dev1   | Pixel 8 |
          And ana requests a "pixel 8"

        Scenario Outline: Claims
          When <who> claims the "Pixel 8" at 30
          Then <who> is borrowing dev<n>

          Examples:
            | who | n |
            | Ana | 1 |
            | ben | 1 |
      """;

  @AutoClose private final TestClient client = new TestClient();

  LanguageServerTest() throws IOException {}

  private List<String> listDiagnosticRanges() {
    return client.waitForDiagnostics().stream()
        .map(diagnostic -> client.formatRange(diagnostic.getRange()))
        .toList();
  }

  private List<CodeAction> listActions(Position position) {
    var params =
        new CodeActionParams(
            client.identifier, new Range(position, position), new CodeActionContext(List.of()));
    var actions = waitForResult(client.service.codeAction(params));
    return actions == null ? List.of() : actions.stream().map(action -> action.getRight()).toList();
  }

  private String renameSymbol(String substring, String newName) {
    return client.applyEdit(
        waitForResult(
            client.service.rename(
                new RenameParams(client.identifier, client.findPosition(substring), newName))));
  }

  private Hover requestHover(Position position) {
    return waitForResult(client.service.hover(new HoverParams(client.identifier, position)));
  }

  @Test
  void quickFixCorrectsErrorAndRevealsFailure() {
    client.openDocument("a.scenario", "\uFEFFsumbit \"😀\"\r\nexpect \"😀\" is waiting\r\n");
    assertThat(listDiagnosticRanges()).containsExactly("1: sumbit");
    CodeAction fix = listActions(new Position(0, 0)).getFirst();
    assertThat(fix.getTitle()).isEqualTo("Change to \"submit\"");
    assertThat(client.applyEdit(fix.getEdit())).startsWith("\uFEFFsubmit ");
    Diagnostic failure = client.waitForDiagnostics().getFirst();
    assertThat(client.formatRange(failure.getRange())).isEqualTo("2: expect \"😀\" is waiting");
    assertThat(failure.getMessage()).contains("actual: \"😀\" is running");
  }

  @Test
  void outlineFailureIsOnRowAndErrorInEveryRowIsOnStep() {
    client.openDocument("a.feature", OUTLINE);
    Diagnostic failure = client.waitForDiagnostics().getFirst();
    assertThat(client.formatRange(failure.getRange())).isEqualTo("15: | ben | 1 |");
    assertThat(failure.getMessage()).startsWith("line 10: ben is borrowing dev1\n");
    client.openDocument("a.feature", OUTLINE.replace("at 30", "at 30 huors"));
    assertThat(listDiagnosticRanges()).containsExactly("9: 30 huors");
  }

  @ParameterizedTest
  @CsvSource({
    "request ana pixel;claim anna pixel, 3: anna",
    "request anna pixel;request ana pixel;claim ana pixel, 2: anna",
    "submit build-1;cancel Build-1, 3: Build-1",
    "request ana pixel;request anna pixel;claim anna pixel;claim ana pixel,",
    "submit a;submit b;submit pr-41;submit pr-42;submit job-a;submit job-b,"
  })
  void singleUseNameAtEditDistanceOneHasWarning(String lines, String expectedRange) {
    client.openDocument(
        "a.scenario",
        "stock pixel: dev1\n" + lines.replace(';', '\n') + "\nexpect dev1 is not retired");
    assertThat(listDiagnosticRanges()).isEqualTo(Stream.ofNullable(expectedRange).toList());
  }

  @Test
  void scenarioWithoutExpectationHasWarning() {
    client.openDocument("a.scenario", "scenario Idle\nsubmit a");
    assertThat(client.waitForDiagnostics())
        .singleElement()
        .extracting(Diagnostic::getSeverity)
        .isEqualTo(DiagnosticSeverity.Warning);
  }

  @Test
  void featureWithOtherStepDefinitionsGetsNoResponse() {
    client.openDocument(
        "shop.feature",
        "Feature: Shop\nScenario: Cart\nGiven an empty cart\nWhen I add a lamp\nThen it is accepted");
    assertThat(requestHover(client.findPosition("accepted"))).isNull();
    assertThat(
            waitForResult(
                client.service.completion(
                    new CompletionParams(client.identifier, new Position(2, 0)))))
        .isNull();
    client.service.didClose(new DidCloseTextDocumentParams(client.identifier));
    assertThat(listActions(new Position(2, 0))).isEmpty();
    assertThat(client.publications).isEmpty();
  }

  @Test
  void completionOffersDeclaredNames() {
    client.openDocument("a.scenario", "submit build\ncancel b");
    var params = new CompletionParams(client.identifier, new Position(1, 8));
    TextEdit edit =
        waitForResult(client.service.completion(params))
            .getRight()
            .getItems()
            .getFirst()
            .getTextEdit()
            .getLeft();
    assertThat(client.applyEdits(List.of(edit))).endsWith("cancel build");
  }

  @Test
  void hoverShowsCanonicalStatementRuleAndState() {
    client.openDocument("a.feature", OUTLINE);
    assertThat(requestHover(client.findPosition("claims the")).getContents().getRight().getValue())
        .containsSubsequence(
            "row at line 14",
            "claim ana \"Pixel 8\"",
            "borrows dev1 until 510",
            "**H",
            "expect loans: ana dev1 at 30");
    assertThat(requestHover(client.findPosition("Feature"))).isNull();
  }

  @Test
  void inlayHintsShowOutcomesThatAreEqualForAllRows() {
    client.openDocument("a.feature", OUTLINE);
    var params =
        new InlayHintParams(client.identifier, new Range(new Position(3, 0), new Position(99, 0)));
    assertThat(waitForResult(client.service.inlayHint(params)))
        .map(hint -> (hint.getPosition().getLine() + 1) + " " + hint.getLabel().getLeft())
        .containsExactly("6 → ana is offered dev1 until 120", "14 → passed");
  }

  @Test
  void semanticTokensAreRelativeAndTyped() {
    client.openDocument("a.scenario", "\nsubmit ab # c\n wait 2 hours");
    List<String> types = SemanticTokenEncoder.TOKEN_TYPES;
    assertThat(
            waitForResult(
                    client.service.semanticTokensFull(new SemanticTokensParams(client.identifier)))
                .getData())
        .isEqualTo(
            Stream.of(
                    List.of(1, 0, 6, types.indexOf("keyword"), 0),
                    List.of(0, 7, 2, types.indexOf("function"), 0),
                    List.of(0, 3, 3, types.indexOf("comment"), 0),
                    List.of(1, 1, 4, types.indexOf("keyword"), 0),
                    List.of(0, 5, 7, types.indexOf("number"), 0))
                .flatMap(List::stream)
                .toList());
  }

  @Test
  void documentSymbolsAreNested() {
    client.openDocument("a.feature", OUTLINE);
    DocumentSymbol feature =
        waitForResult(client.service.documentSymbol(new DocumentSymbolParams(client.identifier)))
            .getFirst()
            .getRight();
    assertThat(feature.getChildren())
        .map(DocumentSymbol::getName)
        .containsExactly("Background", "Claims");
    assertThat(feature.getChildren().getLast().getChildren().getFirst().getChildren())
        .map(row -> client.formatRange(row.getSelectionRange()))
        .containsExactly("14: | Ana | 1 |", "15: | ben | 1 |");
  }

  @Test
  void definitionIsFirstUse() {
    client.openDocument("a.feature", OUTLINE);
    var params = new DefinitionParams(client.identifier, client.findPosition("Pixel 8\" at"));
    assertThat(waitForResult(client.service.definition(params)).getLeft())
        .map(location -> client.formatRange(location.getRange()))
        .containsExactly("5: Pixel 8");
  }

  @Test
  void renameCoversTablesExamplesAndEveryLetterCase() {
    client.openDocument("a.feature", OUTLINE);
    assertThat(renameSymbol("pixel 8", "iPad Pro"))
        .isEqualTo(OUTLINE.replaceAll("(?i)pixel 8", "iPad Pro"));
    assertThat(renameSymbol("Ana |", "Zoë Li"))
        .contains("And \"Zoë Li\" requests", "| \"Zoë Li\" | 1 |");
  }

  @Test
  void renameStaysWithinScenarioAndSymbolKind() {
    client.openDocument(
        "a.scenario", "scenario A\nsubmit ana\nrequest ana x\nscenario B\nsubmit ana\n");
    assertThat(renameSymbol("ana", "build"))
        .isEqualTo("scenario A\nsubmit build\nrequest ana x\nscenario B\nsubmit ana\n");
  }

  @ParameterizedTest
  @CsvSource({
    "ana requests, BEN, line 15 already uses that name",
    "dev1, phone, line 14 has only a part of the name",
    "Pixel 8 |, a|b, would change",
    "ana requests, ' ', the new name is empty"
  })
  void renameThatChangesSemanticsIsRejected(String substring, String newName, String reason) {
    client.openDocument("a.feature", OUTLINE);
    assertThatThrownBy(() -> renameSymbol(substring, newName)).hasMessageContaining(reason);
  }

  @Test
  void sentencesHaveHoverAndRenameKeepsPronouns() {
    String feature =
        """
        Feature: F
          Scenario: S
            Given the lab has one Pixel 8
            When Ana Lopez asks for a Pixel 8
            And she picks it up
            Then Ana Lopez should be borrowing the Pixel 8
        """;
    client.openDocument("a.feature", feature);
    assertThat(client.waitForDiagnostics()).isEmpty();
    assertThat(requestHover(client.findPosition("picks")).getContents().getRight().getValue())
        .startsWith("```nextup\nclaim \"Ana Lopez\" ");
    assertThat(renameSymbol("Lopez", "Bo")).isEqualTo(feature.replace("Ana Lopez", "Bo"));
  }

  @Test
  void renameOfModelIncludesItsPlural() {
    String text =
        "Given the lab has 2 pixels\nWhen Ana asks for a pixel\nThen the pixel queue is empty";
    client.openDocument("a.scenario", text);
    assertThat(renameSymbol("pixels", "kindle")).isEqualTo(text.replace("pixel", "kindle"));
  }

  @Test
  void phraseFileIsReadFromDiskAndThenFromItsEditor(@TempDir Path directory) throws IOException {
    String definition = "phrase {job} démarre => submit {job}; expect {job} is running";
    Path phraseFile =
        Files.writeString(directory.resolve("nextup.phrases"), "# Ours\n" + definition);
    client.openDocument(
        directory.resolve("ci/a.feature").toString(),
        "Feature: F\nScenario: S\nWhen build démarre");
    assertThat(client.waitForDiagnostics()).isEmpty();
    var params = new DefinitionParams(client.identifier, client.findPosition("marre"));
    Location location = waitForResult(client.service.definition(params)).getLeft().getFirst();
    assertThat(location.getUri()).isEqualTo(phraseFile.toUri().toString());
    assertThat(location.getRange().getStart().getLine()).isEqualTo(1);

    var unsaved =
        new TextDocumentItem(location.getUri(), "", 1, definition.replace("running", "waiting"));
    client.service.didOpen(new DidOpenTextDocumentParams(unsaved));
    assertThat(listDiagnosticRanges()).containsExactly("3: build démarre");
    client.service.didClose(
        new DidCloseTextDocumentParams(new TextDocumentIdentifier(location.getUri())));
    assertThat(client.waitForDiagnostics()).isEmpty();
  }

  @Test
  void phraseFileErrorIsReportedInPhraseAndScenarioFiles(@TempDir Path directory)
      throws IOException {
    String text = "phrase {job} starts => submit {job}\nsubmit a";
    client.openDocument(
        Files.writeString(directory.resolve("nextup.phrases"), text).toString(), text);
    assertThat(listDiagnosticRanges()).containsExactly("2: submit a");
    client.openDocument(
        directory.resolve("a.scenario").toString(), "submit a\nexpect a is running");
    assertThat(client.waitForDiagnostics().getFirst().getMessage())
        .startsWith("nextup.phrases has an error at line 2");
  }

  @Test
  void insertedStatePassesAndFormattingIndents() {
    client.openDocument("a.feature", "Feature: F\nScenario: S\nWhen job a is submitted");
    client.applyEdit(listActions(client.findPosition("When")).getFirst().getEdit());
    assertThat(client.waitForDiagnostics()).isEmpty();
    var params = new DocumentFormattingParams(client.identifier, new FormattingOptions(4, true));
    assertThat(client.applyEdits(List.copyOf(waitForResult(client.service.formatting(params)))))
        .isEqualTo(
            """
            Feature: F

              Scenario: S
                When job a is submitted
                Then the running jobs are a token 1
                And no jobs are waiting
            """);
  }
}
