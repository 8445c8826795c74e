// The board on the page: a drawing, under a grid of clear squares that take clicks and keys.

import { byId } from "../dom.js";
import { element } from "./panel.js";
import { CELL, centre, text } from "./shapes.js";

/** @import { Square } from "./shapes.js" */

/**
 * @typedef {object} Layout
 * @property {number} rows
 * @property {number} cols
 * @property {(square: Square) => string} describe a square for a screen reader
 * @property {[row: (row: number) => string, col: (col: number) => string]} [names] in the margin
 */

const board = byId("board", HTMLElement);
const drawing = byId("drawing", SVGElement);
const grid = byId("squares", HTMLElement);

/** @type {HTMLElement[][]} */
let cells = [];

/**
 * @param {number} rows
 * @param {number} cols
 */
function build(rows, cols) {
  const cell = () => Object.assign(element("div", ""), { role: "gridcell", tabIndex: -1 });
  cells = Array.from({ length: rows }, () => Array.from({ length: cols }, cell));
  cells[0][0].tabIndex = 0;
  const row = (/** @type {Node[]} */ squares) =>
    Object.assign(element("div", "", ...squares), { role: "row" });
  grid.replaceChildren(...cells.map(row));
  grid.hidden = false;
}

/**
 * @param {Layout} layout
 * @param {SVGElement[]} shapes
 */
export function drawBoard({ rows, cols, describe, names }, shapes) {
  if (cells.length !== rows || cells[0].length !== cols) build(rows, cols);
  cells.forEach((line, row) =>
    line.forEach((cell, col) => (cell.ariaLabel = describe([row, col]))),
  );

  // The margin grows with the board, so that its labels keep their size on the screen.
  const margin = names ? Math.max(14, 2.4 * Math.max(rows, cols)) : 0;
  const [width, height] = [cols * CELL + margin, rows * CELL + margin];
  const labels = !names
    ? []
    : [
        ...cells.map((_, row) => text("axis", [-margin / 2, centre([row, 0])[1]], names[0](row))),
        ...cells[0].map((_, col) =>
          text("axis", [centre([0, col])[0], -margin / 2], names[1](col)),
        ),
      ];
  drawing.setAttribute("viewBox", `${-margin} ${-margin} ${width} ${height}`);
  drawing.replaceChildren(...labels, ...shapes);
  for (const [name, value] of Object.entries({ cols, width, height, margin })) {
    board.style.setProperty(`--${name}`, String(value));
  }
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
