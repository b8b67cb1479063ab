// Lets mouse and keyboard work a chart, and shows the spot that they are at.
"use strict";

const tip = add(document.body, "div", "tip");
tip.setAttribute("role", "status");
let placeTip;
addEventListener("scroll", () => placeTip?.(), true);

/** Gives the function that frames a spot and shows its lines or, given nothing, hides both. */
function spotlight(frame) {
  const cursor = add(frame, "div", "cursor");

  function place() {
    const at = cursor.getBoundingClientRect();
    const [right, bottom] = [document.documentElement.clientWidth - tip.offsetWidth - 4, innerHeight - tip.offsetHeight - 4];
    const beside = at.width > 100 ? at.left + 40 : at.right + 10;
    tip.style.left = `${Math.max(4, beside <= right ? beside : at.left - tip.offsetWidth - 10)}px`;
    tip.style.top = `${clamp(at.height > 100 ? at.top : at.bottom + 8, 4, bottom)}px`;
    if (at.bottom < 0 || at.top > innerHeight) tip.style.top = "100%";
  }

  return (spot) => {
    cursor.style.display = spot ? "block" : "";
    frame.classList.toggle("clickable", Boolean(spot?.activate));
    tip.textContent = spot?.lines.join("\n") ?? "";
    if (!spot) return;
    const [left, top, width, height] = spot.box.map((pixels) => `${pixels}px`);
    Object.assign(cursor.style, { left, top, width, height, borderRadius: spot.round ? "50%" : "" });
    (placeTip = place)();
  };
}

function followMouse(frame, chart, showSpot) {
  const SLACK = 4;
  const pixelOf = ({ clientX, clientY }) => {
    const { left, top } = frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  let [pressed, drag] = [];
  frame.addEventListener("pointerdown", (event) => (pressed = event.button === 0 ? pixelOf(event) : undefined));
  frame.addEventListener("pointermove", (event) => {
    const at = pixelOf(event);
    if (pressed && event.buttons && !drag && Math.hypot(at[0] - pressed[0], at[1] - pressed[1]) > SLACK) {
      drag = chart.drag?.(pressed, event.shiftKey);
      if (drag) frame.setPointerCapture(event.pointerId);
    }
    if (drag) drag.to(at);
    else showSpot(chart.spotAt(...at));
  });
  frame.addEventListener("pointerup", (event) => {
    if (drag) drag.end?.(pixelOf(event));
    else if (pressed) chart.spotAt(...pixelOf(event))?.activate?.(togglesSelection(event));
    [pressed, drag] = [];
  });
  frame.addEventListener("pointercancel", () => ([pressed, drag] = []));
  frame.addEventListener("pointerleave", () => showSpot());
  // The wheel alone scrolls the page.
  frame.addEventListener("wheel", (event) => {
    if (!chart.zoom || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    chart.zoom(event.deltaY < 0 ? 1.3 : 1 / 1.3, pixelOf(event));
  }, { passive: false });
}

function followKeys(frame, chart, showSpot) {
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  let spot;
  frame.addEventListener("blur", () => showSpot((spot = undefined)));
  frame.addEventListener("keydown", (event) => {
    const action = !event.ctrlKey && !event.metaKey && chart.actions?.find(({ keys }) => [...keys].includes(event.key));
    if (ARROWS[event.key]) showSpot((spot = chart.move(...ARROWS[event.key].map((step) => step * (event.shiftKey ? 10 : 1)))));
    else if (event.key === "Enter" || event.key === " ") spot?.activate?.(togglesSelection(event));
    else if (!action) return;
    else if (action.enabled()) action.run();
    // Selecting and zooming draw the chart anew, which hides the cursor.
    if (spot && !ARROWS[event.key] && (!action || chart.zoom) && document.activeElement === frame) showSpot((spot = chart.move(0, 0)));
    event.preventDefault();
  });
}
