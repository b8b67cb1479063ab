// The list beside the charts: a block's members, or what a search found.
"use strict";

function addList(parent) {
  const AT_A_TIME = 200;
  const aside = add(parent, "aside");
  let [rows, opener] = [[]];
  aside.hidden = true;

  function showSelection() {
    const places = new Map();
    for (const [button, { place, scope }] of rows.filter(([, entry]) => entry.place)) {
      if (!places.has(scope)) places.set(scope, scope.places());
      button.setAttribute("aria-pressed", places.get(scope).has(place));
    }
  }

  function addEntries(list, entries, from) {
    for (const entry of entries.slice(from, from + AT_A_TIME)) {
      const button = add(list, "button", "entry");
      add(button, "span", "", entry.name);
      add(button, "span", "note", entry.detail ?? "");
      button.addEventListener("click", (event) => choose(entry, togglesSelection(event)));
      rows.push([button, entry]);
    }
    const left = entries.length - from - AT_A_TIME;
    if (left > 0) {
      const more = add(list, "button", "entry note", `${formatCount(left)} more…`);
      more.addEventListener("click", () => {
        addEntries(list, entries, from + AT_A_TIME);
        more.nextSibling.focus();
        more.remove();
      });
    }
    showSelection();
  }

  function choose({ place, scope, reveal }, toggle) {
    if (place) scope.select([place], toggle);
    if (!toggle) reveal();
  }

  function close() {
    if (aside.contains(document.activeElement)) opener?.focus();
    aside.hidden = true;
    aside.replaceChildren();
    rows = [];
  }

  aside.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const buttons = [...aside.querySelectorAll(".entry")];
    if (!step) return;
    buttons[buttons.indexOf(document.activeElement) + step]?.focus();
    event.preventDefault();
  });
  selection.onChange(showSelection);

  return {
    /** Each part is { title, note, entries }, and an entry { name, detail, place, scope, reveal }. */
    show(parts) {
      if (!aside.contains(document.activeElement)) opener = document.activeElement;
      close();
      aside.hidden = false;
      parts.forEach(({ title, note, entries }, i) => {
        const head = add(aside, "header");
        add(head, "h2", "", title);
        if (i === 0) addButton(head, "close", "Close (Esc)", close);
        add(aside, "p", "note", note);
        addEntries(add(aside, "div"), entries, 0);
      });
    },
    close,
    isOpen: () => !aside.hidden,
    focus: () => rows[0]?.[0].focus({ preventScroll: true }),
    chooseFirst: () => rows[0] && choose(rows[0][1], false),
  };
}
