// The blocks of the adjacency matrix on the page, which the charts beside it refer to by index.
"use strict";

function blocksOf({ blocks: all, firstTarget }, scope, list) {
  let reveal;
  const placesOf = (block) => all[block].members.map((name) => placeOf(name, all[block].side));
  const entry = (block, member, detail) => {
    const name = all[block].members[member];
    return { name, detail, scope, place: placeOf(name, all[block].side), reveal: () => reveal(block, member) };
  };

  function part(block) {
    const { name, size, members, probabilities } = all[block];
    const cut = members.length < size ? ` The page names the first ${formatCount(members.length)}; the nodes table has all.` : "";
    return {
      title: name,
      note: `${counted(size, "node")}${probabilities.length ? ", with the probability of belonging to it" : ""}.${cut}`,
      entries: members.map((_, member) => entry(block, member, probabilities[member]?.toFixed(2))),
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
    const { size, members } = all[block];
    const some = members.slice(0, 3).map((name) => shorten(name, 24)).join(", ");
    return `${counted(size, "node")}${size ? `: ${some}` : ""}${size > 3 ? ", …" : ""}`;
  }

  const find = (matches) => [
    ...all.flatMap(({ name, members }, block) => members.flatMap((member, i) => (matches(member) ? [entry(block, i, name)] : []))),
    ...all.flatMap(({ name, size }, block) => (matches(name) ? [{ name, detail: counted(size, "node"), reveal: () => open([block]) }] : [])),
  ];

  return {
    all,
    firstTarget,
    open,
    describe,
    find,
    isCut: all.some(({ size, members }) => members.length < size),
    isSelected: (block, places) => places.size > 0 && all[block].size > 0 && placesOf(block).every((place) => places.has(place)),
    onReveal: (show) => (reveal = show),
  };
}
