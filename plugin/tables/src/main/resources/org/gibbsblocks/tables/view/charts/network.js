// Items or blocks as circles, joined by lines.
"use strict";

function networkChart({ nodes, edges, weightLabel, widest, directed, subject }, { element, scope, blocks, showSpot }) {
  const ofBlocks = subject === "BLOCK";
  const loops = new Map(edges.filter((edge) => edge.source === edge.target).map((edge) => [edge.source, edge.weight]));
  const links = edges.filter((edge) => edge.source !== edge.target);
  const signs = [1, -1].filter((sign) => edges.some(({ weight }) => sign * weight > 0));
  const largest = nodes.reduce((most, node) => Math.max(most, node.size), 0) || 1;
  const labels = nodes.map(({ name }) => shorten(ofBlocks ? name.replace(/^Block |(?<=^.)\w+ block /, "") : name, 16));
  let [cursor, pointedEdge, chart, diameters] = [-1];

  function line(weight, room) {
    // The power lifts weak lines, which between blocks are orders of magnitude below the strong.
    const share = Math.min(1, Math.abs(weight) / (widest || 1)) ** (ofBlocks ? 0.5 : 0.8);
    // Negative edges are dashed too, for print and for colour-blind readers.
    const [color, type] = weight < 0 ? [DIVERGING[0], [7, 3]] : [DIVERGING.at(-1), "solid"];
    return { color, type, width: 0.5 + (room / 6 + 1) * share, opacity: 0.12 + 0.83 * share };
  }

  function draw(width, most) {
    const height = Math.min(most, nodes.length > 12 ? 1.1 * width : 0.8 * width);
    const across = Math.min(width, 1.5 * height);
    const room = Math.min(50, ((ofBlocks ? 0.42 : 0.32) * Math.sqrt(across * height)) / Math.sqrt(nodes.length));
    const namesFit = ofBlocks || labels.every((label) => textWidth([label]) + 2 <= room);
    diameters = nodes.map(({ size }) => Math.max(ofBlocks ? 15 : 6, (namesFit ? room : 0.6 * room) * Math.sqrt(size / largest)));
    const selected = scope.places();
    const isSelected = (i) => (ofBlocks ? blocks.isSelected(i, selected) : selected.has(placeOf(nodes[i].name)));
    const data = nodes.map(({ x, y }, i) => {
      const rim = loops.has(i) ? line(loops.get(i), room / 2) : { color: ofBlocks ? RULE : PALETTE[0], width: 1, type: "solid" };
      const color = isSelected(i) ? SELECTED : ofBlocks ? blockColour(i) : "#e3eef8";
      return { id: `node ${i}`, value: [x, y], symbolSize: diameters[i] + rim.width, itemStyle: { color, borderColor: rim.color, borderWidth: rim.width, borderType: rim.type } };
    });
    const key = (ofBlocks && signs.length < 2 ? [] : signs).map((sign) => ({
      name: `${weightLabel} ${sign > 0 ? "above" : "below"} 0`,
      lineStyle: { ...line(sign * widest, room), width: 3 },
    }));
    const margin = (width - across) / 2 + Math.max(room, namesFit ? 0 : textWidth(labels)) / 2 + 6;
    const graph = {
      type: "graph",
      coordinateSystem: "cartesian2d",
      data,
      links: links.map(({ source, target, weight }) => ({ source, target, lineStyle: line(weight, room) })),
      label: { show: true, position: namesFit ? "inside" : "bottom", distance: 3, fontSize: 11, color: INK, ...(!namesFit && { textBorderColor: "#fff", textBorderWidth: 2 }), formatter: ({ dataIndex }) => labels[dataIndex] },
      labelLayout: { hideOverlap: !namesFit },
      edgeSymbol: ["none", directed ? "arrow" : "none"],
      lineStyle: { curveness: directed ? 0.15 : 0 },
      emphasis: { focus: "adjacency", scale: false },
    };
    chart = drawEchart(element, width, height, {
      grid: { left: margin, right: margin, top: room / 2 + 8, bottom: room / 2 + (key.length ? 36 : 8) },
      legend: { bottom: 0, selectedMode: false, itemWidth: 30, itemStyle: { opacity: 0 }, data: key.map(({ name }) => name) },
      xAxis: { show: false, min: 0, max: 1 },
      yAxis: { show: false, min: 0, max: 1 },
      series: [graph, ...key.map((entry) => ({ type: "line", data: [], ...entry }))],
    });
    chart.off("mouseover").off("mouseout");
    chart.on("mouseover", { dataType: "edge" }, ({ dataIndex }) => (pointedEdge = links[dataIndex]));
    chart.on("mouseout", () => (pointedEdge = undefined));
  }

  const centre = (i) => chart.convertToPixel("grid", [nodes[i].x, nodes[i].y]);

  function spot(index) {
    const i = (cursor = clamp(index, 0, nodes.length - 1));
    const own = loops.has(i) ? `${weightLabel} within: ${formatNumber(loops.get(i), 3)}` : "";
    const selectItem = (toggle) => scope.select([placeOf(nodes[i].name)], toggle);
    return {
      box: boxAround(centre(i), diameters[i] + 8),
      round: true,
      lines: [nodes[i].name, ofBlocks ? blocks.describe(i) : nodes[i].detail, own].filter(Boolean),
      activate: ofBlocks ? (toggle) => blocks.open([i], toggle) : selectItem,
    };
  }

  function spotAt(x, y) {
    const node = nodes.findLastIndex((_, i) => Math.hypot(centre(i)[0] - x, centre(i)[1] - y) <= diameters[i] / 2 + 2);
    if (node >= 0 || !pointedEdge) return node >= 0 ? spot(node) : undefined;
    const { source, target, weight } = pointedEdge;
    return {
      box: [x, y, 0, 0],
      lines: [`${nodes[source].name} ${directed ? "→" : "–"} ${nodes[target].name}`, `${weightLabel}: ${formatNumber(weight, 3)}`],
    };
  }

  return {
    draw,
    spotAt,
    move: (across, down) => spot(cursor + across + down),
    showsSelection: true,
    find: !ofBlocks && ((matches) =>
      nodes.flatMap(({ name, detail }, i) => (matches(name) ? [{ name, detail, place: placeOf(name), reveal: () => showSpot(spot(i)) }] : []))),
  };
}
