// The Othello board, with its legal moves and the lines of one move.

import { tr } from "../dom.js";
import { drawBoard } from "./grid.js";
import { setKey } from "./panel.js";
import { allSquares, centre, circle, cross, path, placed } from "./shapes.js";
import { same, shaded, through } from "./shapes.js";

/** @import { Answer, Board, Line, Move } from "./othello.js" */
/** @import { Point, Square } from "./shapes.js" */

const SQUARES = allSquares(8, 8);

/** @type {(col: number) => string} */
const letter = (col) => "abcdefgh"[col];

/** @type {(square: Square) => string} */
export const nameOf = ([row, col]) => letter(col) + (row + 1);

/** @type {(color: string) => string} */
const shade = (color) => (color === "B" ? "black" : "white");

/** @type {(color: string, at: Point, radius?: number) => SVGElement} The half of a disc that has turned over. */
const flipped = (color, [x, y], radius = 19) =>
  path(`disc ${shade(color)}`, `M${x} ${y - radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}z`);

/**
 * A line runs to the disc that closes it, or stops just past its last disc.
 * @param {Square} from
 * @param {Line} line
 */
function ray([row, col], { step: [down, right], run, closed }) {
  const length = run + (closed ? 1 : 0.5);
  const end = centre([row + down * length, col + right * length]);
  const data = through([centre([row, col]), end]);
  if (closed) return [path("ray", data), circle("closing", end, 5)];
  return [
    path("ray broken", data),
    path("ray broken solid", `M${end}m${7 * down} ${-7 * right}l${-14 * down} ${14 * right}`),
  ];
}

/**
 * @param {Board} board
 * @param {Answer} answer
 * @param {Move} [shown] the legal move whose flips are drawn
 */
export function draw({ cells, color, move }, { moves, explanation }, shown) {
  const own = shade(color);
  const discs = SQUARES.filter(([row, col]) => cells[row][col] !== ".");
  const lines = explanation?.lines.filter(({ closed }) => closed || !explanation.legal) ?? [];

  /** @param {Square} square */
  const describe = (square) => {
    const disc = { B: tr("black", "чёрная"), W: tr("white", "белая") }[cells[square[0]][square[1]]];
    const flips = moves
      .find((legal) => same(legal.square, square))
      ?.flips.map(nameOf)
      .join(" ");
    const legal = flips && tr(`legal, flips ${flips}`, `ход возможен, переворачивает ${flips}`);
    return [nameOf(square), disc, legal].filter(Boolean).join(", ");
  };
  drawBoard({ rows: 8, cols: 8, describe, names: [(row) => String(row + 1), letter] }, [
    shaded("felt", SQUARES),
    shaded("asked", move ? [move] : []),
    ...discs.map(([row, col]) => circle(`disc ${shade(cells[row][col])}`, centre([row, col]), 19)),
    ...moves.map(({ square }) => circle(`disc ${own}`, centre(square), 5.5)),
    ...(shown?.flips ?? []).map((square) => flipped(color, centre(square))),
    ...(move ? lines.flatMap((line) => ray(move, line)) : []),
    ...(shown ? [circle(`disc ${own} new`, centre(shown.square), 16)] : []),
    ...(move && !shown ? [cross("broken", centre(move))] : []),
  ]);

  const [sample, other] = [centre([0, 0]), shade(color === "B" ? "W" : "B")];
  /** @type {(...shapes: SVGElement[]) => SVGElement} */
  const onFelt = (...shapes) => placed("", [0, 0], shaded("felt", [[0, 0]]), ...shapes);
  /** @type {[SVGElement, string][]} */
  const key = [
    [onFelt(circle(`disc ${own}`, sample, 6.5)), tr("legal move", "возможный ход")],
    [
      onFelt(circle(`disc ${other}`, sample, 14), flipped(color, sample, 14)),
      tr("flips", "перевернётся"),
    ],
  ];
  if (move && !shown && lines.length > 0) {
    key.push([onFelt(path("ray broken", "M8 24h32")), tr("line not closed", "линия не замкнута")]);
  }
  setKey(key);
}
