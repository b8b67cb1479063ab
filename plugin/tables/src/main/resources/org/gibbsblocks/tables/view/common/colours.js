// Turns values into colours.
"use strict";

// Okabe and Ito's colours and ColorBrewer's ramps, which colour-blind readers can tell apart.
const PALETTE = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000", "#f0e442"];
const SEQUENTIAL = ["#f7fbff", "#9ecae1", "#4292c6", "#08519c", "#08306b"];
const ABOVE_WHITE = ["#deebf7", ...SEQUENTIAL.slice(1)];
const DIVERGING = ["#b2182b", "#f4a582", "#f7f7f7", "#92c5de", "#2166ac"];
const BLOCK_COLOURS = ["#8dd3c7", "#fdb462", "#bebada", "#fb8072", "#80b1d3", "#b3de69", "#fccde5", "#bc80bd"];
const [INK, FAINT_INK, RULE, EMPTY_CELL, SELECTED] = ["#3e3a39", "#6e6e6e", "#dfe1e2", "#b9b9b9", "#ffd800"];
const LOGARITHMIC_RANGE = 1e5;

const blockColour = (block) => BLOCK_COLOURS[block % BLOCK_COLOURS.length];
const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const inkOn = (colour) => (channels(colour).reduce((sum, part, i) => sum + part * [0.3, 0.59, 0.11][i], 0) < 135 ? "#fff" : INK);

/** 101 colours along the stops. */
function shadesOf(stops) {
  return range(0, 101).map((shade) => {
    const at = (shade / 100) * (stops.length - 1);
    const stop = Math.min(Math.floor(at), stops.length - 2);
    const [low, high] = [channels(stops[stop]), channels(stops[stop + 1])];
    return `#${low.map((part, i) => Math.round(part + (high[i] - part) * (at - stop)).toString(16).padStart(2, "0")).join("")}`;
  });
}

/** Gives `colourOf(value)`, and for the key either `swatches` or `shades` with `ticks` from 0 to 1. */
function colourScale({ label, scale, states }, values) {
  if (scale === "STATES" && states.length <= PALETTE.length) {
    const colours = states.length === 2 ? ["#e3eef8", "#08519c"] : PALETTE;
    return { label, colourOf: (state) => colours[state], swatches: states.map((name, i) => [name, colours[i]]) };
  }
  const [least, most] = extent(values);
  const isLogarithmic = scale === "LOGARITHMIC" && most > 0;
  const reach = Math.max(-least, most) || 1;
  const fixed = { PROBABILITY: [0, 1], DIVERGING: [-reach, reach] }[scale];
  const free = least < most ? [least, most] : [Math.min(0, least), reach];
  const lowest = isLogarithmic && Math.min(extent(values, most / LOGARITHMIC_RANGE)[0], most / 10);
  const [min, max] = isLogarithmic ? [lowest, most] : (fixed ?? free);
  const share = isLogarithmic ? (x) => Math.log(x / min) / Math.log(max / min) : (x) => (x - min) / (max - min);
  const shades = shadesOf(isLogarithmic ? ABOVE_WHITE : scale === "DIVERGING" ? DIVERGING : SEQUENTIAL);
  const powers = () => range(Math.ceil(Math.log10(min)), Math.ceil(Math.log10(max))).map((power) => Number(`1e${power}`));
  const between = (isLogarithmic ? powers() : fixed ? [(min + max) / 2] : []).filter((x) => Math.abs(share(x) - 0.5) < 0.38);
  const digits = clamp(Math.ceil(Math.log10(reach / (max - min))) + 2, isLogarithmic ? 2 : 3, 7);
  return {
    label: isLogarithmic ? `${label} (log scale)` : label,
    colourOf: (x) => (isLogarithmic && x < min ? "#ffffff" : shades[clamp(Math.round(100 * share(x)), 0, 100)]),
    shades,
    ticks: [min, ...between, max].map((x) => [scale === "STATES" ? shorten(states[x] ?? "", 12) : formatNumber(x, digits), share(x)]),
  };
}
