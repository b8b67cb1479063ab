// Puts the page together: a bar to choose and search in, warnings, and the charts.
"use strict";

(() => {
  const view = readView();
  const bar = add(document.body, "nav");
  const choosers = add(bar, "div", "choosers");
  const messages = [...view.warnings, view.note].filter(Boolean);
  if (messages.length) addWarnings();
  const main = add(document.body, "main");
  const grid = add(main, "div", "panels");
  const list = addList(main);
  const search = addSearch(bar, list);
  const clear = addButton(bar, "Clear selection", "Clear selection (Esc)", selection.clear);
  const summary = addSummary(bar, view.summary);
  const chosen = new Map();
  let [group, cards, turn] = [0, [], 0];

  function addWarnings() {
    const details = add(document.body, "details", "warning");
    add(details, "summary", "", (messages.length > 1 ? `(${messages.length}) ` : "") + messages[0]);
    messages.slice(1).forEach((message) => add(details, "p", "", message));
  }

  function addChooser(title, { names, count, index }, choose) {
    const label = add(choosers, "label", "", title);
    const select = add(label, "select");
    select.name = title || "Group of rows";
    select.setAttribute("aria-label", select.name);
    names.forEach((name) => add(select, "option", "", shorten(name, 60)));
    select.selectedIndex = index;
    if (count > names.length) add(label, "span", "", `${formatCount(names.length)} of ${formatCount(count)}`).title = "The page has room for these; the tables have all.";
    select.addEventListener("change", () => {
      choose(select.selectedIndex);
      show();
    });
  }

  function showChoosers(choices) {
    const focused = choosers.contains(document.activeElement) && document.activeElement.name;
    choosers.replaceChildren();
    const headings = view.sections.map(({ heading }) => heading);
    if (headings[0]) addChooser("", { names: headings, index: group }, (index) => (group = index));
    choices.forEach((choice) => addChooser(choice.title, choice, (index) => chosen.set(choice.title, choice.names[index])));
    [...choosers.querySelectorAll("select")].find(({ name }) => name === focused)?.focus();
  }

  const fit = () => cards.forEach((card) => card.fit(grid.clientHeight - 12));

  async function show() {
    const [section, own] = [view.sections[group], ++turn];
    document.body.setAttribute("aria-busy", true);
    const { charts, choices } = await chosenCharts(section.panels, chosen);
    if (own !== turn) return;
    const { scrollTop } = grid;
    cards.forEach((card) => card.remove());
    tip.replaceChildren();
    const scopeOf = ({ sample }) => selection.within(section.heading, sample);
    const matrix = charts.find(({ panel }) => panel.kind === "AdjacencyMatrix");
    const blocks = matrix && blocksOf(matrix.panel, scopeOf(matrix), list);
    cards = charts.map((chart) => addCard(grid, chart.panel, scopeOf(chart), blocks, fit));
    showChoosers(choices);
    search.lookIn(cards, blocks);
    summary.show(section, choices);
    summary.details.open ||= cards.length === 0;
    fit();
    grid.scrollTop = scrollTop;
    document.body.setAttribute("aria-busy", false);
  }

  function showSelection() {
    clear.hidden = selection.isEmpty();
    cards.forEach((card) => card.showSelection());
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      if (summary.details.open) summary.details.open = false;
      else if (list.isOpen()) list.close();
      else selection.clear();
    } else if (event.key === "/" && event.target.localName !== "input") {
      event.preventDefault();
      search.focus();
    }
  });

  document.title = view.title;
  selection.onChange(showSelection);
  showSelection();
  const resizing = new ResizeObserver(fit);
  const shown = show().then(() => resizing.observe(grid));
  knime.onReport(async (format) => {
    await shown;
    resizing.disconnect();
    cards.forEach((card) => card.fit(460, 640));
    const { heading } = view.sections[0];
    const which = heading && `${heading}, the first of ${counted(view.sections.length, "group")}`;
    return reportOf([view.title, which, summary.text(), ...messages], cards.map((card) => card.picture()), format);
  });
})();
