// Draws a matrix that has been laid out, as SVG.
"use strict";

const tenths = (pixels) => Math.round(10 * pixels) / 10;
const rectanglePath = (left, top, right, bottom) => `M${tenths(left)} ${tenths(top)}H${tenths(right)}V${tenths(bottom)}H${tenths(left)}z`;
const middleOf = (direction, cell) => (direction.pixel(cell) + direction.pixel(cell + 1)) / 2;

function addLabel(svg, text, x, y, anchor, more = {}) {
  const { upright, ...attributes } = more;
  const transform = `translate(${tenths(x)} ${tenths(y)})${upright ? " rotate(-90)" : ""}`;
  addSvg(svg, "text", { transform, dy: "0.35em", "text-anchor": anchor, ...attributes }, text);
}

/** One path for each colour, in which a run of equal bins is one rectangle. */
function drawBins(svg, { x, y }, bins, scale, labelOf) {
  const width = x.edges.length - 1;
  const colourAt = (bin) => (Number.isNaN(bins[bin]) ? EMPTY_CELL : scale.colourOf(bins[bin]));
  const paths = new Map();
  for (let row = 0; row < y.edges.length - 1; row++) {
    for (let from = 0, to = 1; from < width; from = to++) {
      const colour = colourAt(row * width + from);
      while (to < width && colourAt(row * width + to) === colour) to++;
      paths.set(colour, (paths.get(colour) ?? "") + rectanglePath(x.pixels[from], y.pixels[row], x.pixels[to], y.pixels[row + 1]));
    }
  }
  paths.delete("#ffffff");
  const cells = addSvg(svg, "g", { class: "cells", "shape-rendering": "crispEdges" });
  paths.forEach((d, fill) => addSvg(cells, "path", { d, fill }));
  if (!labelOf || x.cell < 22 || y.cell < 12) return;
  const labels = [...bins].map((value) => (Number.isNaN(value) ? "" : labelOf(value).replace(/^(-?)0\./, x.cell < 44 ? "$1." : "$&")));
  const size = Math.min(11, (11 * (x.cell - 3)) / textWidth(labels));
  for (let bin = 0; size >= 8 && bin < bins.length; bin++) {
    const [across, down] = [middleOf(x, x.edges[bin % width]), middleOf(y, y.edges[Math.floor(bin / width)])];
    addLabel(svg, labels[bin], across, down, "middle", { fill: inkOn(colourAt(bin)), "font-size": tenths(size) });
  }
}

/** The strip beside the plot that names the blocks. */
function drawBands(svg, direction, at, isRows) {
  for (const { block, name, from, to } of direction.axis.bands ?? []) {
    const [start, end] = [Math.max(from, direction.from), Math.min(to, direction.to)].map(direction.pixel);
    if (from >= direction.to || to <= direction.from) continue;
    const d = isRows ? rectanglePath(at, start, at + BAND, end) : rectanglePath(start, at, end, at + BAND);
    addSvg(svg, "path", { d, fill: blockColour(block) });
    const label = [name, name.split(/block /i).at(-1)].find((text) => textWidth([text], 10) + 2 <= end - start);
    const centre = [(start + end) / 2, at + BAND / 2];
    if (label) addLabel(svg, label, ...(isRows ? centre.reverse() : centre), "middle", { upright: isRows });
  }
}

function drawAxes(svg, { x, y, band }) {
  const inside = (direction) => direction.axis.dividers.filter((cell) => cell > direction.from && cell < direction.to).map(direction.pixel);
  const lines = [...inside(y).map((at) => `M${x.start} ${at}H${x.end}`), ...inside(x).map((at) => `M${at} ${y.start}V${y.end}`)];
  // Many lines would hide the matrix.
  addSvg(svg, "path", { d: lines.join(""), stroke: PALETTE[5], "stroke-width": Math.min(0.8, 16 / (lines.length || 1)) });
  addSvg(svg, "path", { d: rectanglePath(x.start, y.start, x.end, y.end), fill: "none", stroke: "#c0c4c6" });
  drawBands(svg, y, x.start - band, true);
  drawBands(svg, x, y.start - band, false);
  y.names.forEach(([cell, name]) => addLabel(svg, name, x.start - band - 4, middleOf(y, cell), "end"));
  x.names.forEach(([cell, name]) =>
    addLabel(svg, name, middleOf(x, cell), y.end + (x.isUpright ? 4 : 9), x.isUpright ? "end" : "middle", { upright: x.isUpright }));
  const middle = Math.max((y.start + y.end) / 2, textWidth([y.axis.label], 12) / 2);
  addLabel(svg, y.axis.label, x.start - band - y.namesRoom - 11, middle, "middle", { upright: true, "font-size": 12, class: "axis" });
  addLabel(svg, x.axis.label, (x.start + x.end) / 2, y.end + x.namesRoom + 10, "middle", { "font-size": 12, class: "axis" });
}

const swatchName = ([name]) => shorten(name, 16);
const keyWidthOf = ({ label, swatches, ticks }) =>
  swatches ? Math.max(30 + textWidth(swatches.map(swatchName), 10), 14 + textWidth([label])) : 48 + textWidth(ticks.map(([text]) => text), 10);

function drawKey(svg, { x, y, height }, { label, swatches, shades, ticks }) {
  const left = x.end + 12;
  if (swatches) {
    addLabel(svg, label, left, y.start + 5, "start", { "font-size": 11 });
    swatches.forEach((swatch, i) => {
      const top = y.start + (label ? 15 : 0) + 14 * i;
      addSvg(svg, "rect", { x: left, y: top, width: 10, height: 10, fill: swatch[1], stroke: RULE });
      addLabel(svg, swatchName(swatch), left + 14, top + 5, "start");
    });
    return;
  }
  const length = clamp(y.length, Math.min(112, height - y.start - 8), 160);
  const at = (share) => y.start + length * (1 - share);
  const bar = addSvg(svg, "g", { "shape-rendering": "crispEdges" });
  shades.forEach((fill, i) => addSvg(bar, "path", { d: rectanglePath(left + 16, at((i + 1) / shades.length), left + 26, at(i / shades.length)), fill }));
  ticks.forEach(([text, share]) => addLabel(svg, text, left + 30, at(share), "start"));
  const size = Math.min(11, (11 * (length + 10)) / textWidth([label]));
  addLabel(svg, size < 8 ? shorten(label, Math.floor(length / 4)) : label, left + 6, at(0.5), "middle", { upright: true, "font-size": tenths(Math.max(8, size)) });
}

const isVisible = ({ x, y }, [row, column]) => row >= y.from && row < y.to && column >= x.from && column < x.to;

function drawMarks(svg, layout, cells) {
  const { x, y } = layout;
  const r = Math.max(5, 0.5 * Math.min(x.cell, y.cell) + 1);
  for (const [row, column] of cells.filter((cell) => isVisible(layout, cell))) {
    addSvg(svg, "circle", { class: "mark", cx: middleOf(x, column), cy: middleOf(y, row), r, fill: "none", stroke: "#000", "stroke-width": 1.5 });
  }
}

/** Selected rows and columns as stripes, and selected sites as frames. */
function drawSelected(svg, layout, { rows, columns, sites }) {
  const { x, y } = layout;
  const binOf = (direction, cell) => lastAtMost(direction.edges, cell);
  const spans = (direction, cells) =>
    [...new Set(cells.filter((cell) => cell >= direction.from && cell < direction.to).map((cell) => binOf(direction, cell)))]
      .map((bin) => direction.pixels.slice(bin, bin + 2));
  const beyond = y.axis.bands ? 7 : 0;
  const stripes = [
    ...spans(y, rows).map(([top, bottom]) => rectanglePath(x.start, top, x.end + beyond, bottom)),
    ...spans(x, columns).map(([left, right]) => rectanglePath(left, y.start, right, y.end + beyond / 2)),
  ];
  const frames = new Set(sites.filter((cell) => isVisible(layout, cell)).map(([row, column]) => {
    const [i, j] = [binOf(y, row), binOf(x, column)];
    return rectanglePath(x.pixels[j], y.pixels[i], x.pixels[j + 1], y.pixels[i + 1]);
  }));
  // The cells without an edge are not drawn, so a stripe shows through them, and beyond a full matrix.
  const look = y.axis.bands ? { fill: "#ffee94", "shape-rendering": "crispEdges" } : { fill: "none", stroke: SELECTED, "stroke-width": 2 };
  if (stripes.length) svg[y.axis.bands ? "prepend" : "append"](addSvg(null, "path", { class: "selected", d: stripes.join(""), ...look }));
  if (frames.size === 0) return;
  const [d, width] = [[...frames].join(""), x.cell < 8 ? 1 : 2];
  addSvg(svg, "path", { d, fill: "none", stroke: INK, "stroke-width": width + 1.5 });
  addSvg(svg, "path", { class: "selected", d, fill: "none", stroke: SELECTED, "stroke-width": width });
}

function drawMatrix(model, layout, bins, scale, selected) {
  const svg = addSvg(null, "svg", { width: layout.width, height: layout.height, "font-family": FONT, "font-size": 10, fill: INK });
  drawBins(svg, layout, bins, scale, layout.isMerged ? undefined : model.labelOf);
  drawAxes(svg, layout);
  drawSelected(svg, layout, selected);
  drawMarks(svg, layout, model.marks.map((cell) => [Math.floor(cell / model.columns.cells), cell % model.columns.cells]));
  drawKey(svg, layout, scale);
  return svg;
}
