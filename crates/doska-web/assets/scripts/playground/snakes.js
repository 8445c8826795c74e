// The playground of snakes and ladders.

import { tr } from "../dom.js";
import { onPress } from "./grid.js";
import { counted, element, setAnswer, setEvidence, setHint } from "./panel.js";
import { Session, tool } from "./session.js";
import { draw, jumpName, layOut } from "./snakes-drawing.js";
import { setSteps } from "./stepper.js";

/** @import { Fields } from "./forms.js" */
/** @typedef {{ squares: number, start: number, die: number, jumps: [number, number][] }} Board */
/** @typedef {{ roll: number, lands: number, ends: number }} Throw */
/** @typedef {{ throws: number, route?: Throw[], reachable?: [number, number][] }} Answer */

/** @type {{ board: Board, answer: Answer, step: number }} */
let scene;
/** @type {number | undefined} Where the jump that is being placed starts. */
let picked;

/** @type {Session<Board, Answer>} */
const session = new Session({
  presets: [
    [
      tr("A hundred squares", "Сто клеток"),
      "board=4-25,13-46,27-8,33-49,42-63,43-18,50-69,54-31,62-81,66-45,74-92,89-53,95-77,99-41&squares=100",
    ],
    [tr("A snake that helps", "Полезная горка"), "board=3-34,36-15,17-62&squares=64"],
    [tr("Ladders do not chain", "Лифты не сцепляются"), "board=2-21,21-35&squares=36"],
    [tr("No way through", "Не пройти"), "board=3-12,19-6,20-5,21-9,22-2,23-11,24-13&squares=36"],
  ],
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
  toText,
  toSettings: ({ squares, die }) => ({ squares: String(squares), die: String(die) }),
  configure(board, setting, value) {
    Object.assign(board, { [setting]: Number(value) });
    if (board.start >= board.squares) board.start = 1;
    board.jumps = board.jumps.filter(([from, to]) => from < board.squares && to <= board.squares);
  },
  clear: (board) => (board.jumps = []),
  hint,
  show,
});

/**
 * A matrix, as the problem takes it, if the board is one.
 * @param {Board} board
 * @returns {Fields}
 */
function toText({ squares, start, jumps }) {
  const { rows, cols, numberOf } = layOut(squares);
  if (rows !== cols || rows * cols !== squares || start !== 1) {
    const board = jumps.map((jump) => jump.join(" ")).join("\n");
    return { board, format: "jumps", squares: String(squares), start: String(start) };
  }
  const ends = new Map(jumps);
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => ends.get(numberOf([row, col])) ?? -1),
  );
  const board = `board=[${lines.map((line) => `[${line.join(",")}]`).join(",\n       ")}]`;
  return { board, format: "matrix", squares: "", start: "" };
}

/**
 * @param {Board} board
 * @param {Answer} answer
 */
function show(board, answer) {
  const { route = [], reachable } = answer;
  const throws = route.map(({ roll, lands, ends }) => {
    const jump = lands === ends ? "" : `, ${jumpName(lands, ends)}`;
    return element(
      "li",
      "",
      tr(`Roll ${roll}, land on ${lands}`, `Выпало ${roll}, клетка ${lands}`) + jump,
    );
  });
  if (reachable) {
    const ranges = reachable
      .map(([low, high]) => (low === high ? low : `${low}–${high}`))
      .join(", ");
    setAnswer(
      "bad",
      tr(`No route to square ${board.squares}`, `До клетки ${board.squares} не дойти`),
      tr(
        `The piece can stand only on ${ranges}: every throw from these squares ends on one of them. The answer is -1.`,
        `Фишка может стоять только на клетках ${ranges}: любой бросок с них кончается на одной из них. Ответ: -1.`,
      ),
    );
    setEvidence();
  } else {
    const count = counted(route.length, ["throw", "throws"], ["бросок", "броска", "бросков"]);
    setAnswer(
      "good",
      count,
      tr("No route is shorter than this one.", "Маршрута короче этого нет."),
    );
    const list = Object.assign(element("ol", "throws", ...throws), { tabIndex: 0 });
    setEvidence(...(route.length > 0 ? [list] : []));
  }
  setSteps(0, route.length, (step) => {
    scene = { board, answer, step };
    throws.forEach((item, index) => item.classList.toggle("ahead", index >= step));
    draw(scene, picked);
  });
  if (picked && picked >= board.squares) pick();
}

/** @param {string} tool */
function hint(tool) {
  if (tool === "erase") {
    return tr(
      "Choose either end of a jump to remove it.",
      "Выберите любой конец перехода, чтобы убрать его.",
    );
  }
  return picked
    ? tr(
        `From ${picked} to where? Choose ${picked} again to cancel.`,
        `Куда ведёт переход с клетки ${picked}? Для отмены выберите её ещё раз.`,
      )
    : tr(
        "Choose where a snake or a ladder starts, then where it ends.",
        "Выберите, где начинается лифт или горка, а затем — где кончается.",
      );
}

/** @param {number} [square] */
function pick(square) {
  picked = square;
  draw(scene, picked);
  session.resetHint();
}

onPress((place) => {
  const { squares, start, jumps } = scene.board;
  const [square, from] = [layOut(squares).numberOf(place), picked];
  if (square > squares) return;
  if (tool() === "erase") {
    const end = jumps.some(([from]) => from === square) ? 0 : 1;
    session.edit((board) => (board.jumps = board.jumps.filter((jump) => jump[end] !== square)));
  } else if (from) {
    pick();
    if (from === square) return;
    session.edit((board) => (board.jumps = [...new Map(board.jumps).set(from, square)]));
  } else if (square === squares || (square === 1 && start === 1)) {
    setHint(
      tr(
        `No jump may start on square ${square}.`,
        `С клетки ${square} переход начинаться не может.`,
      ),
    );
  } else {
    pick(square);
  }
});
addEventListener("keydown", ({ key }) => key === "Escape" && picked && pick());
addEventListener("change", () => picked && pick());

await session.start();
