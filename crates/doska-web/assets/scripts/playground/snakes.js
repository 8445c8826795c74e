// The playground of snakes and ladders.

import { say } from "../words.js";
import { nameOf } from "./film.js";
import { highlight, onPress } from "./grid.js";
import { setHint } from "./panel.js";
import { Session, tool } from "./session.js";
import { setSteps } from "./stepper.js";

/** @import { Square } from "./grid.js" */
/** @typedef {{ squares: number, start: number, die: number, jumps: [number, number][] }} Board */

/** @type {Board} */
let shown;
/** @type {Square | undefined} Where the jump that is being placed starts. */
let picked;

/** @type {Session<Board, unknown>} */
const session = new Session({
  toAddress: ({ squares, start, die, jumps }) => ({
    board: jumps.map((jump) => jump.join("-")).join(","),
    squares: String(squares),
    start: start === 1 ? "" : String(start),
    die: die === 6 ? "" : String(die),
  }),
  toQuestion: (address) => ({
    ...address,
    board: address.board.replaceAll("-", " ").replaceAll(",", "\n"),
    format: "jumps",
  }),
  toSettings: ({ squares, die }) => ({ squares: String(squares), die: String(die) }),
  configure(board, setting, value) {
    Object.assign(board, { [setting]: Number(value) });
    if (board.start >= board.squares) board.start = 1;
    const before = board.jumps.length;
    board.jumps = board.jumps.filter(([from, to]) => from < board.squares && to <= board.squares);
    const count = before - board.jumps.length;
    if (count > 0) return say("snakes-jumps-removed", { count, squares: board.squares });
  },
  clear: (board) => (board.jumps = []),
  hint(tool) {
    if (tool === "erase") return say("snakes-hint-erase");
    return picked ? say("snakes-hint-end", { from: numberOf(picked) }) : say("snakes-hint-start");
  },
  show({ board, film }) {
    if (board.squares !== shown?.squares) pick();
    shown = board;
    setSteps(film);
  },
});

/** @param {Square} square off the board it has no number */
const numberOf = (square) => Number(nameOf(square));

/** @param {Square} [square] */
function pick(square) {
  picked = square;
  highlight(square);
  session.resetHint();
}

onPress((place) => {
  const [square, from] = [numberOf(place), picked && numberOf(picked)];
  if (!square) return;
  if (tool() === "erase") {
    session.edit((board) => {
      const end = board.jumps.some(([from]) => from === square) ? 0 : 1;
      board.jumps = board.jumps.filter((jump) => jump[end] !== square);
    });
  } else if (from) {
    pick();
    if (from === square) return;
    session.edit((board) => void (board.jumps = [...new Map(board.jumps).set(from, square)]));
  } else if (square === shown.squares || (square === 1 && shown.start === 1)) {
    setHint(say("snakes-hint-no-start", { square }));
  } else {
    pick(place);
  }
});
addEventListener("keydown", ({ key }) => key === "Escape" && picked && pick());
addEventListener("change", () => picked && pick());

session.start();
