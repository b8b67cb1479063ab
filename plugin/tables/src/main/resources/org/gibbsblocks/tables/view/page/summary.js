// The summary as one line, which opens into all its figures and rows.
"use strict";

function addSummary(bar, { columns, rows, rowCount, ranked }) {
  const details = add(bar, "details", "summary");
  const line = add(details, "summary");
  const body = add(details, "div", "sheet");
  const text = (cell, digits) => (typeof cell === "number" ? formatNumber(cell, digits) : cell);
  const filled = [...columns.keys()].filter((i) => rows.some((row) => row[i] !== ""));
  let current;

  function addFigures() {
    const list = add(body, "dl");
    for (const i of filled) {
      const figure = add(list, "div");
      add(figure, "dt", "", columns[i]);
      add(figure, "dd", "", text(rows[0][i], 9));
    }
  }

  function addRows() {
    const order = ranked ? "In each group, the most likely comes first. " : "";
    add(body, "p", "note", order + (rowCount > rows.length ? `${formatCount(rows.length)} of ${counted(rowCount, "row")}; the summary table has all.` : ""));
    const table = add(body, "table");
    const head = add(table, "tr");
    filled.forEach((i) => add(head, "th", "", columns[i]));
    for (const row of rows) {
      const cells = add(table, "tr", row === current ? "current" : "");
      filled.forEach((i) => add(cells, "td", "", text(row[i], 9)));
    }
  }

  function fill() {
    body.replaceChildren();
    if (details.open) (rows.length === 1 ? addFigures : addRows)();
  }

  /** The row of the chosen model, else the group's first. A Status that is not OK leads. */
  function show({ heading, rows: own = [] }, choices) {
    const named = choices.filter(({ title }) => columns.includes(title));
    current = own.find((row) => named.every(({ title, names, index }) => String(row[columns.indexOf(title)]) === names[index]));
    line.replaceChildren();
    const isTrouble = (i) => columns[i] === "Status" && current[i] !== "OK";
    const shown = current ? filled.filter((i) => current[i] !== "" && !heading.includes(`${columns[i]} = `)) : [];
    if (!current || own.length > 1) add(line, "span", "", current ? `1 of ${counted(own.length, "row")}: ` : `Summary: ${counted(rowCount, "row")}`);
    for (const i of [...shown.filter(isTrouble), ...shown.filter((other) => !isTrouble(other))]) {
      const figure = add(line, "span", isTrouble(i) ? "trouble" : "", `${columns[i]} `);
      add(figure, "strong", "", text(current[i], 6));
      line.append(" ");
    }
    fill();
  }

  details.addEventListener("toggle", fill);
  return { show, details, text: () => [...line.children].map((figure) => figure.textContent).join(" · ") };
}
