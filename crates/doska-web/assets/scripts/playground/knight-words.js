// The knight's answer in words, and what Warnsdorff's rule sees at each step.

import { tr } from "../dom.js";
import { counted } from "./panel.js";

/** @import { Answer, Board } from "./knight.js" */
/** @import { Choice } from "./knight-drawing.js" */

/** @param {Board} board */
const freeSquares = (board) => board.cells.flat().filter((cell) => cell !== "X").length;

/**
 * @param {Board} board
 * @param {Answer} answer
 * @returns {[tone: "good" | "bad" | "unsure", headline: string, sentence: string]}
 */
export function verdict(board, { status, path = [], message, exact = "undecided" }) {
  const closed = board.tour === "closed";
  if (status === "none") {
    const none = closed
      ? tr("No closed tour", "Замкнутого обхода нет")
      : tr("No tour", "Обхода нет");
    return ["bad", none, `${message}.`];
  }
  if (status === "undecided") return ["unsure", tr("Undecided", "Ответ не найден"), `${message}.`];
  if (status === "dead-end") {
    const [visited, free] = [path.length, freeSquares(board)];
    const blame = {
      tour: tr(
        "The rule is only a good guess: the exact method finds a tour here.",
        "Правило лишь угадывает: точный метод здесь находит обход.",
      ),
      none: tr(
        "The rule is not to blame: the exact method proves that there is no such tour.",
        "Правило не виновато: точный метод доказывает, что такого обхода нет.",
      ),
      undecided: tr("A tour may still exist.", "Обход при этом может существовать."),
    };
    const headline = tr(
      `Dead end after ${visited} of ${free}`,
      `Тупик: пройдено ${visited} из ${free}`,
    );
    return ["unsure", headline, blame[exact]];
  }
  const squares = counted(path.length, ["square", "squares"], ["клетка", "клетки", "клеток"]);
  const [first, last] = [path[0], path.at(-1)];
  return closed
    ? [
        "good",
        tr(`A closed tour of ${squares}`, `Замкнутый обход: ${squares}`),
        tr(
          `It ends on ${last}, one move from its start on ${first}.`,
          `Он кончается на ${last}, в одном ходе от начала на ${first}.`,
        ),
      ]
    : [
        "good",
        tr(`A tour of ${squares}`, `Обход: ${squares}`),
        tr(
          `It starts on ${first} and ends on ${last}.`,
          `Он начинается на ${first} и кончается на ${last}.`,
        ),
      ];
}

/**
 * @param {Board} board
 * @param {Answer} answer
 * @param {number} step
 * @param {Choice[]} choices
 */
export function narrate(board, { status, path = [] }, step, choices) {
  const [here, next] = [path[step - 1], path[step]];
  if (!next) {
    const left = freeSquares(board) - step;
    if (status === "tour") return tr("Every square is visited.", "Все клетки пройдены.");
    if (left === 0) {
      return tr(
        `Every square is visited, but no move leads from ${here} back to the start.`,
        `Все клетки пройдены, но с ${here} нет хода к началу.`,
      );
    }
    return tr(
      `No move is left from ${here}. Squares not visited: ${left}.`,
      `С клетки ${here} ходов больше нет. Не пройдено клеток: ${left}.`,
    );
  }
  if (choices.length === 1) {
    return tr(`From ${here} the only move is to ${next}.`, `С ${here} есть только ход на ${next}.`);
  }
  const counts = choices.map(({ onward }) => onward).sort();
  const seen = tr(
    `From ${here} the choices have ${counts.join(", ")} onward moves.`,
    `Продолжений у клеток, доступных с ${here}: ${counts.join(", ")}.`,
  );
  return counts[0] === counts[1]
    ? tr(
        `${seen} The fewest tie, and the order of the moves picks ${next}.`,
        `${seen} Из равных порядок ходов выбирает ${next}.`,
      )
    : tr(`${seen} The rule takes the fewest: ${next}.`, `${seen} Меньше всего их у ${next}.`);
}
