// Numbers and names as they are shown.
"use strict";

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

const formatCount = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** "0.269 (0.251 to 0.288)": all to the second digit of the interval's half width. */
function formatEstimate({ value, lower, upper }) {
  if (value === null || lower === null || upper === null) {
    const size = Math.abs(value);
    return Number.isInteger(value) || size < 1e-4 || size > 1e15 ? formatNumber(value, 3) : size < 10 ? value.toPrecision(3) : value.toFixed(2);
  }
  const place = Math.floor(Math.log10((upper - lower) / 2)) - 1;
  const whole = Number.isInteger(value) && Number.isInteger(lower) && Number.isInteger(upper);
  const rounded = (x) => {
    if (whole || !Number.isFinite(place)) return formatNumber(x, 3);
    const near = Math.round(x / 10 ** place) * 10 ** place + 0;
    return place < -7 || place > 6 ? Number(near.toPrecision(12)).toExponential() : near.toFixed(Math.max(0, -place));
  };
  return `${rounded(value)} (${rounded(lower)} to ${rounded(upper)})`;
}

/** Keeps both ends, as the names of a questionnaire often begin alike. */
function shorten(text, most) {
  const head = Math.floor((most - 1) / 2);
  const letters = [...text];
  return letters.length > most ? [...letters.slice(0, head), "…", ...letters.slice(head + 1 - most)].join("") : text;
}

/** "coupling a - b", with the first word whole and each end shortened by itself. */
function shortenTerm(name, most) {
  if (name.length <= most) return name;
  const [, kind, ends] = /^(\S{0,12} |)(.*)$/s.exec(name);
  const parts = ends.split(" - ");
  return kind + parts.map((end) => shorten(end, Math.max(7, Math.floor((most - kind.length) / parts.length)))).join(" - ");
}

const FONT = 'Roboto, "Segoe UI", Helvetica, Arial, sans-serif';
const ruler = document.createElement("canvas").getContext("2d");

function textWidth(texts, size = 11) {
  ruler.font = `${size}px ${FONT}`;
  return Math.ceil(texts.reduce((widest, text) => Math.max(widest, ruler.measureText(text).width), 0));
}

/** For searching, which ignores case and accents. */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
