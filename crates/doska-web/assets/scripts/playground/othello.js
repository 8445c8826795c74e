// Othello's playground.

import { tr } from "../dom.js";
import { onPoint, onPress } from "./grid.js";
import { draw, nameOf } from "./othello-drawing.js";
import { button, counted, element, setAnswer, setEvidence } from "./panel.js";
import { Session, tool } from "./session.js";
import { same } from "./shapes.js";
import { toRows, withLines } from "./sharing.js";

/** @import { Square } from "./shapes.js" */
/** @typedef {{ cells: string[][], color: string, move: Square | null }} Board */
/** @typedef {{ square: Square, flips: Square[] }} Move */
/** @typedef {{ step: Square, run: number, closed: boolean }} Line */
/** @typedef {{ legal: boolean, message: string, lines: Line[] }} Explanation */
/** @typedef {{ moves: Move[], finished: boolean, explanation: Explanation | null }} Answer */

/** @type {{ board: Board, answer: Answer }} */
let scene;

/** @type {Session<Board, Answer>} */
const session = new Session({
  presets: [
    [
      tr("The opening", "Начало партии"),
      "board=......../......../......../...WB.../...BW.../......../......../........&color=B",
    ],
    [
      tr("All eight ways", "Во все восемь сторон"),
      "board=B..B..B./.W.W.W../..WWW.../BWW.WWWB/..WWW.../.W.W.W../B..W..B./...B....&color=B&move=d4",
    ],
    [
      tr("Near misses", "Почти ход"),
      "board=...W..../...W..../..BW..../B.W.WWWW/....W.../...W..../...B..B./........&color=B&move=d4",
    ],
    [
      tr("A forced pass", "Вынужденный пас"),
      "board=WWWB..../WWBB..../WWB...../WB....../......../......../......../........&color=B",
    ],
  ],
  toAddress: ({ cells, color, move }) => ({
    board: toRows(cells).join("/"),
    color,
    move: move ? nameOf(move) : "",
  }),
  toQuestion: withLines,
  toText: ({ cells, color, move }) => ({
    board: toRows(cells).join("\n") + (move ? `\n${move.join(" ")} ${color}` : ""),
  }),
  toSettings: ({ color }) => ({ color }),
  configure: (board, setting, value) => Object.assign(board, { [setting]: value }),
  clear(board) {
    for (const row of board.cells) row.fill(".");
    board.move = null;
  },
  hint: (tool) =>
    tool === "move"
      ? tr(
          "Choose a square to see what a move there does. Choose it again to play it.",
          "Выберите клетку, чтобы проверить ход. Выберите её ещё раз, чтобы сделать его.",
        )
      : tr(
          "Choose a square to place a disc or take it off.",
          "Выберите клетку, чтобы поставить или убрать фишку.",
        ),
  show,
});

/** @param {Square | null | undefined} square */
const legalMove = (square) =>
  scene.answer.moves.find((move) => square && same(move.square, square));

/** @param {Move} [move] none is a pass */
function play(move) {
  const { cells, color } = structuredClone(scene.board);
  for (const [row, col] of move ? [move.square, ...move.flips] : []) cells[row][col] = color;
  session.edit((board) =>
    Object.assign(board, { cells, color: color === "B" ? "W" : "B", move: null }),
  );
}

/** @param {Square} square */
const inspect = (square) => session.edit((board) => (board.move = square));

/**
 * @param {Board} board
 * @param {Answer} answer
 */
function show(board, answer) {
  scene = { board, answer };
  const { moves, finished, explanation } = answer;
  const [black, white] = ["B", "W"].map(
    (disc) => board.cells.flat().filter((cell) => cell === disc).length,
  );
  const score = tr(
    `Discs: ${black} black, ${white} white.`,
    `Фишек: чёрных ${black}, белых ${white}.`,
  );
  const side = board.color === "B" ? tr("Black has", "У чёрных") : tr("White has", "У белых");
  /** @type {Node[]} */
  const evidence = [];

  if (explanation) {
    // The engine's verdict is followed by a line for each direction that matters.
    const [sentence, ...directions] = explanation.message.split("\n");
    if (explanation.legal) setAnswer("good", tr("A legal move", "Ход возможен"), sentence);
    else setAnswer("bad", tr("Not a legal move", "Ход невозможен"), sentence);
    const terms = directions.flatMap((line) => {
      const [direction, words] = line.trim().split(/: +/);
      return [element("dt", "", direction), element("dd", "", words)];
    });
    if (terms.length > 0) evidence.push(element("dl", "directions", ...terms));
  } else if (finished) {
    setAnswer("", tr("Neither side can move", "Ходов нет ни у кого"), score);
  } else if (moves.length === 0) {
    setAnswer("unsure", `${side} ${tr("no legal move", "нет ходов")}`, score);
  } else {
    const count = counted(moves.length, ["legal move", "legal moves"], ["ход", "хода", "ходов"]);
    setAnswer("", `${side} ${count}`, score);
  }

  const move = legalMove(board.move);
  if (move) {
    const name = nameOf(move.square);
    evidence.push(button(tr(`Play ${name}`, `Сыграть ${name}`), () => play(move), "primary"));
  } else if (moves.length === 0 && !finished) {
    evidence.push(button(tr("Pass", "Пропустить ход"), () => play(), "primary"));
  }
  if (moves.length > 0) {
    const choices = moves.map(({ square }) =>
      button(nameOf(square), () => inspect(square), "square"),
    );
    const label = element("span", "label", tr("Legal moves", "Возможные ходы"));
    evidence.push(element("div", "", label, element("div", "row", ...choices)));
  }
  setEvidence(...evidence);
  draw(board, answer, move);
}

onPress((square) => {
  const [[row, col], disc] = [square, tool()];
  const chosen = legalMove(scene.board.move);
  if (disc !== "move") {
    session.edit(({ cells }) => (cells[row][col] = cells[row][col] === disc ? "." : disc));
  } else if (chosen && same(chosen.square, square)) {
    play(chosen);
  } else {
    inspect(square);
  }
});
// Until a square is chosen, pointing at a legal move shows what it would flip.
onPoint((square) => {
  if (scene.board.move) return;
  draw(scene.board, scene.answer, tool() === "move" ? legalMove(square) : undefined);
});

await session.start();
