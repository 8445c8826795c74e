// The words around the board. Everything is added as text, never as markup.

import { byId, tr } from "../dom.js";
import { CELL, shape } from "./shapes.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} words
 * @param {() => void} onclick
 * @param {string} [kind]
 */
export function button(words, onclick, kind = "") {
  return Object.assign(element("button", `button ${kind}`, words), { onclick });
}

/**
 * A number with its noun.
 * @param {number} count
 * @param {[one: string, many: string]} english
 * @param {[one: string, few: string, many: string]} russian
 */
export function counted(count, english, russian) {
  const form = ["one", "few", "many"].indexOf(new Intl.PluralRules("ru").select(count));
  return `${count} ${tr(english[count === 1 ? 0 : 1], russian[form])}`;
}

/**
 * @param {"good" | "bad" | "unsure" | ""} tone
 * @param {string} headline
 * @param {string[]} sentences
 */
export function setAnswer(tone, headline, ...sentences) {
  byId("answer", HTMLElement).replaceChildren(
    element("h2", tone, headline),
    ...sentences.map((sentence) => element("p", "", sentence)),
  );
}

/** @param {Node[]} nodes go under the answer */
export function setEvidence(...nodes) {
  const evidence = byId("evidence", HTMLElement);
  const hadFocus = evidence.contains(document.activeElement);
  evidence.replaceChildren(...nodes);
  if (hadFocus) evidence.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {string} words */
export function setHint(words) {
  const hint = byId("hint", HTMLElement);
  if (hint.textContent !== words) hint.textContent = words;
}

/** @param {[symbol: SVGElement, meaning: string][]} entries symbols are drawn on square 0,0 */
export function setKey(entries) {
  const items = entries.map(([symbol, meaning]) => {
    const viewBox = `6 6 ${CELL - 12} ${CELL - 12}`;
    return element("li", "", shape("svg", "", { viewBox, "aria-hidden": "true" }, symbol), meaning);
  });
  byId("key", HTMLElement).replaceChildren(...items);
}
