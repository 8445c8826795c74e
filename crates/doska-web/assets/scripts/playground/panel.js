// The words around the board.

import { byId, setMarkup } from "../dom.js";

const evidence = byId("evidence", HTMLElement);

/** @param {{ verdict: string, evidence: string }} html */
export function setAnswer(html) {
  const hadFocus = evidence.contains(document.activeElement);
  setMarkup(byId("answer", HTMLElement), html.verdict);
  setMarkup(evidence, html.evidence);
  if (hadFocus) evidence.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {string} words */
export function setHint(words) {
  const hint = byId("hint", HTMLElement);
  if (hint.textContent !== words) hint.textContent = words;
}

/**
 * @param {"refusal" | "misread" | "notice" | "remark"} id
 * @param {string} [words] without them the callout is hidden
 */
export function setCallout(id, words) {
  const callout = byId(id, HTMLElement);
  Object.assign(callout, { textContent: words ?? "", hidden: !words });
  if (words) callout.scrollIntoView({ block: "nearest" });
}
