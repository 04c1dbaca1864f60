// The CodeMirror editor, with syntax highlighting and annotations from the server.
import { RECONNECT_EVENT, postJson, serializeCalls } from "./api.js";
import { createElement, getElement } from "./dom.js";

const ANNOTATION_DELAY_MILLIS = 700;
const SCROLL_MARGIN_PIXELS = 100;
const GUTTER = "diagnostic-gutter";

export const editor = CodeMirror(getElement("editor"), {
  lineNumbers: true,
  lineWrapping: true,
  styleActiveLine: true,
  cursorScrollMargin: SCROLL_MARGIN_PIXELS,
  gutters: [GUTTER, "CodeMirror-linenumbers"],
  screenReaderLabel: "Scenario text",
  // Tab moves focus out of the editor, as in any other form control.
  extraKeys: { Tab: false, "Shift-Tab": false },
});

/** Returns the cursor's line number, 1-based as on the server. */
export const getCursorLine = () => editor.getCursor().line + 1;

export function moveToLine(line) {
  editor.setCursor({ line: line - 1 });
}

/** Inserts `lines` after `line`, or replaces `line` if it is blank. */
export function insertLines(line, lines) {
  const index = Math.min(line, editor.lineCount()) - 1;
  const isBlank = editor.getLine(index).trim() === "";
  const end = { line: index, ch: editor.getLine(index).length };
  editor.replaceRange((isBlank ? "" : "\n") + lines.join("\n"), isBlank ? { line: index, ch: 0 } : end, end);
  moveToLine(index + lines.length + (isBlank ? 0 : 1));
  editor.focus();
}

const markRange = (line, start, end, className) =>
  editor.markText({ line, ch: start }, { line, ch: end }, { className });

let tokenMarks = [];
const highlightViewport = serializeCalls(async () => {
  const text = editor.getValue();
  const { from, to } = editor.getViewport();
  const tokensByLine = await postJson("highlight", { from: from + 1, to }, text);
  if (!tokensByLine || text !== editor.getValue()) return;
  editor.operation(() => {
    tokenMarks.forEach((mark) => mark.clear());
    tokenMarks = tokensByLine.flatMap((tokens, index) =>
      tokens.map(({ role, start, end }) => markRange(from + index, start, end, `token-${role.toLowerCase()}`)),
    );
  });
});
editor.on("changes", highlightViewport);
editor.on("viewportChange", highlightViewport);
addEventListener(RECONNECT_EVENT, highlightViewport);

let decorations = [];
let annotationTimer;

/** Shows `annotations`. Those on the cursor line are delayed, because it may be incomplete. */
export function showAnnotations(annotations) {
  const immediate = annotations.filter(({ line }) => line !== getCursorLine());
  renderAnnotations(immediate);
  clearTimeout(annotationTimer);
  if (immediate.length < annotations.length) {
    annotationTimer = setTimeout(renderAnnotations, ANNOTATION_DELAY_MILLIS, annotations);
  }
}
editor.on("changes", () => clearTimeout(annotationTimer));

function renderAnnotations(annotations) {
  const { top, clientHeight } = editor.getScrollInfo();
  const cursorTop = editor.cursorCoords(null, "local").top;
  editor.operation(() => {
    decorations.forEach((decoration) => decoration.clear());
    editor.clearGutter(GUTTER);
    const annotationsByLine = [...Map.groupBy(annotations, ({ line }) => line).values()];
    decorations = annotationsByLine.flatMap(([{ kind, line, start, end, messages }]) => {
      const isFailure = kind === "FAILED_EXPECTATION";
      const cssClass = isFailure ? "error" : "warning";
      const widget = createElement("div", `diagnostic ${cssClass}`);
      widget.append(...messages.map((message) => createElement("p", "", message)));
      editor.setGutterMarker(line - 1, GUTTER, createElement("b", cssClass, isFailure ? "✗" : "!"));
      return [markRange(line - 1, start, end, "diagnostic-range"), editor.addLineWidget(line - 1, widget)];
    });
  });
  // Line widgets add height, which can move a visible cursor out of the viewport.
  if (cursorTop >= top && cursorTop <= top + clientHeight) editor.scrollIntoView(null, SCROLL_MARGIN_PIXELS);
}
