// The selected nodes and sites, shared with KNIME's other views. A key is "group, sample, place",
// and a place is "row, column" or "name, side", all joined by tabs.
"use strict";

const placeOf = (first, second = "") => `${first}\t${second}`;

const selection = (() => {
  const keys = new Set();
  const listeners = [];

  function apply(mode, changed) {
    if (mode === "REPLACE") keys.clear();
    changed.forEach((key) => (mode === "REMOVE" ? keys.delete(key) : keys.add(key)));
    listeners.forEach((listen) => listen());
  }

  function change(mode, changed) {
    apply(mode, changed);
    knime.sendSelection(mode, changed);
  }

  /** What the charts of one group and sample see of it. An empty sample stands for all. */
  function within(group, sample) {
    const start = `${group}\t`;
    const placeIn = (key) => {
      const end = key.indexOf("\t", start.length);
      const own = key.slice(start.length, end);
      return key.startsWith(start) && (!own || !sample || own === sample) ? key.slice(end + 1) : undefined;
    };
    const places = () => new Set([...keys].map(placeIn).filter(Boolean));
    return {
      places,
      /** With `toggle`, the rest stays, and places that are all selected already are dropped. */
      select(chosen, toggle) {
        const now = places();
        if (toggle && chosen.every((place) => now.has(place))) {
          const dropped = new Set(chosen);
          change("REMOVE", [...keys].filter((key) => dropped.has(placeIn(key))));
        } else {
          change(toggle ? "ADD" : "REPLACE", chosen.map((place) => `${start}${sample}\t${place}`));
        }
      },
    };
  }

  knime.onSelection(apply);
  return {
    within,
    isEmpty: () => keys.size === 0,
    clear: () => keys.size > 0 && change("REPLACE", []),
    onChange: (listen) => listeners.push(listen),
  };
})();

const togglesSelection = (event) => event.ctrlKey || event.metaKey || event.shiftKey;
