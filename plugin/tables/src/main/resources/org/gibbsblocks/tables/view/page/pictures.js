// A chart as a picture of its own: saved as a file, or handed to a report.
"use strict";

function wrapped(text, width, size) {
  return text.split(" ").filter(Boolean).reduce((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length && textWidth([longer], size) <= width ? [...lines.slice(0, -1), longer] : [...lines, word];
  }, []);
}

/** The drawn chart under its title and note, as the address of an SVG or a PNG. */
async function pictureOf({ title, note, drawing }, format) {
  const MARGIN = 12;
  const [width, height] = ["width", "height"].map((side) => Number(drawing.getAttribute(side)));
  const svg = addSvg(null, "svg", { "font-family": FONT });
  addSvg(svg, "rect", { width: "100%", height: "100%", fill: "#fff" });
  let y = MARGIN;
  wrapped(title, width, 15).forEach((line) => addSvg(svg, "text", { x: MARGIN, y: (y += 17), fill: INK, "font-size": 14, "font-weight": 700 }, line));
  wrapped(note, width, 11).forEach((line) => addSvg(svg, "text", { x: MARGIN, y: (y += 15), fill: FAINT_INK, "font-size": 11 }, line));
  const chart = addSvg(svg, "g", { transform: `translate(${MARGIN} ${y + 8})` }).appendChild(drawing.cloneNode(true));
  chart.removeAttribute("style");
  const size = { width: width + 2 * MARGIN, height: y + 8 + height + MARGIN };
  Object.entries({ ...size, viewBox: `0 0 ${size.width} ${size.height}` }).forEach(([name, value]) => svg.setAttribute(name, value));
  // XML has no way to write these characters.
  const text = new XMLSerializer().serializeToString(svg).replace(/[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Cs}]/gu, "\ufffd");
  const address = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  return format === "SVG" ? address : rasterised(address, size);
}

async function rasterised(address, { width, height }) {
  const SHARPNESS = 3;
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
  const canvas = Object.assign(document.createElement("canvas"), { width: SHARPNESS * width, height: SHARPNESS * height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}

async function savePicture(chart, format) {
  const link = document.createElement("a");
  link.href = await pictureOf(chart, format);
  link.download = `${chart.title.replace(/[^\p{L}\p{N}]+/gu, " ").trim().slice(0, 80)}.${format.toLowerCase()}`;
  link.click();
}

/** One element with the lines of text and then the charts, as HTML. */
async function reportOf(lines, charts, format) {
  const report = document.createElement("div");
  report.style.cssText = `font: 12px ${FONT}; color: ${INK}`;
  lines.filter(Boolean).forEach((line) => add(report, "p", "", line));
  for (const chart of charts) {
    const image = Object.assign(add(report, "img"), { alt: chart.title, src: await pictureOf(chart, format) });
    image.style.cssText = `width: ${chart.drawing.getAttribute("width")}px; max-width: 100%; break-inside: avoid`;
  }
  return report.outerHTML;
}
