// An ECharts option for each kind of panel.
"use strict";

// Okabe and Ito's colours and ColorBrewer's ramps, which colour-blind readers can tell apart.
const PALETTE = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000", "#f0e442"];
const SEQUENTIAL = ["#f7fbff", "#9ecae1", "#4292c6", "#08519c", "#08306b"];
const DIVERGING = ["#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b"];
const EMPTY_CELL = "#b9b9b9";

function formatNumber(value, digits = 5) {
  if (value === null || Number.isNaN(value)) return "none";
  const size = Math.abs(value);
  if (Number.isInteger(value) && size < 1e16) return String(value);
  // Rounding never turns digits before the point into zeros.
  const rounded = Number(value.toPrecision(Math.max(digits, Math.min(16, Math.ceil(Math.log10(size))))));
  return size < 1e-4 || size >= 1e16 ? rounded.toExponential() : String(rounded);
}

const tickText = (value) =>
  Math.abs(value) >= 1e9 ? Number(value.toPrecision(6)).toExponential() : formatNumber(value, 12);

/** Keeps both ends, as the names of a questionnaire often begin alike. */
function shorten(text, most) {
  const head = Math.floor((most - 1) / 2);
  const letters = [...text];
  return letters.length > most ? [...letters.slice(0, head), '…', ...letters.slice(head + 1 - most)].join('') : text;
}

/** "coupling a - b", with the first word whole and each end shortened by itself. */
function shortenTerm(name) {
  const [, kind, ends] = /^(\S{0,12} |)(.*)$/s.exec(name);
  const parts = ends.split(" - ");
  return kind + parts.map((end) => shorten(end, parts.length > 1 ? 19 : 36)).join(" - ");
}
const labelWidth = (names, most) =>
  7 * names.reduce((longest, name) => Math.max(longest, Math.min(most, name.length)), 1);

function tooltip(lines) {
  return {
    confine: true,
    formatter: (point) => {
      const box = document.createElement("div");
      box.style.whiteSpace = "pre-line";
      box.textContent = lines(point).join("\n");
      return box;
    },
  };
}

function numberAxis(name, nameGap, more) {
  const axisLabel = { formatter: tickText, hideOverlap: true };
  return { type: "value", name, nameLocation: "middle", nameGap, scale: true, axisLabel, ...more };
}

function drawLines(panel) {
  const allWhole = panel.series.every((series) => series.x.every(Number.isInteger));
  const values = panel.series.flatMap((series) => series.y).filter((y) => y !== null);
  const span = values.reduce((a, b) => Math.max(a, b), -Infinity) - values.reduce((a, b) => Math.min(a, b), Infinity);
  const decimals = span > 0 ? Math.max(0, 2 - Math.floor(Math.log10(span))) : 2;
  const margin = Math.min(100, labelWidth(values.map((y) => tickText(Math.round(y))), 12) + 7 * decimals) + 24;
  const series = panel.series.map(({ name, style, x, y }) => ({
    name,
    type: style === "LINE" || style === "BOUND" ? "line" : "scatter",
    data: x.map((at, i) => [at, y[i]]),
    symbolSize: style === "MARKED" ? 14 : 6,
    showSymbol: x.length <= 60,
    lineStyle: { width: x.length > 300 ? 1 : 2 },
    ...(style === "BOUND" && { color: "#777777", showSymbol: false, lineStyle: { width: 1, type: "dashed" } }),
  }));
  const describe = (points) => [
    `${panel.xLabel}: ${formatNumber(points[0].data[0], 9)}`,
    ...points.map((point) => `${point.seriesName}: ${formatNumber(point.data[1], 9)}`),
  ];
  const option = {
    grid: { left: margin + 24, right: 24, top: 36, bottom: 48 },
    legend: { show: series.length > 1, type: "scroll", top: 4, formatter: (name) => shorten(name, 30) },
    tooltip: { trigger: "axis", ...tooltip(describe) },
    xAxis: numberAxis(panel.xLabel, 28, { minInterval: allWhole ? 1 : 0, axisLine: { onZero: false } }),
    yAxis: numberAxis(panel.yLabel, margin, { axisLine: { onZero: false } }),
    series,
  };
  return { height: 340, option };
}

function drawIntervals({ estimates, valueLabel }) {
  const names = estimates.map((estimate) => estimate.name);
  const bars = estimates.flatMap(({ lower, upper }, i) =>
    lower === null || upper === null ? [] : [[lower, i], [upper, i], [null, null]]);
  const describe = ({ dataIndex }) => {
    const { name, value, lower, upper } = estimates[dataIndex];
    const interval = lower === null ? [] : [`${formatNumber(lower)} to ${formatNumber(upper)}`];
    return [name, formatNumber(value), ...interval];
  };
  const option = {
    grid: { left: labelWidth(names.map(shortenTerm), 42) + 16, right: 24, top: 12, bottom: 48 },
    tooltip: tooltip(describe),
    xAxis: numberAxis(valueLabel, 28, { scale: false }),
    yAxis: {
      type: "category",
      data: names,
      inverse: true,
      axisTick: { show: false },
      axisLabel: { interval: 0, formatter: shortenTerm },
    },
    series: [
      { type: "line", data: bars, showSymbol: false, silent: true, color: PALETTE[0] },
      { type: "scatter", data: estimates.map(({ value }, i) => [value, i]), symbolSize: 9, color: PALETTE[0] },
    ],
  };
  return { height: 70 + estimates.length * (estimates.length > 12 ? 18 : 36), option };
}

function colourKey({ colours, values }) {
  const place = { orient: "horizontal", left: "center", bottom: 0, dimension: 2, seriesIndex: 0 };
  const states = colours.states;
  if (colours.scale === "STATES" && states.length <= PALETTE.length) {
    const shades = states.length === 2 ? ["#e3eef8", "#08519c"] : PALETTE;
    const pieces = states.map((name, value) => ({ value, label: shorten(name, 16), color: shades[value] }));
    return { ...place, type: "piecewise", pieces, selectedMode: false };
  }
  const present = values.filter((value) => value !== null);
  const least = present.reduce((a, b) => Math.min(a, b), present[0] ?? 0);
  const most = present.reduce((a, b) => Math.max(a, b), present[0] ?? 0);
  const reach = Math.max(-least, most) || 1;
  const range = { PROBABILITY: [0, 1], DIVERGING: [-reach, reach] };
  const [min, max] = range[colours.scale] ?? (least < most ? [least, most] : [Math.min(0, least), reach]);
  const endText = (value) => (colours.scale === "STATES" ? states[value] : formatNumber(value, 3));
  return {
    ...place,
    min,
    max,
    text: [endText(max), `${colours.label}    ${endText(min)}`],
    itemWidth: 12,
    hoverLink: false,
    inRange: { color: colours.scale === "DIVERGING" ? DIVERGING : SEQUENTIAL },
  };
}

/** A cell that gathers several is "first to last", with no-break spaces; an axis shows the first. */
const tickName = (name) => shorten(name.split("\u00a0to\u00a0")[0], 19);

function cellAxis(ticks, nameGap, rotate) {
  return {
    type: "category",
    data: ticks.names,
    name: ticks.label,
    nameLocation: "middle",
    nameGap,
    axisTick: { show: false },
    axisLine: { show: false },
    axisLabel: { rotate, fontSize: 11, formatter: tickName },
  };
}

function dividerLines({ rows, columns }, grid) {
  const style = { stroke: "#d55e00", lineWidth: 1 };
  const line = (x1, y1, x2, y2) => ({ type: "line", silent: true, z: 10, style, shape: { x1, y1, x2, y2 } });
  const across = (row) => grid.top + (grid.height * row) / rows.names.length;
  const down = (column) => grid.left + (grid.width * column) / columns.names.length;
  return [
    ...rows.dividers.map(across).map((y) => line(grid.left, y, grid.left + grid.width, y)),
    ...columns.dividers.map(down).map((x) => line(x, grid.top, x, grid.top + grid.height)),
  ];
}

function drawHeatmap(panel, width) {
  const { rows, columns, colours, values } = panel;
  const [height, across] = [rows.names.length, columns.names.length];
  const rowLabels = labelWidth(rows.names.map(tickName), 19) + 16;
  const columnLabels = labelWidth(columns.names.map(tickName), 19);
  const room = Math.max(60, width - rowLabels - 44);
  const side = Math.min(room / across, 400 / height, 90);
  // Cells are square, unless a few columns would then be too thin for their names.
  const grid = { top: 12, width: Math.max(side * across, Math.min(room, Math.max(60, across <= 30 ? 18 * across : 0))), height: Math.max(side * height, 60) };
  grid.left = rowLabels + 24 + (room - grid.width) / 2;
  const slanted = columnLabels > Math.max(grid.width / across, 35);
  const below = slanted ? 0.75 * columnLabels + 22 : 28;
  const data = values.flatMap((value, i) => (value === null ? [] : [[i % across, Math.floor(i / across), value]]));
  const valueText = (value) => (colours.scale === "STATES" ? colours.states[value] : formatNumber(value, 4));
  const describe = ({ data: [column, row, value] }) => [
    `${rows.label}: ${rows.names[row]}`,
    `${columns.label}: ${columns.names[column]}`,
    `${colours.label}: ${valueText(value)}`,
  ];
  const label = {
    show: side >= 48 && colours.scale !== "STATES",
    formatter: (point) => formatNumber(point.data[2], 3),
  };
  const option = {
    grid: { ...grid, show: true, backgroundColor: data.length < values.length ? EMPTY_CELL : "transparent" },
    tooltip: tooltip(describe),
    xAxis: cellAxis(columns, below, slanted ? 45 : 0),
    yAxis: { ...cellAxis(rows, rowLabels, 0), inverse: true },
    visualMap: colourKey(panel),
    graphic: dividerLines(panel, grid),
    series: [{ type: "heatmap", data, label, progressive: 0 }],
  };
  return { height: grid.top + grid.height + below + 52, option };
}

function drawNetwork({ nodes, edges, weightLabel, widest, directed }, width) {
  const side = Math.min(width, nodes.length > 12 ? 760 : 440);
  const largest = nodes.reduce((most, node) => Math.max(most, node.size), 0) || 1;
  const room = Math.min(46, (0.3 * side) / Math.sqrt(nodes.length));
  const namesFit = nodes.every(({ name, size }) => 6.5 * name.length <= room * Math.sqrt(size / largest));
  const diameter = namesFit ? room : 0.6 * room;
  const line = (weight) => {
    const share = Math.min(1, Math.abs(weight) / (widest || 1));
    // Negative edges are dashed too, for print and for colour-blind readers.
    const [color, type] = weight > 0 ? [PALETTE[2], "solid"] : [PALETTE[5], [7, 3]];
    return { color, type, width: 0.5 + (room / 6 + 1) * share, opacity: 0.12 + 0.83 * share };
  };
  const loops = new Map(edges.filter((edge) => edge.source === edge.target).map((edge) => [edge.source, edge.weight]));
  const data = nodes.map(({ x, y, size }, i) => {
    const rim = loops.has(i) ? line(loops.get(i)) : { color: PALETTE[0], width: 1, type: "solid" };
    const itemStyle = { color: "#e3eef8", borderColor: rim.color, borderWidth: rim.width, borderType: rim.type };
    return { id: `node ${i}`, value: [x, y], symbolSize: Math.max(6, diameter * Math.sqrt(size / largest)), itemStyle };
  });
  const links = edges
    .filter((edge) => edge.source !== edge.target)
    .map(({ source, target, weight }) => ({ source, target, weight, lineStyle: line(weight) }));
  const describe = ({ dataType, data: { source, target, weight }, dataIndex }) => {
    if (dataType === "edge") {
      return [`${nodes[source].name} ${directed ? "→" : "–"} ${nodes[target].name}`, `${weightLabel}: ${formatNumber(weight, 4)}`];
    }
    const own = loops.has(dataIndex) ? `${weightLabel} within: ${formatNumber(loops.get(dataIndex), 4)}` : "";
    return [nodes[dataIndex].name, nodes[dataIndex].detail, own].filter(Boolean);
  };
  const label = {
    show: nodes.length <= 120,
    position: namesFit ? "inside" : "bottom",
    fontSize: 11,
    color: "#1f2328",
    textBorderColor: "#fff",
    textBorderWidth: 2,
    formatter: ({ dataIndex }) => shorten(nodes[dataIndex].name, 16),
  };
  const key = [1, -1]
    .filter((sign) => edges.some(({ weight }) => sign * weight > 0))
    .map((sign) => ({ name: `${weightLabel} ${sign > 0 ? "above" : "below"} 0`, lineStyle: { ...line(sign * widest), width: 3 } }));
  const margin = (width - side) / 2 + 54;
  const option = {
    grid: { left: margin, right: margin, top: 30, bottom: 70 },
    legend: { bottom: 0, selectedMode: false, itemWidth: 30, itemStyle: { opacity: 0 }, data: key.map(({ name }) => name) },
    tooltip: tooltip(describe),
    xAxis: { show: false, min: 0, max: 1 },
    yAxis: { show: false, min: 0, max: 1 },
    series: [
      {
        type: "graph",
        coordinateSystem: "cartesian2d",
        data,
        links,
        label,
        edgeSymbol: ["none", directed ? "arrow" : "none"],
        lineStyle: { curveness: directed ? 0.15 : 0 },
        emphasis: { focus: "adjacency", label: { show: true } },
      },
      ...key.map((entry) => ({ type: "line", data: [], ...entry })),
    ],
  };
  return { height: side, option };
}

const CHARTS = {
  NetworkDiagram: { draw: drawNetwork, isWide: () => false },
  Lines: { draw: drawLines, isWide: () => false },
  Intervals: { draw: drawIntervals, isWide: () => false },
  Heatmap: {
    draw: drawHeatmap,
    isWide: ({ rows, columns }) => columns.names.length > Math.max(60, 3 * rows.names.length),
  },
};
