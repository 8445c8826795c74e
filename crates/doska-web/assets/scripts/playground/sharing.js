// The address that holds the board.

import { say } from "../words.js";
import { setHint } from "./panel.js";

/** @import { Fields } from "./forms.js" */

/**
 * Slashes and commas are legal in a query, and keep the board readable.
 * @param {Fields} fields an empty one is left out, unless it is the board
 */
export function toQuery(fields) {
  const given = Object.entries(fields).filter(([name, value]) => value || name === "board");
  return String(new URLSearchParams(given)).replaceAll("%2F", "/").replaceAll("%2C", ",");
}

/** @param {string[][]} cells */
export const toRows = (cells) => cells.map((row) => row.join(""));

/** @param {Fields} address has its rows parted by slashes */
export const withLines = (address) => ({ ...address, board: address.board.replaceAll("/", "\n") });

async function copyAddress() {
  if (navigator.clipboard) return navigator.clipboard.writeText(location.href);
  // Plain HTTP on a local network has no clipboard API.
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", location.href);
  };
  document.addEventListener("copy", supply, { once: true });
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (!copied) throw new Error("the browser did not copy");
}

export async function share() {
  const hint = copyAddress().then(
    () => say("playground-copied"),
    () => say("playground-copy-by-hand"),
  );
  setHint(await hint);
}
