// The language client, and the command that runs a scenario. All analysis is in `nextup lsp`.
import * as path from "node:path";
import * as vscode from "vscode";
import { DocumentSymbolRequest, LanguageClient, SymbolKind } from "vscode-languageclient/node";
import type { DocumentSymbol } from "vscode-languageclient/node";

const phraseFileWatcher = vscode.workspace.createFileSystemWatcher("**/nextup.phrases");
let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  context.subscriptions.push(
    phraseFileWatcher,
    vscode.commands.registerCommand("nextup.runScenarioAtCursor", runScenarioAtCursor),
    vscode.commands.registerCommand("nextup.restartServer", restartServer),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("nextup.path") && restartServer()),
  );
  await restartServer();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.dispose();
}

/** Returns the setting `nextup.path`, with a relative path resolved against the workspace. */
function getLauncher(): string {
  const launcher = vscode.workspace.getConfiguration("nextup").get<string>("path") || "nextup";
  const workspaceDirectory = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  const isBareName = path.basename(launcher) === launcher;
  return isBareName || !workspaceDirectory ? launcher : path.resolve(workspaceDirectory, launcher);
}

async function restartServer(): Promise<void> {
  await deactivate();
  const command = getLauncher();
  // Windows runs nextup.cmd only through its shell.
  const shell = process.platform === "win32";
  client = new LanguageClient(
    "nextup",
    { command: shell ? `"${command}"` : command, args: ["lsp"], options: { shell } },
    {
      // Features are selected by name, because Gherkin extensions give them different language ids.
      documentSelector: [{ language: "nextup" }, { scheme: "file", pattern: "**/*.feature" }],
      synchronize: { fileEvents: phraseFileWatcher },
    },
  );
  try {
    await client.start();
  } catch {
    void vscode.window.showErrorMessage(`Cannot start "${command} lsp". Set nextup.path to the nextup launcher.`);
  }
}

/** Returns the 0-based title line of the innermost section that contains `line` and can be run. */
function findSectionLine(symbols: DocumentSymbol[], line: number): number | undefined {
  const section = symbols.find(({ range }) => range.start.line <= line && line <= range.end.line);
  const isBackground = section?.kind === SymbolKind.Constructor;
  if (!section || isBackground) return undefined;
  return findSectionLine(section.children ?? [], line) ?? section.range.start.line;
}

async function runScenarioAtCursor(): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (editor?.document.uri.scheme !== "file" || (editor.document.isDirty && !(await editor.document.save()))) {
    void vscode.window.showErrorMessage("To run a scenario, open a saved .scenario or .feature file.");
    return;
  }
  const { uri } = editor.document;
  const symbols = await client?.sendRequest(DocumentSymbolRequest.type, { textDocument: { uri: uri.toString() } });
  const line = findSectionLine((symbols ?? []) as DocumentSymbol[], editor.selection.active.line);
  // The leading "./" keeps a file name that starts with "-" from being read as an option.
  const selector = `./${path.basename(uri.fsPath)}${line === undefined ? "" : `:${line + 1}`}`;
  const execution = new vscode.ProcessExecution(getLauncher(), ["run", selector], { cwd: path.dirname(uri.fsPath) });
  const task = new vscode.Task({ type: "process" }, vscode.TaskScope.Workspace, "Run scenario", "nextup", execution);
  task.presentationOptions = { clear: true, showReuseMessage: false };
  await vscode.tasks.executeTask(task);
}
