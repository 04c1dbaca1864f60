// Preserves a file's byte-order mark and line endings, which the editor does not represent.

const BYTE_ORDER_MARK = "\uFEFF";
const LINE_ENDING_PATTERN = /\r\n?|\n/g;

export const removeByteOrderMark = (text) => (text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text);

/** Returns `editorText` with the byte-order mark and line endings of `fileText`, its previous version. */
export function restoreEncoding(editorText, fileText) {
  const oldLines = removeByteOrderMark(fileText).split(LINE_ENDING_PATTERN);
  const oldEndings = fileText.match(LINE_ENDING_PATTERN) ?? [];
  const lines = editorText.split("\n");
  const addedCount = lines.length - oldLines.length;
  const firstChangedIndex = lines.findIndex((line, index) => line !== oldLines[index]);
  // A file may mix line endings, so each unchanged line keeps its original ending.
  const getEnding = (index) => {
    const isAfterEdit = firstChangedIndex >= 0 && index >= firstChangedIndex;
    return oldEndings[isAfterEdit ? Math.max(firstChangedIndex, index - addedCount) : index] ?? oldEndings.at(-1) ?? "\n";
  };
  const text = lines.map((line, index) => (index < lines.length - 1 ? line + getEnding(index) : line)).join("");
  return fileText.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + text : text;
}
