// The completion menu. Any word may be a new name, so Enter accepts a candidate only after an
// arrow key has selected it.
import { postJson } from "./api.js";
import { editor } from "./editor.js";

/** A quoted name, or the characters up to the next separator. */
const WORD_PATTERN = /^("[^"]*"|[^\s:,|#]*)/;

let hasExplicitSelection = false;

async function fetchCompletions() {
  const { line, ch: column } = editor.getCursor();
  const text = editor.getValue();
  const response = await postJson("complete", { line: line + 1, column }, text);
  if (!response || text !== editor.getValue()) return null;
  // A new list resets the menu's selection.
  hasExplicitSelection = false;
  // A candidate replaces the whole word, including the part after the cursor.
  const remainder = editor.getLine(line).slice(response.start);
  const wordEnd = Math.max(column, response.start + remainder.match(WORD_PATTERN)[0].length);
  const list = response.candidates.map((candidate) => {
    const matchEnd = remainder.startsWith(candidate) ? response.start + candidate.length : 0;
    return { text: candidate, to: { line, ch: Math.max(wordEnd, matchEnd) } };
  });
  return { list, from: { line, ch: response.start }, to: { line, ch: wordEnd } };
}

function moveSelection(menu, offset) {
  hasExplicitSelection = true;
  menu.moveFocus(offset);
}

function showCompletions() {
  hasExplicitSelection = false;
  editor.showHint({
    hint: fetchCompletions,
    completeSingle: false,
    closeCharacters: /[\s:,|]/,
    customKeys: {
      Up: (_, menu) => moveSelection(menu, -1),
      Down: (_, menu) => moveSelection(menu, 1),
      Tab: (_, menu) => menu.pick(),
      Enter: (_, menu) => menu.pick(),
      Esc: (_, menu) => menu.close(),
    },
  });
}

export function initializeCompletion() {
  editor.addKeyMap({ "Ctrl-Space": showCompletions });
  editor.on("inputRead", (_, change) => {
    const isLetter = change.origin === "+input" && /\p{L}$/u.test(change.text.at(-1));
    if (isLetter && !editor.state.completionActive) showCompletions();
  });
  editor.on("cursorActivity", () => (hasExplicitSelection = false));
  // While a request is pending, show-hint replaces customKeys with its own Enter binding, which
  // accepts the next result. A keydown listener runs before either key map.
  editor.on("keydown", (_, event) => {
    if (event.key === "Enter" && !hasExplicitSelection) editor.closeHint();
  });
}
