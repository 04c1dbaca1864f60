// Synchronizes the results, timeline, trace and state with the editor's text and cursor.
import { RECONNECT_EVENT, postJson, postRequest, serializeCalls } from "./api.js";
import { getFileName, setExtension } from "./documents.js";
import { createElement, downloadBlob, getElement, showError } from "./dom.js";
import { editor, getCursorLine, insertLines, moveToLine, showAnnotations } from "./editor.js";

const scenarioPanel = getElement("scenario");
let rendered = { text: null, scenario: 0, html: "" };
let state = null;

const getCursorParameters = () => ({ line: getCursorLine(), scenario: Math.max(0, rendered.scenario) });

const refreshResults = serializeCalls(async () => {
  const text = editor.getValue();
  state = text === rendered.text ? await postJson("state", getCursorParameters(), text) : null;
  if (state?.scenario !== rendered.scenario) await renderResults(text);
  showState();
});

async function renderResults(text) {
  const response = await postJson("run", getCursorParameters(), text);
  state = response?.state;
  scenarioPanel.classList.add("stale");
  if (!response) {
    getElement("totals").replaceChildren();
    rendered.text = null;
    return;
  }
  showError();
  if (text === editor.getValue()) {
    setExtension(response.extension);
    showAnnotations(response.annotations);
  }
  showScenarioList(response);
  // If syntax errors leave no scenario, the previous timeline stays visible, marked as stale.
  const html = response.html || (response.annotations.length ? rendered.html : "");
  scenarioPanel.classList.toggle("stale", !response.html);
  if (html !== rendered.html) replaceScenarioHtml(html);
  rendered = { text, scenario: state.scenario, html };
}

function replaceScenarioHtml(html) {
  const zoom = scenarioPanel.querySelector(".zoom input")?.value;
  const getScrollers = () => [...scenarioPanel.querySelectorAll(".scroll")];
  const offsets = getScrollers().map((scroller) => [scroller.scrollLeft, scroller.scrollTop]);
  scenarioPanel.innerHTML = html;
  const slider = scenarioPanel.querySelector(".zoom input");
  if (slider && zoom) {
    slider.value = zoom;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }
  getScrollers().forEach((scroller, index) => scroller.scrollTo(...(offsets[index] ?? [0, 0])));
  scenarioPanel.querySelector(".plot")?.prepend(createElement("div", "cursor-line"));
  scenarioPanel.hidden = !html;
  getElement("empty-state").hidden = Boolean(html);
  getElement("save-svg").hidden = !scenarioPanel.querySelector(".plot");
}

const createBadge = ({ cssClass, icon, text }) => createElement("span", `badge ${cssClass}`, `${icon} ${text}`);

function showScenarioList({ totals, scenarios, state: { scenario: selectedIndex } }) {
  getElement("totals").replaceChildren(...totals.map(createBadge));
  const list = getElement("scenarios");
  const hadFocus = list.contains(document.activeElement);
  const buttons = document.createDocumentFragment();
  scenarios.forEach((scenario, index) => {
    const button = createElement("button");
    button.append(createElement("span", "", scenario.title), createBadge(scenario.badge));
    button.dataset.line = scenario.line;
    button.ariaCurrent = index === selectedIndex;
    buttons.append(button);
  });
  list.replaceChildren(buttons);
  list.hidden = scenarios.length < 2;
  if (list.children[selectedIndex]) scrollToEntry(list, list.children[selectedIndex]);
  if (hadFocus) list.children[selectedIndex]?.focus();
}

/** Scrolls `list` to `entry` without scrolling the page. */
function scrollToEntry(list, entry) {
  const top = entry.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (top < 32 || top + entry.offsetHeight > list.clientHeight) list.scrollTop += top - list.clientHeight / 2;
}

const getTraceRows = () => [...scenarioPanel.querySelectorAll("tr[data-line]")];

const formatStateTitle = ({ line, outcomeCount }) => `After line ${line}${outcomeCount > 1 ? `: ${outcomeCount} outcomes` : ""}`;

function showState() {
  getElement("expect").disabled = !state?.expectations.length;
  getElement("expect").title = state?.disabledReason || "Add this state to the text, as expectations";
  getElement("state").innerHTML = state?.html ?? "";
  getElement("state-title").textContent = state ? formatStateTitle(state) : "State";
  if (!state) return;
  const rows = getTraceRows();
  const currentRow = rows.findLast((row) => row.dataset.line <= state.line);
  rows.forEach((row) => row.classList.toggle("current", row.dataset.line === currentRow?.dataset.line));
  moveCursorLine(currentRow?.dataset.x ?? 0);
  if (currentRow) scrollToEntry(currentRow.closest(".scroll"), currentRow);
}

function moveCursorLine(left) {
  const indicator = scenarioPanel.querySelector(".cursor-line");
  if (!indicator) return;
  indicator.style.left = left;
  const scroller = indicator.closest(".scroll");
  const x = indicator.offsetLeft - scroller.scrollLeft;
  const plotWidth = scroller.clientWidth - scroller.querySelector(".lane-labels").clientWidth;
  if (x < 0 || x > plotWidth - 24) scroller.scrollLeft += x - plotWidth / 2;
}

function moveToAdjacentStep(direction) {
  const lines = getTraceRows().map((row) => Number(row.dataset.line));
  const candidates = lines.filter((line) => Math.sign(line - getCursorLine()) === direction);
  const line = candidates.at(direction > 0 ? 0 : -1);
  if (line) moveToLine(line);
}

async function insertExpectations() {
  await refreshResults();
  if (state?.expectations.length) insertLines(state.line, state.expectations);
}

async function insertStatement(statement) {
  await refreshResults();
  if (state?.insertionPoint) insertLines(state.insertionPoint.afterLine, [state.insertionPoint.nextPrefix + statement]);
  else if (state) showError("There is no scenario to insert the statement into. Add a Scenario: line first.");
}

export function initializeResults() {
  editor.on("changes", refreshResults);
  editor.on("cursorActivity", refreshResults);
  addEventListener(RECONNECT_EVENT, refreshResults);
  editor.addKeyMap({ "Alt-Enter": insertExpectations });
  getElement("expect").addEventListener("click", insertExpectations);
  getElement("previous-step").addEventListener("click", () => moveToAdjacentStep(-1));
  getElement("next-step").addEventListener("click", () => moveToAdjacentStep(1));
  document.querySelector(".result").addEventListener("click", ({ target }) => {
    const line = target.closest("[data-line]")?.dataset.line;
    if (line) moveToLine(Number(line));
  });
  getElement("show-statements").addEventListener("click", () => getElement("statements").showModal());
  getElement("statements").addEventListener("submit", ({ submitter }) => submitter.value && insertStatement(submitter.value));
  getElement("save-svg").addEventListener("click", async () => {
    const response = await postRequest("svg", getCursorParameters(), editor.getValue());
    if (response) downloadBlob(getFileName(".svg"), await response.blob());
  });
  refreshResults();
}
