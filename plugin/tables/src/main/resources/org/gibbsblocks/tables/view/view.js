// Lays out the page. Users' text only ever goes into textContent or onto a canvas.
"use strict";

(() => {
  const view = JSON.parse(document.getElementById("view-data").textContent);

  function add(parent, tag, className, text) {
    const element = parent.appendChild(document.createElement(tag));
    if (className) element.className = className;
    if (text !== undefined) element.textContent = text;
    return element;
  }

  const cellText = (cell) => (typeof cell === "number" ? formatNumber(cell, 9) : cell);

  function addFigures({ columns, rows: [row] }) {
    const list = add(document.body, "dl", "figures");
    columns.forEach((name, i) => {
      if (row[i] === "") return;
      const figure = add(list, "div");
      add(figure, "dt", "", name);
      add(figure, "dd", "", cellText(row[i]));
    });
  }

  function addRows({ columns, rows, rowCount }) {
    const table = add(add(document.body, "div", "rows"), "table");
    const head = add(table, "tr");
    const filled = [...columns.keys()].filter((i) => rows.some((row) => row[i] !== ""));
    filled.forEach((i) => add(head, "th", "", columns[i]));
    for (const row of rows) {
      const line = add(table, "tr");
      filled.forEach((i) => add(line, "td", "", cellText(row[i])));
    }
    if (rowCount > rows.length) {
      add(document.body, "p", "note", `The first ${rows.length} of ${rowCount} summary rows.`);
    }
  }

  /** Adds the panel's box, and returns the step that draws in it once the layout is settled. */
  function addPanel(parent, panel) {
    const kind = CHARTS[panel.kind];
    const box = add(parent, "section", kind.isWide(panel) ? "panel wide" : "panel");
    add(box, "h3", "", panel.title);
    if (panel.note) add(box, "p", "note", panel.note);
    const canvas = add(box, "div", "chart");
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", panel.title);
    let drawnWidth = 0;
    return () => {
      const width = canvas.clientWidth;
      if (width === drawnWidth) return;
      drawnWidth = width;
      const { height, option } = kind.draw(panel, width);
      canvas.style.height = `${height}px`;
      echarts.dispose(canvas);
      echarts.init(canvas).setOption({ animation: false, color: PALETTE, ...option });
    };
  }

  document.title = view.title;
  add(document.body, "h1", "", view.title);
  if (view.summary.rows.length === 1) addFigures(view.summary);
  if (view.summary.rows.length > 1) addRows(view.summary);
  view.warnings.forEach((warning) => add(document.body, "p", "warning", warning));
  if (view.note) add(document.body, "p", "note", view.note);

  const draws = view.sections.flatMap((section) => {
    if (section.heading) add(document.body, "h2", "", section.heading);
    const panels = add(document.body, "div", "panels");
    return section.panels.map((panel) => addPanel(panels, panel));
  });
  const drawAll = () => draws.forEach((draw) => draw());
  drawAll();
  new ResizeObserver(() => requestAnimationFrame(drawAll)).observe(document.body);
})();
