// Tooltips, arrow-key navigation and zoom for timelines and charts.
// Each graphic is a single tab stop.
(() => {
  const tooltip = document.createElement("div");
  tooltip.className = "tooltip";
  tooltip.role = "status";
  tooltip.hidden = true;
  document.body.append(tooltip);
  document.body.classList.add("has-script");
  let currentMark = null;

  const createElement = (tag, className, textContent) =>
    Object.assign(document.createElement(tag), { className, textContent });

  function createTooltipLine(text) {
    const [, rule, title] = text.match(/^([PH]\d+) ([A-Z`].*)/) ?? [];
    const line = createElement("p", rule ? "detail" : "", rule ? "" : text);
    if (rule) line.append(createElement("span", "rule", rule), title);
    return line;
  }

  function showTooltip(mark) {
    currentMark?.classList.remove("current");
    currentMark = mark;
    tooltip.hidden = !mark;
    if (!mark) return;
    // Removing the title element suppresses the browser's native tooltip.
    mark.ariaLabel ??= mark.querySelector("title").textContent;
    mark.querySelector("title")?.remove();
    mark.classList.add("current");
    tooltip.replaceChildren(...mark.ariaLabel.split("\n").map(createTooltipLine));
    const bounds = mark.getBoundingClientRect();
    const left = Math.min(bounds.left, document.documentElement.clientWidth - tooltip.offsetWidth - 8);
    const fitsBelow = bounds.bottom + tooltip.offsetHeight + 16 < innerHeight;
    tooltip.style.left = `${Math.max(8, left)}px`;
    tooltip.style.top = `${Math.max(8, fitsBelow ? bounds.bottom + 8 : bounds.top - tooltip.offsetHeight - 8)}px`;
  }

  /** Returns the marks of `graphic`, grouped by lane or series and sorted by x. */
  function getMarkRows(graphic) {
    const points = [...graphic.querySelectorAll(".mark")].map((mark) => {
      const bounds = mark.getBoundingClientRect();
      return { mark, x: bounds.left, y: mark.dataset.row ?? Math.round(bounds.top + bounds.height / 2) };
    });
    points.sort((a, b) => a.y - b.y || a.x - b.x);
    return [...Map.groupBy(points, (point) => point.y).values()];
  }

  function findAdjacentPoint(graphic, key) {
    const rows = getMarkRows(graphic);
    const allPoints = rows.flat();
    const index = allPoints.findIndex((point) => point.mark === currentMark);
    if (index < 0 || key === "Home") return allPoints[0];
    const origin = allPoints[index];
    const rowIndex = rows.findIndex((points) => points.includes(origin));
    const findNearest = (points) =>
      points?.reduce((a, b) => (Math.abs(b.x - origin.x) < Math.abs(a.x - origin.x) ? b : a));
    const targetsByKey = {
      ArrowRight: allPoints[index + 1],
      ArrowLeft: allPoints[index - 1],
      ArrowDown: findNearest(rows[rowIndex + 1]),
      ArrowUp: findNearest(rows[rowIndex - 1]),
      End: allPoints.at(-1),
    };
    return targetsByKey[key] ?? origin;
  }

  function focusPoint(point) {
    point?.mark.scrollIntoView({ block: "nearest", inline: "nearest" });
    showTooltip(point?.mark);
  }

  const isFocusedGraphic = (target) => target.matches?.("[data-marks]:focus-visible");

  addEventListener("pointerover", ({ target }) => {
    const mark = target.closest(".mark");
    if (mark || !isFocusedGraphic(document.activeElement)) showTooltip(mark);
  });
  addEventListener("focusin", ({ target }) => isFocusedGraphic(target) && focusPoint(findAdjacentPoint(target, "Home")));
  addEventListener("focusout", () => showTooltip(null));
  addEventListener("scroll", () => showTooltip(currentMark?.isConnected ? currentMark : null), true);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" || (currentMark && !currentMark.isConnected)) showTooltip(null);
    if (!event.target.matches("[data-marks]")) return;
    if (event.key === "Enter") currentMark?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    if (!/^(Arrow|Home|End)/.test(event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusPoint(findAdjacentPoint(event.target, event.key));
  });
  addEventListener("input", ({ target }) => {
    if (!target.matches(".zoom input")) return;
    const scroller = target.closest("figure").querySelector(".scroll");
    const scrollFraction = scroller.scrollLeft / scroller.scrollWidth;
    scroller.style.setProperty("--zoom", target.value);
    scroller.scrollLeft = scrollFraction * scroller.scrollWidth;
  });
  addEventListener("beforeprint", () => {
    for (const trace of document.querySelectorAll(".trace")) trace.open = true;
  });
})();
