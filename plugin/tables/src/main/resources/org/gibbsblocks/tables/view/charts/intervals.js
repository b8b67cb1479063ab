// Estimates with their intervals, drawn and written out, a page of them at a time.
"use strict";

function intervalsChart({ estimates, valueLabel, subject }, { element, redraw, scope, showSpot }) {
  const [TOP, BOTTOM, LEAST_ROW] = [4, 40, 17];
  const placeAt = (index) => placeOf(estimates[index].name);
  let [first, perPage, cursor, rowHeight, drawnWidth] = [0, estimates.length, -1];

  function draw(width, height) {
    const fit = Math.max(8, Math.floor((height - TOP - BOTTOM) / LEAST_ROW));
    perPage = estimates.length <= Math.max(12, 1.25 * fit) ? estimates.length : fit;
    first -= first % (perPage || 1);
    rowHeight = clamp((height - TOP - BOTTOM) / perPage, LEAST_ROW, 30);
    drawnWidth = width;
    const shown = estimates.slice(first, first + perPage);
    const names = shown.map(({ name }) => shortenTerm(name, Math.floor(width / 17)));
    const figures = shown.map(formatEstimate);
    const selected = subject === "ITEM" ? scope.places() : new Set();
    const dot = ({ value }, i) => ({
      value: [value, i],
      ...(selected.has(placeAt(first + i)) && { symbolSize: 12, itemStyle: { color: SELECTED, borderColor: INK } }),
    });
    const bars = shown.flatMap(({ lower, upper }, i) => (lower === null || upper === null ? [] : [[lower, i], [upper, i], [null, null]]));
    const column = (data) => ({
      type: "category",
      data,
      inverse: true,
      axisTick: { show: false },
      axisLine: { show: data === names, lineStyle: { color: FAINT_INK } },
      axisLabel: { interval: 0, fontSize: 11, color: INK },
    });
    // Close log-likelihoods would lie on one another on an axis from 0.
    const [least, most] = extent(shown.map(({ value }) => value ?? NaN));
    const xAxis = numberAxis(valueLabel, 24, { scale: most > least && least * most > 0 && Math.abs(least) > 100, splitNumber: 4 });
    drawEchart(element, width, Math.round(TOP + BOTTOM + rowHeight * shown.length), {
      grid: { left: textWidth(names) + 14, right: textWidth(figures) + 18, top: TOP, bottom: BOTTOM },
      xAxis,
      yAxis: [column(names), column(figures)],
      series: [
        { type: "line", data: bars, showSymbol: false, silent: true, color: PALETTE[0] },
        { type: "scatter", data: shown.map(dot), symbolSize: 8, silent: true, itemStyle: { color: PALETTE[0], opacity: 1 } },
      ],
    });
  }

  function turnTo(index) {
    first = index;
    redraw();
  }

  function spot(index) {
    if (estimates.length === 0) return undefined;
    cursor = clamp(index, 0, estimates.length - 1);
    if (cursor < first || cursor >= first + perPage) turnTo(cursor);
    const places = [placeAt(cursor)];
    return {
      box: [0, TOP + rowHeight * (cursor - first), drawnWidth, rowHeight],
      lines: [estimates[cursor].name, formatEstimate(estimates[cursor])],
      activate: subject === "ITEM" ? (toggle) => scope.select(places, toggle) : undefined,
    };
  }

  const end = () => Math.min(estimates.length, first + perPage);
  const isPaged = () => perPage < estimates.length;
  return {
    draw,
    spotAt: (x, y) => {
      const index = first + Math.floor((y - TOP) / rowHeight);
      return index >= first && index < end() ? spot(index) : undefined;
    },
    move: (across, down) => spot(cursor < first || cursor >= end() ? first : cursor + across + down),
    showsSelection: subject === "ITEM",
    remark: () => (isPaged() ? `${first + 1} to ${end()} of ${formatCount(estimates.length)}.` : ""),
    find: estimates.length > 12 && ((matches) =>
      estimates.flatMap(({ name }, index) => (!matches(name) ? [] : subject === "ITEM"
        ? [{ name, place: placeAt(index), reveal: () => showSpot(spot(index)) }]
        : [{ name, detail: formatEstimate(estimates[index]), reveal: () => showSpot(spot(index)) }]))),
    actions: [
      { face: "up", keys: ["PageUp"], label: "Previous page", shown: isPaged, enabled: () => first > 0, run: () => turnTo(first - perPage) },
      { face: "down", keys: ["PageDown"], label: "Next page", shown: isPaged, enabled: () => end() < estimates.length, run: () => turnTo(end()) },
    ],
  };
}
