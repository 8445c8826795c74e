// The numbered board with its jumps, and the route or the squares that can be reached.

import { tr } from "../dom.js";
import { drawBoard } from "./grid.js";
import { setKey } from "./panel.js";
import { CELL, allSquares, badge, centre, chequers, circle } from "./shapes.js";
import { path, placed, shaded, shape, text, through } from "./shapes.js";

/** @import { Point, Square } from "./shapes.js" */
/** @import { Answer, Board, Throw } from "./snakes.js" */

const PAWN = "M-8 12q5-4 5.5-12a5.5 5.5 0 1 1 5 0q.5 8 5.5 12z";
const FLAG = "M14 -3v-18l8 4-8 4";

/**
 * Rows run from the bottom, left to right and right to left by turns.
 * @param {number} squares
 */
export function layOut(squares) {
  const side = Math.ceil(Math.sqrt(squares));
  const cols = side * side !== squares && squares >= 50 && squares <= 150 ? 10 : side;
  const rows = Math.ceil(squares / cols);
  /** @type {(level: number, col: number) => number} */
  const turned = (level, col) => (level % 2 === 0 ? col : cols - 1 - col);
  return {
    rows,
    cols,
    /** @type {(square: Square) => number} */
    numberOf: ([row, col]) => (rows - 1 - row) * cols + turned(rows - 1 - row, col) + 1,
    /** @type {(number: number) => Point} Square 0 is on the edge beside square 1. */
    pointOf(number) {
      if (number === 0) return [0, (rows - 0.5) * CELL];
      const level = Math.floor((number - 1) / cols);
      return centre([rows - 1 - level, turned(level, (number - 1) % cols)]);
    },
  };
}

/** @type {(from: number, to: number) => string} */
export const jumpName = (from, to) =>
  to > from ? tr(`ladder to ${to}`, `лифт на ${to}`) : tr(`snake to ${to}`, `горка на ${to}`);

/**
 * Lays a figure, drawn along the x axis from the origin, between two points.
 * @param {string} classes
 * @param {Point} from
 * @param {Point} to
 * @param {(length: number) => SVGElement[]} figure
 */
function between(classes, from, to, figure) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const transform = `translate(${from}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return shape("g", classes, { transform }, ...figure(Math.hypot(across, down)));
}

/** @param {number} length */
function ladder(length) {
  const count = Math.round(length / 11);
  const rungs = Array.from(
    { length: count },
    (_, rung) => `M${((rung + 0.5) * length) / count} -5v10`,
  );
  return [path("", `M0 -5h${length}M0 5h${length}${rungs.join("")}`)];
}

/** @param {number} length */
function snake(length) {
  const bends = Math.max(2, Math.round(length / CELL));
  /** @type {(side: number) => Point[]} The body winds from the head, and thins to the tail. */
  const flank = (side) =>
    Array.from({ length: 10 * bends + 1 }, (_, step) => {
      const along = step / (10 * bends);
      const sway = Math.min(7, length / 14) * Math.sin(along * bends * Math.PI);
      return [along * length, sway + side * (4 - 3.7 * along ** 3)];
    });
  return [
    path("", `${through([...flank(1), ...flank(-1).reverse()])}z`),
    path("", "M7 5.5C3 9-8 5-8 0S3-9 6-2M-8 0h-3l-2.5 2M-11 0l-2.5-2"),
    circle("eye", [-2, 2.6], 1.2),
    circle("eye", [-2, -2.2], 1.2),
  ];
}

/**
 * @param {Throw[]} route so far
 * @param {number} start
 * @param {number} piece
 * @param {(number: number) => Point} pointOf
 */
function trail(route, start, piece, pointOf) {
  const walks = route.map(({ roll, lands }) =>
    through(Array.from({ length: roll + 1 }, (_, pip) => pointOf(lands - roll + pip))),
  );
  const jumps = route.map(({ lands, ends }) => through([pointOf(lands), pointOf(ends)]));
  return [
    path("route", walks.join("")),
    path("route dashed", jumps.join("")),
    ...[start, ...route.map(({ ends }) => ends)].map((stop) => circle("stop", pointOf(stop), 4)),
    ...route.flatMap(({ lands }, index) =>
      lands === piece ? [] : [badge("filled", pointOf(lands), index + 1)],
    ),
    placed("piece", pointOf(piece), path("", PAWN)),
  ];
}

/**
 * @param {{ board: Board, answer: Answer, step: number }} scene
 * @param {number} [picked]
 */
export function draw({ board, answer: { route, reachable = [] }, step }, picked) {
  const { rows, cols, numberOf, pointOf } = layOut(board.squares);
  const squares = allSquares(rows, cols).filter((square) => numberOf(square) <= board.squares);
  const ends = new Map(board.jumps);
  /** @type {(number: number) => boolean} */
  const isReachable = (number) => reachable.some(([low, high]) => low <= number && number <= high);
  // Beside a whole route, the piece stands on its start.
  const piece = (route?.[step] && route[step - 1]?.ends) ?? board.start;
  const used = new Set(route?.map(({ lands }) => lands));

  const figures = board.jumps.map(([from, to]) => {
    const faint = route && !used.has(from) ? "faint" : "";
    if (from === to) return circle(`ladder ${faint}`, pointOf(from), 9);
    const [kind, figure] = to > from ? ["ladder", ladder] : ["snake", snake];
    return between(`${kind} ${faint}`, pointOf(from), pointOf(to), figure);
  });
  const labels = squares.flatMap((square) => {
    const [number, [x, y]] = [numberOf(square), centre(square)];
    const to = ends.get(number);
    const label = text("corner", [x - 21, y - 16], number);
    if (to === undefined) return [label];
    const [way, sign] = to > number ? ["up", "▲"] : ["down", "▼"];
    return [label, text(`target ${way}`, [x + 22, y + 17], sign + to)];
  });

  /** @param {Square} square */
  const describe = (square) => {
    const number = numberOf(square);
    if (number > board.squares) return tr("off the board", "вне доски");
    const to = ends.get(number);
    const jump = to !== undefined && jumpName(number, to);
    return [number, jump, isReachable(number) && tr("reachable", "достижима")]
      .filter(Boolean)
      .join(", ");
  };
  drawBoard({ rows, cols, describe }, [
    ...chequers(squares),
    shaded(
      "reachable",
      squares.filter((square) => isReachable(numberOf(square))),
    ),
    shaded(
      "picked",
      squares.filter((square) => numberOf(square) === picked),
    ),
    placed("flag", pointOf(board.squares), path("", FLAG)),
    ...figures,
    ...trail(route?.slice(0, step) ?? [], board.start, piece, pointOf),
    ...labels,
  ]);
  setKey([
    [between("ladder", [10, 38], [38, 10], ladder), tr("ladder", "лифт")],
    [between("snake", [17, 17], [41, 41], snake), tr("snake", "горка")],
    route
      ? [badge("filled", centre([0, 0]), 1), tr("where a throw lands", "куда приводит бросок")]
      : [shaded("reachable", [[0, 0]]), tr("can be reached", "достижимые клетки")],
  ]);
}
