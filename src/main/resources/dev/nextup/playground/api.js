// Client for the playground server's API.
import { showError } from "./dom.js";

/** Dispatched on the window when the server responds again after a connection failure. */
export const RECONNECT_EVENT = "reconnect";
const POLL_INTERVAL_MILLIS = 1000;

const waitForServer = serializeCalls(async () => {
  while (!(await fetch("/", { method: "HEAD" }).catch(() => null))) {
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MILLIS));
  }
  showError();
  dispatchEvent(new Event(RECONNECT_EVENT));
});

/** Returns the response, or shows the error and returns null if the request fails. */
export async function postRequest(action, parameters, body) {
  try {
    const url = `/api/${action}?${new URLSearchParams(parameters)}`;
    const response = await fetch(url, { method: "POST", body });
    if (response.ok) return response;
    showError(await response.text());
  } catch {
    showError(`Cannot connect to the server. Restart it with: nextup playground --port ${location.port || 80}`);
    waitForServer();
  }
  return null;
}

export const postJson = async (...request) => (await postRequest(...request))?.json();

/** Wraps `task` so that runs never overlap: calls during a run coalesce into one further run. */
export function serializeCalls(task) {
  let activeRun = null;
  let isPending = false;
  return () => {
    isPending = true;
    activeRun ??= (async () => {
      try {
        while (isPending) {
          isPending = false;
          await task();
        }
      } finally {
        activeRun = null;
      }
    })();
    return activeRun;
  };
}
