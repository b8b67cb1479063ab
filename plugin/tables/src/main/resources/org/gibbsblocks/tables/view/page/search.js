// Finds nodes, blocks, items, terms and sites by name, in all charts at once.
"use strict";

function addSearch(bar, list) {
  const input = Object.assign(add(bar, "input"), { type: "search", placeholder: "Search" });
  input.setAttribute("aria-label", "Search");
  input.title = "Search (/)";
  let [cards, blocks] = [[]];

  /** What several charts show is found once, and shown in each. */
  function found(query) {
    const matches = (name) => folded(name).includes(query);
    const byName = new Map();
    for (const { chart, scope, box } of cards.filter((card) => card.chart.find)) {
      for (const hit of chart.find(matches, query)) {
        const key = hit.place ?? `${hit.name}\n${hit.detail}`;
        if (!byName.has(key)) byName.set(key, { ...hit, scope, box, reveals: [] });
        byName.get(key).reveals.unshift(hit.reveal);
      }
    }
    const showing = (box, reveals) => () => {
      box.scrollIntoView({ block: "nearest" });
      reveals.forEach((reveal) => reveal());
    };
    const entries = [
      ...(blocks?.find(matches) ?? []).map((hit) => ({ ...hit, reveal: showing(cards[0].box, [hit.reveal]) })),
      ...[...byName.values()].map((hit) => ({ ...hit, reveal: showing(hit.box, hit.reveals) })),
    ];
    const rank = ({ name, key = name }) => (folded(name) === query || folded(key) === query ? 0 : folded(name).startsWith(query) ? 1 : 2);
    const ranks = entries.map(rank);
    return [0, 1, 2].flatMap((own) => entries.filter((_, i) => ranks[i] === own));
  }

  function search() {
    const query = folded(input.value.trim());
    if (!query) return list.close();
    const entries = found(query);
    const cut = blocks?.isCut ? "The page names only some nodes of so large a network; the nodes table has all." : "";
    const note = entries.length || blocks ? cut : "Type part of a name or, on a map, a site such as r3c4.";
    return list.show([{ title: `${formatCount(entries.length)} found`, note, entries }]);
  }

  input.addEventListener("input", search);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    search();
    if (event.key === "Enter") list.chooseFirst();
    else list.focus();
  });

  return {
    focus: () => input.focus(),
    lookIn(newCards, newBlocks) {
      [cards, blocks] = [newCards, newBlocks];
      input.hidden = !blocks && !cards.some(({ chart }) => chart.find);
      search();
    },
  };
}
