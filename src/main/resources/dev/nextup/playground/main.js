// Entry point: initializes the modules and shows the view selected by the URL fragment.
import { initializeCompletion } from "./completion.js";
import { initializeDocuments } from "./documents.js";
import { showError } from "./dom.js";
import { editor } from "./editor.js";
import { showPlanning, initializePlanning } from "./planning.js";
import { initializeResults } from "./results.js";

function showView() {
  const view = location.hash === "#plan" ? "plan" : "write";
  for (const element of document.querySelectorAll("[data-view]")) element.hidden = element.dataset.view !== view;
  for (const link of document.querySelectorAll(".app-header a")) link.ariaCurrent = link.hash === `#${view}`;
  showError();
  if (view === "plan") showPlanning();
  else editor.refresh();
}

initializePlanning();
addEventListener("hashchange", showView);
showView();
initializeDocuments();
initializeCompletion();
initializeResults();
editor.focus();
