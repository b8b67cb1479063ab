// Runs before a view's own scripts, and leaves what it finds on the root element for Browser.java.
"use strict";
(() => {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message ?? `cannot load ${event.target.src}`), true);
  const MOST_POINTS = 100;

  function colouredPixels(canvas) {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) {
      if (data[i + 3] > 0 && Math.abs(data[i] - data[i + 2]) > 30) count++;
    }
    return count;
  }

  function inspect(element) {
    const chart = echarts.getInstanceByDom(element);
    const { xAxis, yAxis, series } = chart.getOption();
    const seriesIndex = series.findIndex(({ silent, data }) => !silent && data.length > 0);
    const pixels = colouredPixels(element.querySelector("canvas"));
    const tooltips = series[seriesIndex].data.slice(0, MOST_POINTS).map((point, dataIndex) => {
      chart.dispatchAction({ type: "showTip", seriesIndex, dataIndex });
      return element.textContent;
    });
    return {
      title: element.getAttribute("aria-label"),
      axisNames: [...xAxis, ...yAxis].map((axis) => axis.name).filter(Boolean),
      tooltip: tooltips.join("\n"),
      colouredPixels: pixels,
    };
  }

  addEventListener("load", () => {
    const charts = [...document.querySelectorAll(".chart")].map(inspect);
    const findings = {
      errors,
      loaded: performance.getEntriesByType("resource").map((entry) => entry.name),
      tags: [...new Set([...document.body.querySelectorAll("*")].map((element) => element.localName))],
      text: document.body.innerText,
      charts,
    };
    document.documentElement.dataset.findings = encodeURIComponent(JSON.stringify(findings));
  });
})();
