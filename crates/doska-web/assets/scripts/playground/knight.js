// The knight's playground.

import { tr } from "../dom.js";
import { onPress } from "./grid.js";
import { choicesAt, draw } from "./knight-drawing.js";
import { narrate, verdict } from "./knight-words.js";
import { button, element, setAnswer, setEvidence } from "./panel.js";
import { Session, tool } from "./session.js";
import { toRows, withLines } from "./sharing.js";
import { autoplay, setSteps } from "./stepper.js";

/** @import { Square } from "./shapes.js" */
/** @typedef {{ cells: string[][], tour: string, method: string, seed: string }} Board */
/** @typedef {{ mark: string, squares: Square[], meaning: string }} Marking */

/**
 * @typedef {object} Answer
 * @property {"tour" | "none" | "undecided" | "dead-end"} status
 * @property {Square[]} [path]
 * @property {string} [message]
 * @property {{ moves_from: Square[], markings: Marking[] }} [proof]
 * @property {"tour" | "none" | "undecided"} [exact] after a dead end, the exact method's status
 */

/** Whether the next walk by Warnsdorff's rule is played. One after an edit is not. */
let filming = true;

/** @type {Session<Board, Answer>} */
const session = new Session({
  presets: [
    [tr("Chessboard", "Шахматная доска"), `board=K.......${"/........".repeat(7)}&tour=open`],
    [
      tr("Round a pond", "Вокруг пруда"),
      "board=K......./......../......../...XX.../...XX.../......../......../........&tour=closed",
    ],
    [
      tr("Warnsdorff's dead end", "Тупик Варнсдорфа"),
      "board=K...../....../....../..X.../..X.../......&tour=open&method=warnsdorff",
    ],
    [tr("The wrong colour", "Не тот цвет"), "board=.K.../...../...../...../.....&tour=open"],
    [
      tr("Two dead ends", "Два тупика"),
      "board=K...../..X.../....X./.X..X./....../......&tour=open",
    ],
    [tr("Four rows", "Четыре строки"), "board=K......./......../......../........&tour=closed"],
  ],
  toAddress: ({ cells, tour, method, seed }) => ({
    board: toRows(cells).join("/"),
    tour,
    method: method === "auto" ? "" : method,
    seed: seed === "0" ? "" : seed,
  }),
  toQuestion: withLines,
  toText: ({ cells }) => ({
    board: toRows(cells).join("\n"),
    free: "",
    wall: "",
    knight: "",
    start: "",
  }),
  toSettings: ({ cells, tour, method }) => ({
    rows: String(cells.length),
    cols: String(cells[0].length),
    tour,
    method,
  }),
  configure(board, setting, value) {
    if (setting === "rows") resize(board, Number(value), board.cells[0].length);
    else if (setting === "cols") resize(board, board.cells.length, Number(value));
    else Object.assign(board, { [setting]: value });
  },
  clear: (board) => replace(board, "X", "."),
  hint: (tool) =>
    tool === "wall"
      ? tr(
          "Choose a square to build a wall or take it down.",
          "Выберите клетку, чтобы поставить или убрать стенку.",
        )
      : tr(
          "Choose the square that the knight starts on.",
          "Выберите клетку, с которой начнёт конь.",
        ),
  show,
});

/** @type {(board: Board, old: string, cell: string) => void} */
function replace(board, old, cell) {
  board.cells = board.cells.map((row) => row.map((other) => (other === old ? cell : other)));
}

/** @type {(board: Board, rows: number, cols: number) => void} */
function resize(board, rows, cols) {
  board.cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => board.cells[row]?.[col] ?? "."),
  );
  if (!board.cells.flat().includes("K")) board.cells[0][0] = "K";
}

/**
 * @param {Board} board
 * @param {Answer} answer
 */
function show(board, answer) {
  const { path = [] } = answer;
  const byRule = board.method === "warnsdorff";
  const story = element("p", "story");
  const retry = button(tr("Break ties another way", "Другой порядок ходов"), () =>
    session.edit((board) => (board.seed = String(BigInt.asUintN(64, BigInt(board.seed) + 1n)))),
  );
  setAnswer(...verdict(board, answer));
  setEvidence(...(byRule && path.length > 0 ? [story, element("div", "", retry)] : []));
  setSteps(1, path.length, (step) => {
    const choices = byRule && step > 0 ? choicesAt(board, path.slice(0, step)) : [];
    if (byRule && step > 0) story.textContent = narrate(board, answer, step, choices);
    draw(board, answer, step, choices);
  });
  if (byRule && filming) autoplay();
  filming = true;
}

onPress(([row, col]) => {
  filming = false;
  session.edit((board) => {
    const cell = board.cells[row][col];
    if (tool() === "knight") {
      replace(board, "K", ".");
      board.cells[row][col] = "K";
    } else if (cell !== "K") {
      board.cells[row][col] = cell === "X" ? "." : "X";
    }
  });
});

await session.start();
