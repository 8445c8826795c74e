// The knight's board, with a walk up to some step or the squares of a proof.

import { tr } from "../dom.js";
import { drawBoard } from "./grid.js";
import { setKey } from "./panel.js";
import { allSquares, badge, centre, chequers, circle, cross } from "./shapes.js";
import { path, placed, same, shaded, through } from "./shapes.js";

/** @import { Answer, Board } from "./knight.js" */
/** @import { Point, Square } from "./shapes.js" */
/** @typedef {{ square: Square, onward: number }} Choice */

const KNIGHT =
  "M-11 16h24v-4h-2c2-12 0-23-11-25l-2-4-2.5 4.5c-3 2-6 8-9.5 12.5" +
  "l1 3.5 4 .5 3-3c2 0 4-1 5.5-2.5c0 5-7 7-8 13.5h-2.5z";
const MOVES = [-2, -1, 1, 2].flatMap((down) => [2 / down, -2 / down].map((right) => [down, right]));

/** @type {Record<string, (at: Point) => SVGElement>} */
const SIGNS = {
  dot: (at) => circle("fault", at, 9.5),
  ring: (at) => circle("sign", at, 8),
  cross: (at) => cross("", at),
  diamond: ([x, y]) => path("sign", `M${x} ${y - 10}l10 10-10 10-10-10z`),
};

/** @type {(board: Board, square: Square) => Square[]} */
const neighbours = ({ cells }, [row, col]) =>
  MOVES.map(([down, right]) => /** @type {Square} */ ([row + down, col + right])).filter(
    ([row, col]) => (cells[row]?.[col] ?? "X") !== "X",
  );

/**
 * Where the knight can go from the end of a walk, and how many moves it would then have. For a
 * closed tour the engine counts the way back to the start too.
 * @param {Board} board
 * @param {Square[]} walk
 * @returns {Choice[]}
 */
export function choicesAt(board, walk) {
  /** @type {(square: Square) => boolean} */
  const isNew = (square) => !walk.some((visited) => same(visited, square));
  /** @type {(square: Square) => boolean} */
  const counts = (square) => isNew(square) || (board.tour === "closed" && same(square, walk[0]));
  return neighbours(board, walk[walk.length - 1])
    .filter(isNew)
    .map((square) => ({ square, onward: neighbours(board, square).filter(counts).length }));
}

/** @type {(from: Square, targets: Square[]) => string} */
const fan = (from, targets) => targets.map((to) => through([centre(from), centre(to)])).join("");

/**
 * @param {Board} board
 * @param {Answer} answer
 * @param {number} step how many squares of the answer's path have been visited
 * @param {Choice[]} choices
 */
export function draw(board, { status, path: whole = [], proof }, step, choices) {
  const [rows, cols] = [board.cells.length, board.cells[0].length];
  /** @type {(cell: string) => Square[]} */
  const holding = (cell) =>
    allSquares(rows, cols).filter(([row, col]) => board.cells[row][col] === cell);
  const [[start], walls] = [holding("K"), holding("X")];
  const [walk, next] = [whole.slice(0, step), whole[step]];
  const numbers = new Map(walk.map((square, index) => [String(square), index + 1]));
  // On a finished tour the knight stands where it was put.
  const finished = status === "tour" && !next;
  const knight = finished ? start : (walk.at(-1) ?? start);
  const homeward = finished && board.tour === "closed" ? fan(start, walk.slice(-1)) : "";

  const missed = status === "dead-end" && !next ? holding(".") : [];
  const unvisited = {
    mark: "cross",
    squares: missed.filter((square) => !numbers.has(String(square))),
    meaning: tr("never visited", "не пройдена"),
  };
  const markings = (proof?.markings ?? [unvisited])
    .map((marking) => ({ ...marking, squares: marking.squares.filter((at) => !same(at, start)) }))
    .filter(({ squares }) => squares.length > 0);
  const links = proof?.moves_from.map((from) => fan(from, neighbours(board, from))) ?? [];

  /** @param {Square} square */
  const describe = (square) => {
    const number = numbers.get(String(square));
    const onward = choices.find((choice) => same(choice.square, square))?.onward;
    const marks = markings.filter(({ squares }) => squares.some((at) => same(at, square)));
    const facts = [
      String(square),
      board.cells[square[0]][square[1]] === "X" && tr("wall", "стенка"),
      same(square, knight) && tr("knight", "конь"),
      number && tr(`move ${number}`, `ход ${number}`),
      onward !== undefined && tr(`onward moves: ${onward}`, `продолжений: ${onward}`),
      ...marks.map(({ meaning }) => meaning),
    ];
    return facts.filter(Boolean).join("; ");
  };
  drawBoard({ rows, cols, describe, names: [String, String] }, [
    ...chequers(allSquares(rows, cols)),
    shaded("wall", walls),
    shaded("picked", [knight]),
    path("halo", links.join("") + through(walk.map(centre))),
    path("link", links.join("")),
    path("tour", through(walk.map(centre))),
    path("tour dashed", homeward),
    path(
      "option dashed",
      fan(
        knight,
        choices.map(({ square }) => square),
      ),
    ),
    ...walk.flatMap((square, index) => {
      const isEnd = index === 0 || index === whole.length - 1;
      return same(square, knight) ? [] : [badge(isEnd ? "filled" : "", centre(square), index + 1)];
    }),
    ...choices.map(({ square, onward }) => count(centre(square), onward, same(square, next))),
    ...markings.flatMap(({ mark, squares }) => squares.map((at) => SIGNS[mark](centre(at)))),
    placed("knight", centre(knight), path("", KNIGHT), circle("eye", [-4, -7], 1.2)),
  ]);

  const sample = centre([0, 0]);
  /** @type {[SVGElement, string][]} */
  const key = markings.map(({ mark, meaning }) => [SIGNS[mark](sample), meaning]);
  if (board.method === "warnsdorff") {
    key.unshift([count(sample, 3, false), tr("onward moves", "число продолжений")]);
  }
  if (whole.length > 0) key.unshift([badge("", sample, 2), tr("move number", "номер хода")]);
  if (walls.length > 0) key.unshift([shaded("wall", [[0, 0]]), tr("wall", "стенка")]);
  setKey(key);
}

/** @type {(at: Point, onward: number, chosen: boolean) => SVGElement} */
function count(at, onward, chosen) {
  const figure = badge(chosen ? "count filled" : "count", at, onward);
  figure.firstChild?.replaceWith(path("", "M-13 -13h26v26h-26z"));
  return figure;
}
