// Makes elements. Users' text only ever goes into textContent.
"use strict";

function add(parent, tag, className, text) {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  if (text !== undefined) element.textContent = text;
  return element;
}

function addSvg(parent, tag, attributes, text) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  if (text !== undefined) element.textContent = text;
  parent?.append(element);
  return element;
}

const ICONS = {
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  whole: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  back: "M3 2.5V6h3.5M3.2 6a5.2 5.2 0 1 1-.2 3",
  up: "M3 10.5l5-5 5 5",
  down: "M3 5.5l5 5 5-5",
  close: "M3.5 3.5l9 9M12.5 3.5l-9 9",
};

/** A button that shows the icon of this name, or else the name itself. */
function addButton(parent, face, label, run) {
  const button = add(parent, "button", "tool", ICONS[face] ? undefined : face);
  if (ICONS[face]) addSvg(addSvg(button, "svg", { viewBox: "0 0 16 16" }), "path", { d: ICONS[face] });
  button.title = label;
  button.setAttribute("aria-label", label);
  button.addEventListener("click", run);
  return button;
}
