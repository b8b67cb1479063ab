// Gives heatmaps and adjacency matrices one shape. An axis has `cells`, `dividers`, `tick(cell)` and
// `describe(from, to)`; `placeAt(cell)` where its cells can be selected, and `bands` where it has blocks.
"use strict";

const RANGE_WORD = "\u00a0to\u00a0";

function namedAxis({ label, names, dividers, starts, subject }) {
  const ends = (cell) => names[cell].split(RANGE_WORD);
  const describe = (from, to) => `${label}: ${[...new Set([ends(from)[0], ends(to - 1).at(-1)])].join(" to ")}`;
  const isWhole = !starts?.length;
  const placeAt = subject === "ITEM" && isWhole ? (cell) => placeOf(names[cell]) : undefined;
  return { label, cells: names.length, dividers, starts, isWhole, ends, tick: (cell) => ends(cell)[0], describe, placeAt };
}

/** Finds "r3c4" or "3, 4", also within a merged cell. */
function findSite(query, rows, columns) {
  const [, ...wanted] = /^r?\s*(-?[\d.]+)\s*[c,; ]\s*(-?[\d.]+)$/.exec(query) ?? [];
  const holds = (ends, value) => Math.min(...ends) <= value && value <= Math.max(...ends);
  const cellOf = (axis, i) => range(0, axis.cells).find((cell) => holds(axis.ends(cell).map(Number), Number(wanted[i])));
  const [row, column] = [rows, columns].map(cellOf);
  return row === undefined || column === undefined ? [] : [{ name: `r${Number(wanted[0])}c${Number(wanted[1])}`, row, column }];
}

function heatmapModel(panel, blocks) {
  const [rows, columns] = [namedAxis(panel.rows), namedAxis(panel.columns)];
  const { colours } = panel;
  const values = numbersOf(panel.values);
  const scale = colourScale(colours, values);
  const negligible = Math.max(...extent(values).map(Math.abs)) / LOGARITHMIC_RANGE;
  const isMap = panel.rows.subject === "COORDINATE";
  const showsStates = colours.scale === "STATES";
  const siteAt = isMap && rows.isWhole && columns.isWhole ? (row, column) => placeOf(rows.tick(row), columns.tick(column)) : undefined;
  const named = (axis, side, matches) =>
    range(0, axis.placeAt || axis.cells > 12 ? axis.cells : 0)
      .filter((cell) => matches(axis.tick(cell)))
      .map((cell) => ({ name: axis.tick(cell), detail: axis.placeAt ? "" : axis.label, place: axis.placeAt?.(cell), [side]: cell }));
  const find = (matches, query) => (isMap
    ? findSite(query, rows, columns).map((hit) => ({ ...hit, place: siteAt?.(hit.row, hit.column) }))
    : [...named(rows, "row", matches), ...named(columns, "column", matches)]);
  const ofBlocks = panel.rows.subject === "BLOCK";
  return {
    rows,
    columns,
    siteAt,
    marks: panel.marks ?? [],
    isSquare: isMap || rows.cells === columns.cells,
    smallestBin: showsStates ? 1 : 1.5,
    bins: (down, across) => denseBins({ rows, columns, values, showsStates }, down, across),
    scaleOf: () => scale,
    labelOf: showsStates ? undefined : (value) =>
      (value !== 0 && Math.abs(value) < negligible ? "≈0" : formatNumber(value, Math.abs(value) < 0.1 ? 2 : 3)),
    describe: (value, merged) => {
      const text = showsStates ? (colours.states[value] ?? "none") : formatNumber(value, 4);
      return `${colours.label}: ${text}${merged ? (showsStates ? " (one of these)" : " (mean)") : ""}`;
    },
    mergedRemark: !rows.isWhole || !columns.isWhole ? "" : showsStates ? "A cell shows one of several; zoom in for all." : "A cell is the mean of several; zoom in for each.",
    blocksAt: ofBlocks ? (row, column) => [row, blocks.firstTarget + column] : undefined,
    find: !ofBlocks && (isMap || [rows, columns].some((axis) => axis.placeAt || axis.cells > 12)) && find,
  };
}

/** The nodes of the blocks from `first` to `end`, in cells that are merged where there are `starts`. */
function nodeAxis({ label, starts }, blocks, first, end) {
  const axis = { label, starts };
  const isWhole = !starts?.length;
  const cellOf = (node) => (isWhole ? node : lastAtMost(starts, node));
  let count = 0;
  const bands = range(first, end)
    .filter((block) => blocks.all[block].size > 0)
    .map((block) => ({ block, ...blocks.all[block], firstNode: count, from: cellOf(count), to: cellOf((count += blocks.all[block].size)) }));
  const firstCells = bands.map(({ from }) => from);
  const bandAt = (cell) => bands[lastAtMost(firstCells, cell)];
  const namesIn = (from, to) => bandAt(from).names.slice(...[from, to].map((cell) => entriesBefore(axis, cell) - bandAt(from).firstNode));

  function describe(from, to) {
    const [band, names] = [bandAt(from), namesIn(from, to)];
    const [low, high] = [from, to].map((cell) => entriesBefore(axis, cell) - band.firstNode);
    if (high - low === 1 && names.length === 1) return `${label}: ${names[0]} (${band.name})`;
    const some = names.slice(0, 3).map((name) => shorten(name, 24)).join(", ") + (high - low > 3 ? ", …" : "");
    return `${label}s ${formatCount(low + 1)} to ${formatCount(high)} of ${formatCount(band.size)} in ${band.name}${names.length ? `: ${some}` : ""}`;
  }

  return Object.assign(axis, {
    cells: cellOf(count),
    dividers: firstCells.slice(1),
    isWhole,
    bands,
    bandAt,
    describe,
    tick: (cell) => (isWhole ? (namesIn(cell, cell + 1)[0] ?? "") : ""),
    placeAt: isWhole ? (cell) => placeOf(bandAt(cell).keys[cell - bandAt(cell).from], bandAt(cell).side) : undefined,
    cellOfMember: (block, member) => {
      const band = bands.find((own) => own.block === block);
      return band && cellOf(band.firstNode + member);
    },
  });
}

function adjacencyModel({ overview, entries: saved, firstTarget }, blocks) {
  const entries = { ...saved, weights: numbersOf(saved.weights) };
  const ticks = (own) => (entries.kept ? { label: own.label } : own);
  const rows = nodeAxis(ticks(overview.rows), blocks, 0, firstTarget || blocks.all.length);
  const columns = nodeAxis(ticks(overview.columns), blocks, firstTarget, blocks.all.length);
  const stored = { rows, columns, entries, hasDiagonal: firstTarget === 0, values: entries.kept ? [] : numbersOf(overview.values) };
  const isBinary = overview.colours.label === "Edge";
  const mean = isBinary ? "Density" : "Mean weight";

  function scaleOf(bins, merged) {
    if (isBinary && !merged) {
      return { label: "", colourOf: (edge) => (edge ? "#08519c" : "#ffffff"), swatches: [["Edge", "#08519c"]] };
    }
    const scale = extent(bins)[0] < 0 ? "DIVERGING" : "LOGARITHMIC";
    const { colourOf, ...key } = colourScale({ label: merged ? mean : "Weight", scale }, bins);
    return { ...key, colourOf: (value) => (value === 0 ? "#ffffff" : colourOf(value)) };
  }

  /** Its partners are seldom in sight, in a matrix that is zoomed in far enough to name a node. */
  function partnersOf(isRow, cell) {
    const partners = [];
    forEachEntry(entries, columns.cells, (row, column, weight) => {
      if ((isRow ? row : column) === cell && !Number.isNaN(weight)) partners.push([isRow ? column : row, weight]);
    });
    const names = partners.sort((a, b) => b[1] - a[1]).map(([other]) => (isRow ? columns : rows).tick(other));
    const some = names.slice(0, 8).map((name) => shorten(name, 24)).join(", ");
    return `${counted(names.length, "edge")}${some && `: ${some}`}${names.length > 8 ? ", …" : ""}`;
  }

  return {
    rows,
    columns,
    partnersOf: entries.kept ? partnersOf : undefined,
    marks: [],
    isSquare: firstTarget === 0,
    smallestBin: 2.5,
    bins: (down, across) => (entries.kept ? sparseBins : denseBins)(stored, down, across),
    scaleOf,
    labelOf: isBinary ? undefined : (value) => (value === 0 ? "" : formatNumber(value, 3)),
    describe: (value, merged) => {
      if (Number.isNaN(value)) return "Not an observed pair";
      if (merged) return `${mean}: ${formatNumber(value, 3)}`;
      return value === 0 ? "No edge" : isBinary ? "Edge" : `Weight: ${formatNumber(value, 4)}`;
    },
    mergedRemark: entries.kept
      ? "A cell is the mean of several pairs; zoom in for each."
      : "A cell is the mean of several pairs: the page has no room for the single edges.",
    blocksAt: (row, column) => [rows.bandAt(row).block, columns.bandAt(column).block],
    cellsOfMember: (block, member) => ({ row: rows.cellOfMember(block, member), column: columns.cellOfMember(block, member) }),
  };
}
