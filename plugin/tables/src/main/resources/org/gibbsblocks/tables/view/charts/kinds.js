// The chart for each kind of panel that was ever saved. A chart has `draw(width, height)`, and gives a
// spot { box, lines, activate } for `spotAt(x, y)` and for the arrow keys' `move(across, down)`.
// It may have `actions`, `remark()`, `find(matches, query)`, `zoom`, `drag`, `isWide` and `showsSelection`.
"use strict";

const CHARTS = {
  AdjacencyMatrix: { create: (panel, card) => matrixChart(adjacencyModel(panel, card.blocks), card) },
  Heatmap: { create: (panel, card) => matrixChart(heatmapModel(panel, card.blocks), card) },
  Intervals: { create: intervalsChart },
  Lines: { create: linesChart },
  NetworkDiagram: { create: networkChart },
};
