// Small helpers for numbers and lists.
"use strict";

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const range = (from, to) => Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);

/** The last index whose value is at most this one, in a rising list; -1 if there is none. */
function lastAtMost(rising, value) {
  let [low, high] = [-1, rising.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (rising[middle] <= value) low = middle;
    else high = middle;
  }
  return low;
}

/** The lowest and the highest of the values from `least` on. */
function extent(values, least = -Infinity) {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value >= least) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  return low <= high ? [low, high] : [0, 0];
}

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** Saved shades as numbers, with NaN for a gap. A long list of zeros and ones is saved as bits. */
function numbersOf(saved) {
  if (Array.isArray(saved)) return Float64Array.from(saved, (value) => value ?? NaN);
  const bytes = bytesOf(saved.bits);
  return new Float64Array(saved.length).map((_, i) => (bytes[i >> 3] >> (i & 7)) & 1);
}
