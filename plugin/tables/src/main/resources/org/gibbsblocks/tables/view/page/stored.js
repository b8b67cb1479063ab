// Reads the view as it was saved.
"use strict";

function readView() {
  const view = JSON.parse(document.getElementById("view-data").textContent);
  if (view.sections.length === 0) view.sections.push({ heading: "", panels: [] });
  // Release 0.1.0 saved one summary for all groups.
  const { rows, rowCount } = view.summary;
  if (rows && view.sections.length === 1) Object.assign(view.sections[0], { rows, rowCount });
  view.summary.rows ??= view.sections.flatMap((section) => section.rows);
  view.summary.rowCount ??= view.sections.reduce((sum, section) => sum + section.rowCount, 0);
  return view;
}

async function unpacked(panel) {
  if (!panel.packed) return panel;
  const json = new Blob([bytesOf(panel.packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return { ...(await new Response(json).json()), kind: panel.kind };
}

/**
 * The charts of a group under what is `chosen`, each with the sample that it is of, and the
 * choices that lead to them.
 */
async function chosenCharts(panels, chosen) {
  const [charts, choices] = [[], new Map()];
  const visit = (sample) => (panel) => {
    if (panel.kind !== "Choice") return charts.push({ panel, sample });
    const index = Math.max(0, panel.names.indexOf(chosen.get(panel.title)));
    if (!choices.has(panel.title)) choices.set(panel.title, { ...panel, index });
    return panel.panels[index].forEach(visit(panel.title === "Sample" ? panel.names[index] : sample));
  };
  panels.forEach(visit(""));
  return {
    charts: await Promise.all(charts.map(async ({ panel, sample }) => ({ panel: await unpacked(panel), sample }))),
    choices: [...choices.values()],
  };
}
