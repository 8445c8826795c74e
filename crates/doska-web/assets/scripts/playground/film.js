// Shows the engine's picture of the board, a frame at a time, with its key.

import { byId, setMarkup } from "../dom.js";
import { labelSquares, setSize } from "./grid.js";

/** @import { Square } from "./grid.js" */
/** @typedef {{ start: number, end: number }} Frames */

/**
 * @typedef {object} Film as `doska::Film` describes it
 * @property {Frames} frames
 * @property {string[]} captions
 * @property {string} svg
 * @property {number} rows
 * @property {number} cols
 * @property {number} margin
 * @property {{ svg: string, words: string, frames: Frames }[]} key
 * @property {{ square: Square, words: string, frames: Frames }[]} notes
 */

const drawing = byId("drawing", HTMLElement);

/** @type {Film} */
let film;
/** @type {[Element, Frames][]} */
let layers = [];

/** @param {Film} next */
export function loadFilm(next) {
  film = next;
  setSize(film);
  setMarkup(drawing, film.svg);
  layers = [...drawing.querySelectorAll("g")].flatMap((layer) => {
    const [start, end] = layer.dataset.frames?.split(" ").map(Number) ?? [];
    return end ? [[layer, { start, end }]] : [];
  });
}

/** @param {number} frame */
export function showFrame(frame) {
  /** @type {(frames: Frames) => boolean} */
  const isNow = ({ start, end }) => start <= frame && frame < end;
  for (const [layer, frames] of layers) layer.toggleAttribute("hidden", !isNow(frames));
  labelSquares(film.notes.filter(({ frames }) => isNow(frames)));
  const entries = film.key.filter(({ frames }) => isNow(frames));
  const items = entries.map(({ svg, words }) => {
    const item = document.createElement("li");
    setMarkup(item, svg);
    item.append(words);
    return item;
  });
  byId("key", HTMLElement).replaceChildren(...items);
}

/** @param {Square} square its name is the first note about it */
export const nameOf = (square) =>
  film.notes.find((note) => String(note.square) === String(square))?.words;
