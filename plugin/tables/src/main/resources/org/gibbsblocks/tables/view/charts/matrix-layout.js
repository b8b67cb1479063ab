// Places the visible part of a matrix, with its names and its key, in the room that a chart has.
"use strict";

const [BAND, NAME_HEIGHT, LARGEST_CELL] = [16, 9.5, 84];

/** One direction of the plot: its bins' `edges`, and the way between cells and pixels. */
function matrixDirection(axis, [from, to], start, length, room, smallestBin) {
  const origin = entriesBefore(axis, from);
  const perEntry = length / (entriesBefore(axis, to) - origin);
  const pixel = (cell) => start + (entriesBefore(axis, cell) - origin) * perEntry;
  const edges = binEdges(axis, from, to, Math.floor(length / smallestBin));
  const pixels = edges.map(pixel);
  const binAt = (at) => clamp(lastAtMost(pixels, at), 0, edges.length - 2);
  const isBinned = edges.length - 1 < to - from;
  return { axis, from, to, start, length, room, end: start + length, cell: length / (to - from), pixel, edges, pixels, binAt, isBinned };
}

/** The cells that get a name, `gap` pixels apart. Nodes get theirs all together or not at all. */
function namedCells({ bands }, [from, to], length, gap) {
  const every = Math.ceil((gap * (to - from)) / length);
  if (every <= 1) return range(from, to);
  const step = [2, 5, 10, 20, 25, 50, 100].find((round) => round >= every) ?? 100 * Math.ceil(every / 100);
  // Counted from 1, these cells have round numbers.
  return bands ? [] : range(Math.ceil((from + 1) / step), Math.floor(to / step) + 1).map((k) => k * step - 1);
}

function layOutMatrix(model, view, width, height) {
  const { rows, columns } = model;
  const [down, across] = [view.rows, view.columns].map(([from, to]) => to - from);
  const band = rows.bands ? BAND + 2 : 0;
  const nameOf = (axis) => (cell) => shorten(axis.tick(cell), clamp(Math.floor(axis === rows ? width / 22 : height / 19), 10, 30));
  const widthOf = (axis, cells) => textWidth(cells.map(nameOf(axis)), 10);
  const keyWidth = Math.min(0.25 * width, model.keyWidth);

  function fit(rowNames, columnNames) {
    const room = { across: Math.max(40, width - rowNames - band - 24 - keyWidth), down: Math.max(40, height - columnNames - band - 24) };
    const cell = { across: Math.min(LARGEST_CELL, room.across / across), down: Math.min(LARGEST_CELL, room.down / down) };
    const side = Math.min(cell.across, cell.down);
    const length = (own, cells) => cells * (model.isSquare ? Math.max(side, Math.min(own, 40 / cells)) : own);
    return { room, across: length(cell.across, across), down: length(model.isSquare ? cell.down : Math.min(36, cell.down), down) };
  }

  // The names' room depends on which are shown, and that on the room which they leave.
  const some = (cells) => namedCells({}, cells, 600, 10);
  let [rowNames, columnNames] = [widthOf(rows, some(view.rows)) + 6, widthOf(columns, some(view.columns))];
  const tight = fit(rowNames, 14);
  const isUpright = columnNames + 4 > tight.across / across && (columnNames > 34 || Boolean(columns.placeAt));
  const columnGap = isUpright ? NAME_HEIGHT : columnNames + (columnNames + 4 > tight.across / across ? 14 : 4);
  columnNames = isUpright ? columnNames + 6 : 16;
  const named = fit(rowNames, columnNames);
  const rowGap = rows.placeAt || named.down / down >= NAME_HEIGHT + 2 ? NAME_HEIGHT : 20;
  const rowCells = namedCells(rows, view.rows, named.down, rowGap);
  const columnCells = namedCells(columns, view.columns, named.across, columnGap);
  [rowNames, columnNames] = [rowCells.length ? rowNames : 0, columnCells.length ? columnNames : 0];
  const plot = fit(rowNames, columnNames);
  const left = Math.round(20 + rowNames + band + (plot.room.across - plot.across) / 2);
  const y = matrixDirection(rows, view.rows, 6 + band, plot.down, plot.room.down, model.smallestBin);
  const x = matrixDirection(columns, view.columns, left, plot.across, plot.room.across, model.smallestBin);
  return {
    x: { ...x, names: columnCells.map((cell) => [cell, nameOf(columns)(cell)]), namesRoom: columnNames, isUpright },
    y: { ...y, names: rowCells.map((cell) => [cell, nameOf(rows)(cell)]), namesRoom: rowNames },
    band,
    width,
    height: Math.ceil(Math.max(y.end + columnNames + 18, 136)),
    isBinned: x.isBinned || y.isBinned,
    isMerged: x.isBinned || y.isBinned || !rows.isWhole || !columns.isWhole,
  };
}
