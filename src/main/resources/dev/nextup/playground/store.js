// Persists documents ({ name, extension, text }). Each has its own storage key, so tabs that edit
// different documents never write the same key.
import { storage } from "./dom.js";

const KEY_PREFIX = "document:";

/** Documents whose last write failed, by key. They remain available until the tab is closed. */
const unsavedDocuments = new Map();

export const hasUnsavedDocuments = () => unsavedDocuments.size > 0;

export const readDocument = (key) => unsavedDocuments.get(key) ?? storage.readValue(key);

export function writeDocument(key, record) {
  if (storage.writeValue(key, record)) unsavedDocuments.delete(key);
  else unsavedDocuments.set(key, record);
}

export function deleteDocument(key) {
  unsavedDocuments.delete(key);
  storage.removeValue(key);
  unsavedDocuments.forEach((record, unsavedKey) => writeDocument(unsavedKey, record));
}

/** Returns every document with its `key`, sorted by name. */
export function listDocuments() {
  return [...new Set([...storage.listKeys(), ...unsavedDocuments.keys()])]
    .filter((key) => key.startsWith(KEY_PREFIX))
    .map((key) => ({ ...readDocument(key), key }))
    .filter(({ name }) => name !== undefined)
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** Returns `name`, with a numeric suffix if a document other than `ownKey` has that name. */
export function createUniqueName(name, ownKey) {
  const usedNames = new Set(listDocuments().flatMap((other) => (other.key === ownKey ? [] : other.name)));
  let candidate = name;
  for (let suffix = 2; usedNames.has(candidate); suffix++) candidate = `${name}-${suffix}`;
  return candidate;
}

/** Stores `record` under a new key and a unique name, and returns the key. */
export function createDocument(record) {
  const key = KEY_PREFIX + crypto.randomUUID();
  writeDocument(key, { ...record, name: createUniqueName(record.name) });
  return key;
}

export function parseFileName(fileName) {
  const [, name, extension = ".scenario"] = fileName.match(/^(.+?)(\.(?:scenario|feature|txt))?$/s);
  return { name, extension };
}

/** Converts the two drafts that earlier versions stored. Returns the key of the last one, or null. */
export function migrateDrafts() {
  let key = null;
  for (const legacyKey of ["earlier", "draft"]) {
    const draft = storage.readValue(legacyKey);
    if (typeof draft?.text !== "string") continue;
    key = createDocument({ ...parseFileName(draft.name || "untitled"), text: draft.text });
    if (!unsavedDocuments.has(key)) storage.removeValue(legacyKey);
  }
  return key;
}

// If another tab writes a key that is unsaved here, a retry would overwrite that tab's text.
addEventListener("storage", ({ key }) => {
  const record = unsavedDocuments.get(key);
  if (unsavedDocuments.delete(key)) createDocument(record);
});
