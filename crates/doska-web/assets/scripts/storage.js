// What the browser remembers for a person: drafts and choices. Storage may be off or full.

/** Whom the page was made for. */
export const person = document.body.dataset.person ?? "";

// Learners who share a computer do not share drafts.
const prefix = `doska:${person}:`;
/** Holds the person of the page that was opened last, in any tab. */
const PRESENT = "doska-present";

/**
 * @template T
 * @param {() => T} use
 * @returns {T | null} null if the browser refuses
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @typedef {"localStorage" | "sessionStorage"} Shelf the second is this tab's alone */

/** @type {(key: string, shelf?: Shelf) => string | null} */
export const recall = (key, shelf = "localStorage") =>
  attempt(() => window[shelf].getItem(prefix + key));

/**
 * Returns whether it was kept.
 * @type {(key: string, value: string, shelf?: Shelf) => boolean}
 */
export const remember = (key, value, shelf = "localStorage") =>
  attempt(() => window[shelf].setItem(prefix + key, value)) !== null;

/** @type {(key: string, shelf?: Shelf) => void} */
export const forget = (key, shelf = "localStorage") =>
  void attempt(() => window[shelf].removeItem(prefix + key));

/** @param {(key: string) => void} handle hears what another tab has remembered */
export function onChangeElsewhere(handle) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(prefix) && newValue !== null) handle(key.slice(prefix.length));
  });
}

/** @param {() => void} handle called once another tab shows somebody else, or nobody */
export function onPersonGone(handle) {
  attempt(() => localStorage.setItem(PRESENT, person));
  addEventListener("storage", ({ key, newValue }) => {
    if (person && key === PRESENT && newValue !== null && newValue !== person) handle();
  });
}

export function forgetPerson() {
  for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
    if (key.startsWith(prefix)) localStorage.removeItem(key);
  }
}
