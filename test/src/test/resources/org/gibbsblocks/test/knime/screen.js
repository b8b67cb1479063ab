// What Screen asks of KNIME's page. A function gives nothing until what it looks for is there.
(() => {
  const errors = window === top ? [] : top.onScreen.thrown;
  // The browser's notice of a postponed resize also comes as this event, but with no error.
  addEventListener("error", event => event.error && errors.push(event.message));
  addEventListener("unhandledrejection", event => errors.push(String(event.reason)));

  // KNIME draws dialogs, tables and composite views in shadow roots.
  const within = root =>
    [...root.querySelectorAll("*")].flatMap(element =>
      element.shadowRoot ? [element, ...within(element.shadowRoot)] : [element]);
  const all = (area, selector) =>
    [...document.querySelectorAll(area)].flatMap(within).filter(element => element.matches(selector));
  const ownText = element =>
    [...element.childNodes].filter(child => child.nodeType === Node.TEXT_NODE)
      .map(child => child.data).join("").trim();
  const labels = area =>
    all(area, ":not(style, script)").filter(element => ownText(element) && element.checkVisibility());
  const labelled = (area, label) => labels(area).find(element => ownText(element) === label);
  const text = area => labels(area).map(ownText).join(" ");

  const DIALOG = ".node-configuration";
  const PANEL = ".output-container";

  const finders = {
    node: name => labelled("#kanvas", name)?.closest("[data-node-id]").querySelector(".node-torso"),
    button: label => labelled(DIALOG, label)?.closest(":not([disabled], [disabled] *)"),
    field(label) {
      let around = labelled(DIALOG, label);
      while (around && !around.querySelector("input")) around = around.parentElement;
      return around?.querySelector("input");
    },
    tab: name => labels(PANEL + " .tab-bar").find(tab => ownText(tab).endsWith(name)),
    // The first checkbox of a table is that of all its rows.
    row: number => all(PANEL, "input[type=checkbox]")[number]?.closest("label"),
    inView: label =>
      [...(all(PANEL, "iframe")[0]?.contentDocument.querySelectorAll("text, button") ?? [])]
        .find(element => element.textContent === label && element.checkVisibility()),
  };

  window.onScreen = {
    thrown: errors,
    errors: () => errors.splice(0),
    text,

    /** A point where the element is on top, once it has stopped moving. */
    async pointOn(finder, argument) {
      const element = finders[finder](argument);
      if (!element) return null;
      if (finder !== "node") element.scrollIntoView({block: "nearest", behavior: "instant"});
      const box = element.getBoundingClientRect();
      await new Promise(resolve => setTimeout(resolve, 150));
      if (JSON.stringify(box) !== JSON.stringify(element.getBoundingClientRect())) return null;
      const point = [0.5, 0.15, 0.85]
        .map(share => [box.x + box.width * share, box.y + box.height * share])
        .find(point => element.contains(element.getRootNode().elementFromPoint(...point)));
      const frame = element.ownerDocument.defaultView.frameElement?.getBoundingClientRect();
      return point && frame ? [point[0] + frame.x, point[1] + frame.y] : point;
    },

    /** The text of the dialog of this node, once it shows one of the labels. */
    dialog: (node, ...some) =>
      labelled(DIALOG, node) && some.some(label => labelled(DIALOG, label)) ? text(DIALOG) : null,

    panel: part => (text(PANEL).includes(part) ? text(PANEL) : null),

    /** Whether the table's row with this number is selected, or else is not. */
    selected: (number, expected) =>
      String(finders.row(number)?.querySelector("input").checked) === expected || null,

    /** The texts of the views with these titles, once each has drawn a chart. */
    views(...titles) {
      const drawn = all(PANEL, "iframe").map(frame => frame.contentDocument)
        .filter(page => page?.querySelector(".chart svg"));
      const pages = titles.map(title => drawn.find(page => page.title === title));
      return pages.every(Boolean) ? pages.map(page => page.body.innerText).join("\n") : null;
    },
  };
})();
