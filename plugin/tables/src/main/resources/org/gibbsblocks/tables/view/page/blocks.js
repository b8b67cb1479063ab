// The blocks of the adjacency matrix on the page, which the charts beside it refer to by index.
"use strict";

function blocksOf({ blocks, firstTarget }, scope, list) {
  const all = blocks.map(({ members, ...block }) => ({ ...block, ...members, names: members.names.length ? members.names : members.keys, probabilities: numbersOf(members.probabilities) }));
  let reveal;
  const placesOf = (block) => all[block].keys.map((key) => placeOf(key, all[block].side));
  const entry = (block, member, detail) => {
    const { keys, names, details, side } = all[block];
    return {
      key: keys[member],
      name: names[member],
      detail: [details[member], detail].filter(Boolean).join(" · "),
      scope,
      place: placeOf(keys[member], side),
      reveal: () => reveal(block, member),
    };
  };

  function part(block) {
    const { name, note, size, keys, probabilities } = all[block];
    const cut = keys.length < size ? `The page names and selects the first ${formatCount(keys.length)}; the nodes table has all.` : "";
    return {
      title: name,
      note: [`${counted(size, "node")}${probabilities.length ? ", with the probability of belonging to it" : ""}.`, note, cut].join(" "),
      entries: keys.map((_, member) => entry(block, member, probabilities[member]?.toFixed(2))),
    };
  }

  /** Lists the members of these blocks, and selects them. */
  function open(chosen, toggle) {
    const distinct = [...new Set(chosen)];
    list.show(distinct.map(part));
    list.focus();
    scope.select(distinct.flatMap(placesOf), toggle);
  }

  function describe(block) {
    const { size, names, note } = all[block];
    const some = names.slice(0, 3).map((name) => shorten(name, 24)).join(", ");
    return `${counted(size, "node")}${size ? `: ${some}` : ""}${size > 3 ? ", …" : ""}\n${note}`.trim();
  }

  const find = (matches) => [
    ...all.flatMap(({ name, keys, names }, block) =>
      keys.flatMap((key, i) => (matches(key) || (names !== keys && matches(names[i])) ? [entry(block, i, name)] : []))),
    ...all.flatMap(({ name, size }, block) => (matches(name) ? [{ name, detail: counted(size, "node"), reveal: () => open([block]) }] : [])),
  ];

  return {
    all,
    firstTarget,
    open,
    describe,
    find,
    isCut: all.some(({ size, keys }) => keys.length < size),
    isSelected: (block, places) => places.size > 0 && all[block].size > 0 && placesOf(block).every((place) => places.has(place)),
    onReveal: (show) => (reveal = show),
  };
}
