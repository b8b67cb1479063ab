// What the charts that ECharts draws share. They use none of its tooltips, which write HTML.
"use strict";

function numberAxis(name, nameGap, more) {
  return {
    type: "value",
    name,
    nameLocation: "middle",
    nameGap,
    scale: true,
    axisLabel: { formatter: tickText, hideOverlap: true, fontSize: 11 },
    axisLine: { onZero: false, lineStyle: { color: FAINT_INK } },
    splitLine: { lineStyle: { color: "#eff1f2" } },
    nameTextStyle: { color: INK },
    ...more,
  };
}

function drawEchart(element, width, height, option) {
  const chart = echarts.getInstanceByDom(element) ?? echarts.init(element, null, { renderer: "svg", width, height });
  chart.resize({ width, height });
  chart.setOption({ animation: false, color: PALETTE, textStyle: { fontFamily: FONT }, ...option }, true);
  chart.getZr().flush();
  return chart;
}

const boxAround = ([x, y], side) => [x - side / 2, y - side / 2, side, side];
