// The search dialog that Ctrl K opens.

import { request } from "./api.js";
import { byId } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{ address: string, title: string, excerpt: string }} Hit */

/**
 * On a Latin layout, such as Dvorak, the letter counts; on any other, the key's place.
 * @param {KeyboardEvent} event
 */
function isShortcut({ ctrlKey, metaKey, altKey, shiftKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return false;
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === "k" : code === "KeyK";
}

/**
 * @param {Hit} hit
 * @param {number} index
 */
function option({ address, title, excerpt }, index) {
  const link = Object.assign(document.createElement("a"), {
    href: address,
    id: `hit-${index}`,
    tabIndex: -1,
  });
  link.setAttribute("role", "option");
  link.append(
    Object.assign(document.createElement("strong"), { textContent: title }),
    Object.assign(document.createElement("small"), { textContent: excerpt }),
  );
  return link;
}

export function setUpSearch() {
  const dialog = byId("search", HTMLDialogElement);
  const field = byId("search-query", HTMLInputElement);
  const results = byId("search-results", HTMLElement);
  const note = byId("search-note", HTMLElement);
  let chosen = 0;
  let latest = Promise.resolve();

  /** @param {number} index */
  function choose(index) {
    const options = [...results.children];
    chosen = (index + options.length) % options.length || 0;
    options.forEach((link, at) => link.setAttribute("aria-selected", String(at === chosen)));
    options[chosen]?.scrollIntoView({ block: "nearest" });
    field.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
  }

  async function search() {
    const query = field.value;
    /** @type {{ hits: Hit[], message?: string }} */
    const { hits, message } = await request(
      `/api/search?${new URLSearchParams({ q: query })}`,
    ).catch(({ message }) => ({ hits: [], message }));
    if (query !== field.value) return;
    results.replaceChildren(...hits.map(option));
    results.hidden = hits.length === 0;
    note.hidden = !results.hidden;
    note.textContent = message ?? say("nothing-found");
    field.setAttribute("aria-expanded", String(!results.hidden));
    choose(0);
  }

  function open() {
    if (!dialog.open) dialog.showModal();
    field.select();
    latest = search();
  }

  // In the capture phase, so that the editor does not take the keys first.
  addEventListener(
    "keydown",
    (event) => {
      if (!isShortcut(event)) return;
      event.preventDefault();
      event.stopPropagation();
      open();
    },
    true,
  );
  byId("search-open", HTMLElement).addEventListener("click", open);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  field.addEventListener("input", () => (latest = search()));
  field.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      choose(chosen + step);
    } else if (event.key === "Enter") {
      event.preventDefault();
      await latest;
      results.querySelectorAll("a")[chosen]?.click();
    }
  });
}
