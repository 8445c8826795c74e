// A grid of clear squares over the picture, which take clicks and keys.

import { byId } from "../dom.js";

/** @typedef {[row: number, col: number]} Square */

const grid = byId("squares", HTMLElement);
const separator = grid.dataset.separator;

/** @type {HTMLElement[][]} */
let cells = [];

/** @param {{ rows: number, cols: number, margin: number }} size the margin is in squares too */
export function setSize({ rows, cols, margin }) {
  for (const [name, value] of Object.entries({ rows, cols, margin })) {
    byId("board", HTMLElement).style.setProperty(`--${name}`, String(value));
  }
  if (cells.length === rows && cells[0].length === cols) return;
  /** @type {(role: string) => HTMLElement} */
  const part = (role) => Object.assign(document.createElement("div"), { role });
  const cell = () => Object.assign(part("gridcell"), { tabIndex: -1 });
  cells = Array.from({ length: rows }, () => Array.from({ length: cols }, cell));
  cells[0][0].tabIndex = 0;
  grid.replaceChildren(...cells.map(() => part("row")));
  cells.forEach((line, row) => grid.children[row].append(...line));
  grid.hidden = false;
}

/** @param {{ square: Square, words: string }[]} notes for a screen reader */
export function labelSquares(notes) {
  const labels = cells.map((line) => line.map(() => /** @type {string[]} */ ([])));
  for (const { square, words } of notes) labels[square[0]][square[1]].push(words);
  cells.forEach((line, row) =>
    line.forEach((cell, col) => (cell.ariaLabel = labels[row][col].join(separator))),
  );
}

/** @param {Square} [square] */
export function highlight(square) {
  for (const cell of cells.flat()) cell.ariaSelected = null;
  if (square) cells[square[0]][square[1]].ariaSelected = "true";
}

/**
 * @param {EventTarget | null} target
 * @returns {Square | undefined}
 */
function squareOf(target) {
  if (!(target instanceof HTMLElement)) return undefined;
  const row = cells.findIndex((line) => line.includes(target));
  return row < 0 ? undefined : [row, cells[row].indexOf(target)];
}

/** @param {(square: Square) => void} press hears of a click, Enter or Space */
export function onPress(press) {
  grid.addEventListener("click", ({ target }) => {
    const square = squareOf(target);
    if (square) press(square);
  });
  grid.addEventListener("focusin", ({ target }) => {
    for (const cell of cells.flat()) cell.tabIndex = cell === target ? 0 : -1;
  });
  grid.addEventListener("keydown", (event) => {
    const square = squareOf(event.target);
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    const [row, col] = square;
    const next = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [row, 0],
      End: [row, cells[row].length - 1],
    }[event.key];
    if (next) cells[next[0]]?.[next[1]]?.focus();
    else if (event.key === "Enter" || event.key === " ") press(square);
    else return;
    event.preventDefault();
  });
}

/** @param {(square: Square | undefined) => void} point hears where the mouse or the focus is */
export function onPoint(point) {
  for (const type of ["mouseover", "mouseleave", "focusin"]) {
    grid.addEventListener(type, ({ target }) => point(squareOf(target)));
  }
}
