// SVG for the boards. A shape has only a class: its colours are in the style sheets.

/** @typedef {[row: number, col: number]} Square */
/** @typedef {[x: number, y: number]} Point */

/** The side of a square, in the units that everything is drawn in. */
export const CELL = 48;

/** @type {(square: Square) => Point} */
export const centre = ([row, col]) => [(col + 0.5) * CELL, (row + 0.5) * CELL];

/** @type {(one: Square, other: Square) => boolean} */
export const same = (one, other) => one[0] === other[0] && one[1] === other[1];

/** @type {(rows: number, cols: number) => Square[]} */
export const allSquares = (rows, cols) =>
  Array.from({ length: rows * cols }, (_, index) => [Math.floor(index / cols), index % cols]);

/**
 * @param {string} tag
 * @param {string} classes
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, classes, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: classes, ...attributes })) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/** @type {(classes: string, data: string) => SVGElement} */
export const path = (classes, data) => shape("path", classes, { d: data });

/** @type {(classes: string, at: Point, radius: number) => SVGElement} */
export const circle = (classes, [cx, cy], r) => shape("circle", classes, { cx, cy, r });

/** @type {(classes: string, at: Point, words: string | number) => SVGElement} */
export const text = (classes, [x, y], words) => shape("text", classes, { x, y }, String(words));

/** @type {(classes: string, at: Point, ...children: SVGElement[]) => SVGElement} */
export const placed = (classes, at, ...children) =>
  shape("g", classes, { transform: `translate(${at})` }, ...children);

/** @type {(points: Point[]) => string} Path data for a line through the points. */
export const through = (points) => (points.length > 0 ? `M${points.join("L")}` : "");

/** @type {(classes: string, squares: Square[]) => SVGElement} */
export const shaded = (classes, squares) =>
  path(
    classes,
    squares.map(([row, col]) => `M${col * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z`).join(""),
  );

/** @param {Square[]} squares */
export const chequers = (squares) => [
  shaded("light", squares),
  shaded(
    "dark",
    squares.filter(([row, col]) => (row + col) % 2 === 1),
  ),
];

/** @type {(classes: string, at: Point) => SVGElement} */
export const cross = (classes, [x, y]) =>
  path(`cross ${classes}`, `M${x - 8} ${y - 8}l16 16m0-16l-16 16`);

/** @type {(classes: string, at: Point, number: number) => SVGElement} A number in a circle. */
export const badge = (classes, at, number) =>
  placed(
    `badge ${classes}`,
    at,
    circle("", [0, 0], 13),
    text(number > 99 ? "long" : "", [0, 0], number),
  );
