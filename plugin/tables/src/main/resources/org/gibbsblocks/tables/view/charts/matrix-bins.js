// Merges the cells of a matrix that are too small to see into bins, none of which crosses a divider.
"use strict";

/** How many entries of the whole matrix lie before a cell. */
const entriesBefore = (axis, cell) => (axis.starts?.length ? axis.starts[cell] : cell);

/** The first cell of each of about `most` bins from `from` to `to`, and then `to`. */
function binEdges(axis, from, to, most) {
  const span = Math.ceil((to - from) / Math.max(1, most));
  const borders = [...new Set([from, ...axis.dividers.filter((cell) => cell > from && cell < to), to])];
  const within = (start, i) => {
    const length = borders[i + 1] - start;
    const bins = Math.ceil(length / span);
    return range(0, bins).map((bin) => start + Math.floor((bin * length) / bins));
  };
  return [...borders.slice(0, -1).flatMap(within), to];
}

/** The bins of a matrix that has every value: their means or, of states, one from each. */
function denseBins({ rows, columns, values, showsStates }, down, across) {
  const [height, width] = [down.length - 1, across.length - 1];
  const bins = new Float64Array(height * width);
  const entries = (axis, cell) => entriesBefore(axis, cell + 1) - entriesBefore(axis, cell);
  let seed = 1;
  for (let bin = 0; bin < bins.length; bin++) {
    const [i, j] = [Math.floor(bin / width), bin % width];
    let [sum, total, one] = [0, 0, NaN];
    for (let row = down[i]; row < down[i + 1]; row++) {
      for (let column = across[j]; column < across[j + 1]; column++) {
        const value = values[row * columns.cells + column];
        if (Number.isNaN(value)) continue;
        const weight = entries(rows, row) * entries(columns, column);
        sum += weight * value;
        total += weight;
        // Each bin's first cell would show a checkerboard as one colour.
        seed = (seed * 48271) % 2147483647;
        if (seed % total < weight) one = value;
      }
    }
    bins[bin] = showsStates ? one : sum / total;
  }
  return bins;
}

/** Visits each edge of a network, and each pair that was not observed with a weight of NaN. */
function forEachEntry({ steps, weights, symmetric }, width, visit) {
  for (let edge = 0, cell = 0; edge < steps.length; edge++) {
    cell += steps[edge];
    const row = Math.floor(cell / width);
    visit(row, cell % width, weights[edge]);
    if (symmetric) visit(cell % width, row, weights[edge]);
  }
}

/** The bins of a network: the mean weight of their observed pairs, of which a node with itself is none. */
function sparseBins({ rows, columns, entries, hasDiagonal }, down, across) {
  const width = across.length - 1;
  const binsOf = (axis, edges) => {
    const bins = new Int32Array(axis.cells).fill(-1);
    edges.slice(1).forEach((end, bin) => bins.fill(bin, edges[bin], end));
    return bins;
  };
  const [rowBins, columnBins] = [binsOf(rows, down), binsOf(columns, across)];
  const sums = new Float64Array((down.length - 1) * width);
  const omitted = new Int32Array(sums.length);
  const put = (row, column, weight) => {
    if (rowBins[row] < 0 || columnBins[column] < 0) return;
    if (Number.isNaN(weight)) omitted[rowBins[row] * width + columnBins[column]]++;
    else sums[rowBins[row] * width + columnBins[column]] += weight;
  };
  forEachEntry(entries, columns.cells, put);
  for (let node = 0; hasDiagonal && node < rows.cells; node++) put(node, node, NaN);
  return sums.map((sum, bin) => {
    const [i, j] = [Math.floor(bin / width), bin % width];
    return sum / ((down[i + 1] - down[i]) * (across[j + 1] - across[j]) - omitted[bin]);
  });
}
