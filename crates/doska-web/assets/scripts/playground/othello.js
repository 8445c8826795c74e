// Othello's playground.

import { onClick } from "../dom.js";
import { say } from "../words.js";
import { nameOf, showFrame } from "./film.js";
import { onPoint, onPress } from "./grid.js";
import { Session, tool } from "./session.js";
import { toRows, withLines } from "./sharing.js";

/** @import { Square } from "./grid.js" */
/** @typedef {{ cells: string[][], color: string, move: Square | null }} Board */
/** @typedef {{ moves: { square: Square, flips: Square[] }[] }} Answer */

/** @type {{ board: Board, answer: Answer }} */
let shown;

/** @type {Session<Board, Answer>} */
const session = new Session({
  toAddress: ({ cells, color, move }) => ({
    board: toRows(cells).join("/"),
    color,
    move: move ? "abcdefgh"[move[1]] + (move[0] + 1) : "",
  }),
  toQuestion: withLines,
  toSettings: ({ color }) => ({ color }),
  configure: (board, setting, value) => void Object.assign(board, { [setting]: value }),
  clear(board) {
    for (const row of board.cells) row.fill(".");
    board.move = null;
  },
  hint(tool) {
    if (tool !== "move") return say("othello-hint-disc");
    const move = shown?.board.move;
    if (!move) return say("othello-hint-move");
    const legal = String(placeAmong(shown.answer, move) >= 0);
    return say("othello-hint-chosen", { square: nameOf(move) ?? "", legal });
  },
  show(reply) {
    shown = reply;
    showFrame(0);
  },
});

/** @type {(answer: Answer, square: Square | null | undefined) => number} -1 for an illegal move. */
const placeAmong = ({ moves }, square) =>
  moves.findIndex((move) => String(move.square) === String(square));

/** @type {(board: Board, answer: Answer) => void} Plays the chosen move, or passes if there is none to play. */
function play(board, answer) {
  const move = answer.moves[placeAmong(answer, board.move)];
  if (!move && answer.moves.length > 0) return;
  for (const [row, col] of move ? [move.square, ...move.flips] : [])
    board.cells[row][col] = board.color;
  Object.assign(board, { color: board.color === "B" ? "W" : "B", move: null });
}

/** @param {Square | null} square */
const choose = (square) => session.edit((board) => void (board.move = square));

onPress((square) => {
  const [[row, col], disc] = [square, tool()];
  session.edit((board, answer) => {
    if (disc !== "move") board.cells[row][col] = board.cells[row][col] === disc ? "." : disc;
    else if (String(board.move) !== String(square)) board.move = square;
    else if (placeAmong(answer, square) >= 0) play(board, answer);
    else board.move = null;
  });
});
// Until a square is chosen, pointing at a legal move shows what it would flip.
onPoint((square) => {
  if (!shown.board.move) showFrame(tool() === "move" ? placeAmong(shown.answer, square) + 1 : 0);
});
onClick("[data-action=play]", () => session.edit(play));
onClick("[data-action=unchoose]", () => choose(null));
onClick("[data-action=choose]", (button) =>
  choose(shown.answer.moves[Number(button.getAttribute("value"))].square),
);
addEventListener("keydown", ({ key }) => key === "Escape" && shown?.board.move && choose(null));

session.start();
