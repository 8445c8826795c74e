// The scripts' words, from the same Fluent files as the server's. build/words.rs prepares them.

import { byId } from "./dom.js";

/**
 * @typedef {{ argument: string, variants?: Record<string, Piece[]>, fallback?: string }} Slot
 * @typedef {string | Slot} Piece
 * @typedef {Record<string, string | number>} Values
 */

/** @type {Record<string, Piece[]>} */
const messages = JSON.parse(byId("words", HTMLScriptElement).text);
const plurals = new Intl.PluralRules(document.documentElement.lang);

/**
 * @param {Piece[]} pieces
 * @param {Values} values
 * @returns {string}
 */
function fill(pieces, values) {
  const texts = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const { argument, variants, fallback = "" } = piece;
    const value = values[argument];
    if (value === undefined) throw new Error(`a message lacks its argument ${argument}`);
    if (!variants) return value;
    const form = typeof value === "number" ? plurals.select(value) : fallback;
    return fill(variants[value] ?? variants[form] ?? variants[fallback], values);
  });
  return texts.join("");
}

/**
 * A message in the page's language. Its id has to stand whole, in quotes, in some script.
 * @param {string} id
 * @param {Values} values numbers select plural forms
 */
export function say(id, values = {}) {
  if (!(id in messages)) throw new Error(`there is no message ${id}`);
  return fill(messages[id], values);
}
