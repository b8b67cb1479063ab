// One chart on the page, with its title, its note and its buttons.
"use strict";

function addCard(parent, panel, scope, blocks, refit) {
  const TALLEST = 520;
  const box = add(parent, "section", "panel");
  const head = add(box, "header");
  add(head, "h2", "", panel.title).title = panel.title;
  const note = add(box, "p", "note", panel.note);
  const frame = add(box, "div", "chart");
  const element = add(frame, "div");
  frame.tabIndex = 0;
  frame.setAttribute("role", "application");
  frame.setAttribute("aria-label", panel.title);
  frame.setAttribute("aria-description", "Arrow keys read the values, and Enter selects.");
  const showSpot = spotlight(frame);
  let size;

  function redraw() {
    showSpot();
    chart.draw(...size);
    note.textContent = [panel.note, chart.remark?.()].filter(Boolean).join(" ");
    for (const [button, { shown, enabled }] of buttons) {
      button.hidden = shown?.() === false;
      button.setAttribute("aria-disabled", !enabled());
    }
  }

  const chart = CHARTS[panel.kind].create(panel, { element, redraw, scope, blocks, showSpot });
  const buttons = (chart.actions || []).map((action) => [
    addButton(head, action.face, `${action.label} (${action.keys[0]})`, () => action.enabled() && action.run()),
    action,
  ]);
  const enlarge = addButton(head, "whole", "Enlarge", () => {
    enlarge.setAttribute("aria-pressed", box.classList.toggle("enlarged"));
    refit();
    box.scrollIntoView({ block: "nearest" });
  });
  enlarge.classList.add("enlarge");
  const picture = () => ({ title: panel.title, note: note.textContent, drawing: element.querySelector("svg") });
  ["PNG", "SVG"].forEach((format) => addButton(head, format, `Save as ${format}`, () => savePicture(picture(), format)));
  box.classList.toggle("wide", Boolean(chart.isWide));
  followMouse(frame, chart, showSpot);
  followKeys(frame, chart, showSpot);

  return {
    box,
    chart,
    scope,
    picture,
    /** Draws the card within this height, at its own width unless one is given. */
    fit(room, width = frame.clientWidth) {
      const height = box.classList.contains("enlarged") ? room : Math.min(room, TALLEST);
      const sizeNow = () => [Math.max(240, width), Math.max(150, height - head.offsetHeight - note.offsetHeight)];
      // Drawing can add a remark, and so a line, to the note.
      for (let round = 0; round < 2 && String(size) !== String(sizeNow()); round++) {
        size = sizeNow();
        redraw();
      }
    },
    showSelection: () => chart.showsSelection && size && redraw(),
    remove() {
      echarts.dispose(element);
      box.remove();
    },
  };
}
