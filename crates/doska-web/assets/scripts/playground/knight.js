// The knight's playground.

import { onClick } from "../dom.js";
import { say } from "../words.js";
import { onPress } from "./grid.js";
import { setCallout } from "./panel.js";
import { Session, tool } from "./session.js";
import { toRows, withLines } from "./sharing.js";
import { autoplay, setSteps } from "./stepper.js";

/** @typedef {{ cells: string[][], tour: string, method: string, seed: string }} Board */
/** @typedef {{ status: string, another?: string | null }} Answer with the seed of another walk */

/** Whether the next walk by Warnsdorff's rule is played. One after an edit is not. */
let filming = true;
let hasAnotherWalk = false;

/** @type {Session<Board, Answer>} */
const session = new Session({
  toAddress: ({ cells, tour, method, seed }) => ({
    board: toRows(cells).join("/"),
    tour,
    method: method === "auto" ? "" : method,
    seed: seed === "0" ? "" : seed,
  }),
  toQuestion: withLines,
  toSettings: ({ cells, tour, method }) => ({
    rows: String(cells.length),
    cols: String(cells[0].length),
    tour,
    method,
  }),
  configure(board, setting, value) {
    if (setting === "rows") return resize(board, Number(value), board.cells[0].length);
    if (setting === "cols") return resize(board, board.cells.length, Number(value));
    Object.assign(board, { [setting]: value });
  },
  clear: (board) => replace(board, "X", "."),
  hint: (tool) => (tool === "wall" ? say("knight-hint-wall") : say("knight-hint-start")),
  show({ board, answer, film }) {
    hasAnotherWalk = Boolean(answer.another);
    setSteps(film, answer.status === "none");
    if (board.method === "warnsdorff" && filming) autoplay();
    filming = true;
  },
});

/** @type {(board: Board, old: string, cell: string) => void} */
function replace(board, old, cell) {
  board.cells = board.cells.map((row) => row.map((other) => (other === old ? cell : other)));
}

/** @type {(board: Board, rows: number, cols: number) => string | void} */
function resize(board, rows, cols) {
  const pieces = () => board.cells.flat().filter((cell) => cell !== ".").length;
  const before = pieces();
  board.cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => board.cells[row]?.[col] ?? "."),
  );
  const isCut = pieces() < before;
  if (!board.cells.flat().includes("K")) board.cells[0][0] = "K";
  if (isCut) return say("knight-cut");
}

onPress(([row, col]) =>
  session.edit((board) => {
    const cell = board.cells[row]?.[col];
    if (!cell) return;
    filming = false;
    if (tool() === "knight") {
      replace(board, "K", ".");
      board.cells[row][col] = "K";
    } else if (cell !== "K") {
      board.cells[row][col] = cell === "X" ? "." : "X";
    }
  }),
);
onClick("[data-action=another]", () => {
  if (!hasAnotherWalk) return setCallout("remark", say("knight-no-other-walk"));
  session.edit((board, { another }) => void (board.seed = another ?? board.seed));
});

session.start();
