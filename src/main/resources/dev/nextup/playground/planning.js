// The form for `plan`, and its result.
import { postJson } from "./api.js";
import { createElement, downloadBlob, getElement, showError, storage } from "./dom.js";

const form = getElement("plan-form");
const textFields = [...form.querySelectorAll(".field [type=text]")];
const policyCheckboxes = [...form.querySelectorAll("[name=policy]")];
/** The HTML page of the current result, or null if the form has changed since. */
let currentPage = null;
/** The query parameters of the running plan's requests, or null. */
let activeJob = null;

const getPolicies = () => policyCheckboxes.filter((checkbox) => checkbox.checked).map((checkbox) => checkbox.value);

function showFieldsForKind() {
  for (const fieldset of form.querySelectorAll("[data-kind]")) {
    fieldset.hidden = fieldset.disabled = fieldset.dataset.kind !== form.elements.kind.value;
  }
}

/** Shows the controls for the current state. A `status` marks the displayed result as stale. */
function showStatus(status) {
  if (status) currentPage = null;
  Object.assign(getElement("plan-status"), { textContent: status, hidden: !status });
  getElement("plan-output").classList.toggle("stale", !currentPage);
  getElement("plan-result").ariaBusy = Boolean(activeJob);
  getElement("cancel-plan").hidden = getElement("plan-progress").hidden = !activeJob;
  Object.assign(getElement("save-plan"), { disabled: !currentPage, hidden: Boolean(activeJob) });
}

/** Marks the invalid field, and replaces each flag in the message with the label of its field. */
function showValidationError({ problem, hint }) {
  const findField = (name) => textFields.find((field) => field.name === name && field.matches(":enabled"));
  const replaceFlags = (text) => text.replace(/--([a-z-]+)/g, (flag, name) => findField(name)?.labels[0].textContent ?? flag);
  const paragraphs = [problem, hint].map((text) => createElement("p", "", replaceFlags(text)));
  getElement("plan-problem").replaceChildren(...paragraphs);
  getElement("plan-problem").hidden = false;
  const field = findField(problem.match(/--([a-z-]+)/)?.[1]);
  field?.setAttribute("aria-invalid", true);
  field?.focus();
}

function cancelJob() {
  if (activeJob) postJson("cancel-plan", activeJob);
  activeJob = null;
}

/** Runs the plan. Returns false if it is invalid, fails or is cancelled. */
async function runPlan() {
  cancelJob();
  const body = new URLSearchParams(new FormData(form));
  body.delete("kind");
  if (body.has("policy")) body.set("policy", getPolicies().join(","));
  const job = (activeJob = { kind: form.elements.kind.value, id: crypto.randomUUID() });
  textFields.forEach((field) => field.removeAttribute("aria-invalid"));
  getElement("plan-problem").hidden = true;
  showError();
  showStatus("Running the plan…");
  let response = { progress: 0 };
  while (response?.progress !== undefined) {
    getElement("plan-progress").value = response.progress;
    response = await postJson("plan", job, body);
    if (activeJob !== job) return false;
  }
  activeJob = null;
  if (!response?.page) {
    showStatus("The plan did not run.");
    if (response) showValidationError(response);
    return false;
  }
  currentPage = response.page;
  getElement("headline").textContent = response.headline;
  getElement("plan-details").innerHTML = response.html;
  getElement("command").textContent = response.command;
  showStatus("");
  return true;
}

function handleInput({ target }) {
  const values = Object.fromEntries(textFields.map((field) => [field.id, field.value]));
  storage.writeValue("plan", { ...values, "lab-policy": getPolicies().join(","), kind: form.elements.kind.value });
  cancelJob();
  showStatus("The form has changed. Run the plan to update this result.");
  if (target.name !== "kind") return;
  showFieldsForKind();
  runPlan();
}

export function initializePlanning() {
  const storedValues = storage.readValue("plan") ?? {};
  textFields.forEach((field) => (field.value = storedValues[field.id] ?? field.value));
  const storedPolicies = storedValues["lab-policy"]?.match(/[a-z-]+/g);
  if (storedPolicies) policyCheckboxes.forEach((checkbox) => (checkbox.checked = storedPolicies.includes(checkbox.value)));
  form.elements.kind.value = storedValues.kind;
  showFieldsForKind();
  form.addEventListener("input", handleInput);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // In the one-column layout, the result is below the form.
    if (await runPlan()) getElement("headline").scrollIntoView({ block: "start" });
  });
  getElement("cancel-plan").addEventListener("click", () => {
    cancelJob();
    showStatus("The plan was cancelled.");
  });
  getElement("save-plan").addEventListener("click", () => downloadBlob("plan.html", new Blob([currentPage])));
}

/** Runs the plan if the view has no result yet. */
export function showPlanning() {
  if (!currentPage && !activeJob) runPlan();
}
