// DOM, download and storage helpers shared by the playground's modules.

const OBJECT_URL_LIFETIME_MILLIS = 60_000;

export const getElement = (id) => document.getElementById(id);

export const createElement = (tag, className, textContent) =>
  Object.assign(document.createElement(tag), { className, textContent });

/** Shows `message` in the error banner, or hides the banner if `message` is empty. */
export function showError(message = "") {
  const banner = getElement("error-banner");
  banner.textContent = message.charAt(0).toUpperCase() + message.slice(1);
  banner.hidden = !message;
}

export function downloadBlob(fileName, blob) {
  const link = Object.assign(createElement("a"), { download: fileName, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), OBJECT_URL_LIFETIME_MILLIS);
}

/** Wraps a Web Storage area for JSON values. Any access throws if the browser disables storage. */
function createJsonStorage(getArea) {
  function callOrDefault(operation, defaultValue) {
    try {
      return operation(getArea()) ?? defaultValue;
    } catch {
      return defaultValue;
    }
  }
  return {
    listKeys: () => callOrDefault(Object.keys, []),
    readValue: (key) => callOrDefault((area) => JSON.parse(area.getItem(key)), null),
    removeValue: (key) => callOrDefault((area) => area.removeItem(key)),
    /** Returns false if storage is full or disabled. */
    writeValue: (key, value) =>
      callOrDefault((area) => {
        area.setItem(key, JSON.stringify(value));
        return true;
      }, false),
  };
}

export const storage = createJsonStorage(() => localStorage);
export const tabStorage = createJsonStorage(() => sessionStorage);
