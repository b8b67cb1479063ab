// A matrix or map to work with: zooming, moving about, pointing and selecting.
"use strict";

function matrixChart(model, { element, redraw, scope, blocks, showSpot }) {
  const { rows, columns } = model;
  const READABLE_CELL = 14;
  const closest = model.isSquare ? 48 : 28;
  const whole = { rows: [0, rows.cells], columns: [0, columns.cells] };
  let [view, cursor, layout, bins] = [whole];
  const isZoomed = () => String([view.rows, view.columns]) !== String([whole.rows, whole.columns]);

  function selectedCells() {
    const places = scope.places();
    const along = (axis) => range(0, axis.placeAt && places.size ? axis.cells : 0).filter((cell) => places.has(axis.placeAt(cell)));
    const indexOf = (axis) => new Map(range(0, model.siteAt && places.size ? axis.cells : 0).map((cell) => [axis.tick(cell), cell]));
    const indices = [indexOf(rows), indexOf(columns)];
    const sites = model.siteAt ? [...places].map((place) => place.split("\t").map((name, i) => indices[i]?.get(name))) : [];
    return { rows: along(rows), columns: along(columns), sites };
  }

  function draw(width, height) {
    // An adjacency matrix's key depends on its bins, which depend on the room that the key leaves.
    const keyWidth = rows.bands ? 88 : Math.max(78, keyWidthOf(model.scaleOf()));
    layout = layOutMatrix({ ...model, keyWidth }, view, width, height);
    bins = model.bins(layout.y.edges, layout.x.edges);
    element.replaceChildren(drawMatrix(model, layout, bins, model.scaleOf(bins, layout.isMerged), selectedCells()));
    element.dataset.drag = isZoomed() ? "move" : canZoomIn() ? "zoom" : "";
  }

  function show(rowRange, columnRange) {
    view = { rows: rowRange, columns: columnRange };
    redraw();
  }

  function stretch(axis, from, count) {
    const cells = clamp(Math.round(count), Math.min(2, axis.cells), axis.cells);
    const start = clamp(Math.round(from), 0, axis.cells - cells);
    return [start, start + cells];
  }

  const canZoomIn = () => [layout.x, layout.y].some(({ cell, from, to }) => cell < 0.75 * closest && to - from > 4);

  /** Keeps the cell at a pixel in its place; without one, the cursor's or the middle. */
  function zoom(factor, pixel) {
    if (factor > 1 && !canZoomIn()) return;
    const along = (direction, i) => {
      const { axis, from, to, start, length, room, cell } = direction;
      const seen = cursor && isVisible(layout, cursor) ? (cursor[i] + 0.5 - from) / (to - from) : 0.5;
      const share = pixel ? clamp((pixel[1 - i] - start) / length, 0, 1) : seen;
      const count = factor < 1 ? Math.ceil((to - from) / factor) : Math.min(axis.cells, Math.floor(room / Math.min(Math.max(closest, cell), cell * factor) + 1e-6));
      return stretch(axis, from + share * (to - from - count), count);
    };
    show(along(layout.y, 0), along(layout.x, 1));
  }

  /** Zooms until names can be read, with this row or column, or both, in the middle. */
  function reveal({ row, column }) {
    const around = ({ axis, from, to, room, cell, names }, at) => {
      const count = cell >= READABLE_CELL * 1.5 || names.length === to - from || (at === undefined && !model.isSquare) ? to - from : Math.min(axis.cells, (0.7 * room) / READABLE_CELL);
      return stretch(axis, at === undefined ? from : at + 0.5 - count / 2, count);
    };
    show(around(layout.y, row), around(layout.x, column));
    showSpot(row !== undefined && column !== undefined && !rows.bands ? cellSpot(row, column) : nameSpot(row !== undefined, row ?? column));
  }

  const placesIn = ([top, bottom], [left, right]) => (model.siteAt
    ? range(top, bottom).flatMap((row) => range(left, right).map((column) => model.siteAt(row, column)))
    : [...new Set([...range(top, bottom).map((row) => rows.placeAt?.(row)), ...range(left, right).map((column) => columns.placeAt?.(column))])].filter(Boolean));
  const canSelect = Boolean(model.siteAt ?? rows.placeAt ?? columns.placeAt);

  function cellSpot(row, column) {
    const { x, y } = layout;
    const [i, j] = [lastAtMost(y.edges, row), lastAtMost(x.edges, column)];
    const [down, across] = [y.edges.slice(i, i + 2), x.edges.slice(j, j + 2)];
    const entries = (axis, [from, to]) => entriesBefore(axis, to) - entriesBefore(axis, from);
    const value = model.describe(bins[i * (x.edges.length - 1) + j], entries(rows, down) * entries(columns, across) > 1);
    const select = canSelect ? (toggle) => scope.select(placesIn(down, across), toggle) : undefined;
    cursor = [row, column];
    return {
      box: [x.pixels[j], y.pixels[i], x.pixels[j + 1] - x.pixels[j], y.pixels[i + 1] - y.pixels[i]],
      lines: [rows.describe(...down), columns.describe(...across), value],
      activate: model.blocksAt ? (toggle) => blocks.open(model.blocksAt(row, column), toggle) : select,
    };
  }

  /** A whole row or column. */
  function nameSpot(isRow, cell) {
    const { x, y } = layout;
    const { axis, pixel } = isRow ? y : x;
    const [start, size] = [pixel(cell), pixel(cell + 1) - pixel(cell)];
    return {
      box: isRow ? [x.start, start, x.length, size] : [start, y.start, size, y.length],
      lines: [axis.describe(cell, cell + 1), model.partnersOf?.(isRow, cell)].filter(Boolean),
      activate: axis.placeAt
        ? (toggle) => scope.select([axis.placeAt(cell)], toggle)
        : model.blocksAt && ((toggle) => blocks.open([model.blocksAt(isRow ? cell : 0, isRow ? 0 : cell)[isRow ? 0 : 1]], toggle)),
    };
  }

  function bandSpot(isRow, cell) {
    const { x, y, band } = layout;
    const direction = isRow ? y : x;
    const { block, name, from, to } = direction.axis.bandAt(cell);
    const [start, end] = [Math.max(from, direction.from), Math.min(to, direction.to)].map(direction.pixel);
    return {
      box: isRow ? [x.start - band, start, BAND, end - start] : [start, y.start - band, end - start, BAND],
      lines: [name, blocks.describe(block)],
      activate: (toggle) => blocks.open([block], toggle),
    };
  }

  function spotAt(across, down) {
    const { x, y, band } = layout;
    const [row, column] = [y.edges[y.binAt(down)], x.edges[x.binAt(across)]];
    const within = (at, start, length) => at >= start && at < start + length;
    const [inRows, inColumns] = [within(down, y.start, y.length), within(across, x.start, x.length)];
    if (inRows && inColumns) return cellSpot(row, column);
    if (inRows && within(across, x.start - band, band)) return bandSpot(true, row);
    if (inColumns && within(down, y.start - band, band)) return bandSpot(false, column);
    if (inRows && within(across, x.start - band - y.namesRoom, y.namesRoom)) return nameSpot(true, row);
    return inColumns && within(down, y.end, x.namesRoom) ? nameSpot(false, column) : undefined;
  }

  /** Steps by bins, and takes the visible part along. */
  function move(across, down) {
    if (!cursor || !isVisible(layout, cursor)) return cellSpot(layout.y.from, layout.x.from);
    const step = ({ axis, edges, from, to }, at, by) => {
      const beyond = (by > 0 ? to - 1 : from) + by * Math.ceil((to - from) / (edges.length - 1));
      const next = edges[lastAtMost(edges, at) + by];
      const cell = clamp(next === undefined || next === to ? beyond : next, 0, axis.cells - 1);
      return [cell, stretch(axis, clamp(from, cell + 1 - (to - from), cell), to - from)];
    };
    const [[row, rowRange], [column, columnRange]] = [step(layout.y, cursor[0], down), step(layout.x, cursor[1], across)];
    if (!isVisible(layout, [row, column])) show(rowRange, columnRange);
    return cellSpot(row, column);
  }

  /** Dragging selects with Shift, moves a matrix that is zoomed in, and else zooms to a rectangle. */
  function drag([startX, startY], selects) {
    const { x, y } = layout;
    const covered = (direction, a, b) => [direction.edges[direction.binAt(Math.min(a, b))], direction.edges[direction.binAt(Math.max(a, b)) + 1]];
    const shifted = ({ axis, from, to, cell }, by) => stretch(axis, from - by / cell, to - from);
    if (isZoomed() && !selects) return { to: ([endX, endY]) => show(shifted(y, endY - startY), shifted(x, endX - startX)) };
    if (selects ? !canSelect : !canZoomIn()) return undefined;
    const ranges = ([endX, endY]) => [covered(y, startY, endY), covered(x, startX, endX)];
    return {
      to: (end) => {
        const [[top, bottom], [left, right]] = ranges(end);
        showSpot({ box: [x.pixel(left), y.pixel(top), x.pixel(right) - x.pixel(left), y.pixel(bottom) - y.pixel(top)], lines: [] });
      },
      end: (end) => (selects ? scope.select(placesIn(...ranges(end)), false) : show(...ranges(end))),
    };
  }

  if (model.cellsOfMember) blocks.onReveal((block, member) => reveal(model.cellsOfMember(block, member)));
  const isZoomable = () => isZoomed() || canZoomIn();
  return {
    draw,
    spotAt,
    move,
    drag,
    zoom,
    isWide: columns.cells > Math.max(60, 2.5 * rows.cells) && !rows.bands,
    showsSelection: canSelect,
    remark: () => (layout.isBinned || (layout.isMerged && rows.bands) ? model.mergedRemark : ""),
    find: model.find && ((matches, query) => model.find(matches, query).map((hit) => ({ ...hit, reveal: () => reveal(hit) }))),
    actions: [
      { face: "plus", keys: "+=", label: "Zoom in", shown: isZoomable, enabled: canZoomIn, run: () => zoom(2) },
      { face: "minus", keys: "-", label: "Zoom out", shown: isZoomable, enabled: isZoomed, run: () => zoom(0.5) },
      { face: "back", keys: "0", label: "Show all", shown: isZoomable, enabled: isZoomed, run: () => show(whole.rows, whole.columns) },
    ],
  };
}
