// Curves and points over a number line.
"use strict";

const POINT_STYLES = {
  LINE: { type: "line" },
  BOUND: { type: "line", color: "#777777", symbol: "none", lineStyle: { width: 1, type: "dashed" } },
  MARKED: { symbolSize: 13 },
  OPTIMUM: { symbolSize: 15, color: PALETTE[2] },
  UNCONVERGED: { symbol: "diamond", symbolSize: 15, z: 5, itemStyle: { color: "#fff0", borderColor: PALETTE[5], borderWidth: 2, opacity: 1 } },
};

/** The values nearest to a criterion's optimum, where its worst would flatten them; else nothing. */
function nearOptimum(series) {
  const best = series.find(({ style }) => style === "OPTIMUM")?.y[0];
  const values = new Set(series.flatMap(({ y }) => y).filter((y) => y !== null));
  const nearest = [...values].sort((a, b) => Math.abs(a - best) - Math.abs(b - best));
  const jump = nearest.findIndex((y, i) => i >= (nearest.length > 3 ? 3 : 2) && Math.abs(y - best) > 5 * Math.abs(nearest[i - 1] - best));
  const near = nearest.slice(0, Math.min(jump < 0 ? Infinity : jump, clamp(Math.ceil(nearest.length / 2), 3, 7)));
  const [[low, high], [least, most]] = [extent(near), extent(nearest)];
  if (typeof best !== "number" || 2 * (high - low) >= most - least) return undefined;
  const step = 10 ** Math.floor(Math.log10((high - low) / 2));
  const round = (to, value) => Number((to(value / step) * step).toPrecision(15));
  const [first, last] = extent(series.flatMap(({ x, y }) => x.filter((_, i) => near.includes(y[i]))));
  const all = series.flatMap(({ x }) => x);
  return {
    x: { min: extent(all.filter((x) => x >= first - 1))[0], max: extent(all.filter((x) => x <= last + 1))[1] },
    y: { min: round(Math.floor, low - (high - low) / 8), max: round(Math.ceil, high + (high - low) / 8) },
  };
}

function linesChart(panel, { element, redraw }) {
  const xs = [...new Set(panel.series.flatMap(({ x }) => x))].filter((x) => x !== null).sort((a, b) => a - b);
  const near = nearOptimum(panel.series);
  let [showsAll, cursor, chart, grid] = [!near, -1];

  function draw(width, height) {
    const [least, most] = showsAll ? extent(panel.series.flatMap(({ y }) => y.filter((v) => v !== null))) : [near.y.min, near.y.max];
    const decimals = most > least ? clamp(1 - Math.floor(Math.log10((most - least) / 2)), 0, 9) : 2;
    const margin = textWidth([least, most].map((y) => (Math.abs(y) < 1e9 ? y.toFixed(decimals) : tickText(y)))) + 18;
    const series = panel.series.map(({ name, style, x, y }) => ({
      name,
      type: "scatter",
      data: x.map((at, i) => [at, y[i]]),
      silent: true,
      symbolSize: 6,
      showSymbol: x.length <= 60,
      lineStyle: { width: x.length > 300 ? 1 : 2 },
      ...POINT_STYLES[style],
    }));
    const hasKey = series.length > 1;
    grid = { left: margin + 18, right: 16, top: hasKey ? 30 : 10, bottom: 40 };
    grid.height = Math.min(height, 0.75 * width) - grid.top - grid.bottom;
    const xAxis = numberAxis(panel.xLabel, 24, { minInterval: xs.every(Number.isInteger) ? 1 : 0, ...(!showsAll && near.x) });
    const yAxis = numberAxis(panel.yLabel, margin, showsAll ? {} : near.y);
    Object.assign(yAxis.axisLabel, showsAll ? {} : { showMinLabel: false, showMaxLabel: false });
    const legend = { show: hasKey, type: "scroll", top: 2, itemWidth: 18, itemHeight: 10, lineStyle: { type: "inherit", width: 1.5 }, formatter: (name) => shorten(name, 30) };
    chart = drawEchart(element, width, Math.min(height, 0.75 * width), { grid, legend, xAxis, yAxis, series });
  }

  function spot(index) {
    cursor = clamp(index, 0, xs.length - 1);
    const x = xs[cursor];
    if (!showsAll && (x < near.x.min || x > near.x.max)) show(true)();
    const valueOf = ({ name, x: own, y }) => (own.includes(x) ? [`${name}: ${formatNumber(y[own.indexOf(x)], 8)}`] : []);
    return x === undefined ? undefined : {
      box: [chart.convertToPixel({ xAxisIndex: 0 }, x), grid.top, 0, grid.height],
      lines: [`${panel.xLabel}: ${formatNumber(x, 9)}`, ...panel.series.flatMap(valueOf)],
    };
  }

  function spotAt(x, y) {
    if (!chart.containPixel("grid", [x, y])) return undefined;
    const at = chart.convertFromPixel({ xAxisIndex: 0 }, x);
    const below = lastAtMost(xs, at);
    return spot(below < 0 || xs[below + 1] - at < at - xs[below] ? below + 1 : below);
  }

  const show = (all) => () => {
    showsAll = all;
    redraw();
  };
  return {
    draw,
    spotAt,
    move: (across, down) => spot(cursor < 0 && !showsAll ? xs.indexOf(near.x.min) : cursor + across + down),
    remark: () => (showsAll ? "" : "Zoomed in on the best values."),
    actions: near && [
      { face: "plus", keys: "+=", label: "Zoom in on the best values", enabled: () => showsAll, run: show(false) },
      { face: "back", keys: "0-", label: "Show all", enabled: () => !showsAll, run: show(true) },
    ],
  };
}
