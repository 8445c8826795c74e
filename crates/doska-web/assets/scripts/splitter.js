// The bars between panes, moved by pointer or by arrow key.

import { recall, remember } from "./storage.js";

const [LEAST, MOST, KEY_STEP] = [20, 80, 4];

/** @param {HTMLElement} bar sets `--split` on its parent: the share of the pane before it */
export function setUpSplitter(bar) {
  const [parent, pane] = [bar.parentElement, bar.previousElementSibling];
  if (!parent || !pane) return;
  const upright = bar.getAttribute("aria-orientation") === "vertical";

  /** @type {(point: { x: number, y: number }) => number} */
  const shareAt = ({ x, y }) => {
    const box = parent.getBoundingClientRect();
    return 100 * (upright ? (x - box.left) / box.width : (y - box.top) / box.height);
  };
  /** @type {(share: number) => void} */
  const move = (share) => {
    const percent = String(Math.round(Math.min(MOST, Math.max(LEAST, share)) * 10) / 10);
    parent.style.setProperty("--split", `${percent}%`);
    bar.setAttribute("aria-valuenow", percent);
    remember(bar.id, percent);
  };

  const kept = Number(recall(bar.id));
  if (kept) move(kept);
  bar.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    bar.setPointerCapture(event.pointerId);
  });
  bar.addEventListener("pointermove", (event) => {
    if (bar.hasPointerCapture(event.pointerId)) move(shareAt(event));
  });
  bar.addEventListener("keydown", (event) => {
    const direction = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    move(shareAt(bar.getBoundingClientRect()) + direction * KEY_STEP);
  });
}
