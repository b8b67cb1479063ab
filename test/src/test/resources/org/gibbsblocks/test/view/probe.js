// Runs before a view's own scripts, and answers Browser.java's questions.
"use strict";
const probe = (() => {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message ?? `cannot load ${event.target.src}`), true);
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason?.stack)));
  const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const nextFrame = () => new Promise(requestAnimationFrame);

  async function colouredPixels(svg) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) {
      if (data[i + 3] > 0 && Math.abs(data[i] - data[i + 2]) > 30) count++;
    }
    return count;
  }

  async function inspectChart(element) {
    const { xAxis = [], yAxis = [], series = [], tooltip = [] } = echarts.getInstanceByDom(element.firstChild)?.getOption() ?? {};
    const texts = (selector) => all(selector, element).map((text) => text.textContent);
    const drawn = {
      title: element.getAttribute("aria-label"),
      texts: texts("text"),
      axisNames: [...xAxis, ...yAxis].map((axis) => axis.name).concat(texts(".axis")).filter(Boolean),
      colouredPixels: await colouredPixels(element.querySelector("svg")),
      echartsParts: [...series.map(({ type }) => type), ...tooltip.map(() => "tooltip")],
    };
    const tooltips = [...Array(40).keys()].map((step) => {
      element.dispatchEvent(new KeyboardEvent("keydown", { key: step % 5 ? "ArrowDown" : "ArrowRight" }));
      return document.querySelector(".tip").textContent;
    });
    return { ...drawn, tooltip: tooltips.join("\n") };
  }

  return {
    async settled() {
      do {
        await nextFrame();
        if (errors.length) throw new Error(errors.join("\n"));
      } while (document.body?.getAttribute("aria-busy") !== "false");
      await nextFrame();
    },
    inspect: async () => ({
      text: document.body.innerText,
      charts: await Promise.all(all(".chart").map(inspectChart)),
      errors,
      loaded: performance.getEntriesByType("resource").map((entry) => entry.name),
      tags: [...new Set([...document.body.querySelectorAll("*")].map((element) => element.localName))],
    }),
    texts: (selector) => all(selector).map((element) => element.innerText ?? element.textContent),
    async textOnceThere(selector) {
      while (all(selector).length === 0) await probe.settled();
      return all(selector)[0].innerText;
    },
    isInSight(selector) {
      const { left, top, right, bottom } = all(selector)[0].getBoundingClientRect();
      return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    },
    async boxOf(selector, text) {
      const element = all(selector).find((candidate) => !text || candidate.textContent === text);
      element.scrollIntoView({ block: "nearest" });
      await nextFrame();
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y, width, height];
    },
  };
})();
