// The document list and its commands. Every edit is saved to the active document.
import * as store from "./store.js";
import { downloadBlob, getElement, showError, storage, tabStorage } from "./dom.js";
import { editor, moveToLine } from "./editor.js";
import { removeByteOrderMark, restoreEncoding } from "./encoding.js";

const EXAMPLE_PREFIX = "example:";
const DEFAULT_KEY = `${EXAMPLE_PREFIX}phone-lab.scenario`;
const ACTIVE_KEY_SETTING = "activeDocument";
const STORAGE_WARNING = "Browser storage is full or disabled. Download your documents before closing this tab.";
const examples = await (await fetch("/examples.json")).json();

let activeKey;
/** The active document as this tab last read or wrote it. */
let activeRecord;
let conflictMessage = "";

export const getFileName = (extension = activeRecord.extension) => activeRecord.name + extension;

const isExample = (key) => key.startsWith(EXAMPLE_PREFIX);

function readRecord(key) {
  if (!isExample(key)) return store.readDocument(key);
  const fileName = key.slice(EXAMPLE_PREFIX.length);
  return fileName in examples ? { ...store.parseFileName(fileName), text: examples[fileName] } : null;
}

function renderDocumentList() {
  const options = store.listDocuments().map(({ key, name, extension }) => new Option(name + extension, key));
  if (isExample(activeKey)) options.unshift(new Option(`${getFileName()} (example)`, activeKey));
  getElement("documents").replaceChildren(...options);
  getElement("documents").value = activeKey;
  getElement("delete-document").disabled = isExample(activeKey);
}

function renderStatus() {
  const status = getElement("document-status");
  status.textContent = store.hasUnsavedDocuments() ? STORAGE_WARNING : conflictMessage;
  status.hidden = !status.textContent;
}

function setActiveKey(key) {
  activeKey = key;
  activeRecord = readRecord(key);
  tabStorage.writeValue(ACTIVE_KEY_SETTING, key);
  storage.writeValue(ACTIVE_KEY_SETTING, key);
  renderDocumentList();
}

/** Opens the first of `keys` that exists, else the first document, else the default example. */
function openDocument(...keys) {
  setActiveKey([...keys, store.listDocuments()[0]?.key, DEFAULT_KEY].find((key) => key && readRecord(key)));
  editor.setValue(removeByteOrderMark(activeRecord.text));
  // Undo must not restore the previous document's text into this one.
  editor.clearHistory();
  moveToLine(editor.getValue().trimEnd().split("\n").length);
  conflictMessage = "";
  renderStatus();
}

/** If another tab has edited or deleted the active document, continues on a copy of this tab's text. */
function resolveConflict() {
  const storedRecord = readRecord(activeKey);
  if (storedRecord?.text === activeRecord.text) {
    activeRecord = storedRecord;
    return;
  }
  const originalName = getFileName();
  setActiveKey(store.createDocument(activeRecord));
  const action = storedRecord ? "edited" : "deleted";
  conflictMessage = `Another tab ${action} ${originalName}. This tab's text is saved as ${getFileName()}.`;
  renderStatus();
}

/** Saves `changes` to the active document. Examples are read-only, so an example is copied. */
function updateDocument(changes) {
  resolveConflict();
  activeRecord = { ...activeRecord, ...changes };
  if (isExample(activeKey)) setActiveKey(store.createDocument(activeRecord));
  else store.writeDocument(activeKey, activeRecord);
  renderStatus();
}

export function setExtension(extension) {
  if (extension === activeRecord.extension) return;
  updateDocument({ extension });
  renderDocumentList();
}

function addDocument(fileName, text) {
  openDocument(store.createDocument({ ...store.parseFileName(fileName), text }));
  editor.focus();
}

function renameActiveDocument() {
  const fileName = prompt("Document name", activeRecord.name)?.trim();
  if (!fileName) return;
  updateDocument({ name: store.createUniqueName(store.parseFileName(fileName).name, activeKey) });
  renderDocumentList();
}

function deleteActiveDocument() {
  if (!confirm(`Delete ${getFileName()}? This cannot be undone.`)) return;
  resolveConflict();
  store.deleteDocument(activeKey);
  openDocument();
}

async function importFiles(files) {
  // File.text() would drop a byte-order mark, and replace invalid bytes.
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
  for (const file of files) {
    try {
      addDocument(file.name, decoder.decode(await file.arrayBuffer()));
    } catch (error) {
      showError(`Cannot read ${file.name} as UTF-8 text: ${error.message}`);
    }
  }
}

/** Opens files that are dropped anywhere on the page. Dragged text keeps its default behavior. */
function handleFileDrag(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type !== "drop") return;
  location.hash = "write";
  importFiles([...event.dataTransfer.files]);
}

export function initializeDocuments() {
  openDocument(store.migrateDrafts(), tabStorage.readValue(ACTIVE_KEY_SETTING), storage.readValue(ACTIVE_KEY_SETTING));
  editor.on("changes", () => {
    const text = restoreEncoding(editor.getValue(), activeRecord.text);
    if (text !== activeRecord.text) updateDocument({ text });
  });
  addEventListener("storage", () => {
    resolveConflict();
    renderDocumentList();
  });
  addEventListener("beforeunload", (event) => store.hasUnsavedDocuments() && event.preventDefault());

  getElement("documents").addEventListener("change", ({ target }) => openDocument(target.value));
  getElement("new-document").addEventListener("click", () => addDocument("untitled", ""));
  getElement("rename-document").addEventListener("click", renameActiveDocument);
  getElement("delete-document").addEventListener("click", deleteActiveDocument);
  getElement("examples").addEventListener("click", ({ target }) => {
    if (!target.value) return;
    openDocument(EXAMPLE_PREFIX + target.value);
    editor.focus();
  });
  getElement("open").addEventListener("click", () => getElement("file").click());
  getElement("file").addEventListener("change", ({ target: input }) => {
    importFiles([...input.files]);
    input.value = "";
  });
  // The capture phase precedes CodeMirror's handler, which would insert the file's text.
  for (const type of ["dragover", "drop"]) addEventListener(type, handleFileDrag, { capture: true });
  getElement("download").addEventListener("click", () => downloadBlob(getFileName(), new Blob([activeRecord.text])));
}
