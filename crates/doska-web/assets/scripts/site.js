// Runs on every page: search, tabs, the two switches, code listings and signing out.

import { request } from "./api.js";
import { byId, localiseTimes, onClick } from "./dom.js";
import { setUpSearch } from "./search.js";
import { forgetPerson, onPersonGone } from "./storage.js";
import { setUpTabs } from "./tabs.js";
import { loadEditorBundle } from "./vendor.js";
import { say } from "./words.js";

/**
 * A choice is a cookie, so that the server draws the next page that way from the start.
 * @param {string} name
 * @param {string} value
 */
function choose(name, value) {
  document.cookie = `doska-${name}=${value}; Path=/; Max-Age=31536000; SameSite=Lax`;
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  choose("theme", dataset.theme);
}

/** @param {HTMLElement} button copies the text of the element before it */
async function copy(button) {
  const source = button.previousElementSibling;
  if (!source) return;
  // Plain HTTP on a local network has no clipboard API. The text is left selected either way.
  getSelection()?.selectAllChildren(source);
  if (navigator.clipboard) await navigator.clipboard.writeText(source.textContent ?? "");
  else document.execCommand("copy");
  button.lastChild?.replaceWith(say("text-copied"));
}

/** @param {HTMLElement} board holds a picture */
function enlarge(board) {
  const dialog = Object.assign(document.createElement("dialog"), {
    className: "enlarged",
    ariaLabel: board.querySelector("img")?.alt,
    onclick: () => dialog.close(),
    onclose: () => dialog.remove(),
  });
  dialog.append(...board.cloneNode(true).childNodes);
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Event} event closes the account menu, unless it is a click or a move inside it */
function closeAccount(event) {
  const menu = document.querySelector(".account");
  const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
  if (menu && (isEscape || !event.composedPath().includes(menu))) menu.removeAttribute("open");
}

/** This tab must not show, or send, one learner's work as another's. */
function withdraw() {
  const words = Object.assign(document.createElement("p"), {
    className: "callout banner",
    role: "alert",
    textContent: `${say("signed-out-elsewhere")} `,
  });
  words.append(
    Object.assign(document.createElement("a"), { href: "/", textContent: say("to_problems") }),
  );
  for (const part of document.querySelectorAll(".account, .banner")) part.remove();
  byId("main", HTMLElement).hidden = true;
  byId("main", HTMLElement).before(words);
}

/** @param {HTMLElement} button sets all of its form's checkboxes */
function tickAll(button) {
  for (const box of button.closest("form")?.querySelectorAll("input") ?? []) {
    box.checked = button.dataset.tick === "true";
  }
}

async function colourListings() {
  const listings = document.querySelectorAll("code[data-language]");
  const bundle = listings.length > 0 ? await loadEditorBundle() : null;
  for (const code of listings) bundle?.highlight(code, code.getAttribute("data-language") ?? "");
}

if (document.getElementById("search")) setUpSearch();
setUpTabs();
localiseTimes(document);
onClick("#theme-switch", switchTheme);
onClick("#language-switch", ({ lang }) => {
  choose("lang", lang);
  location.reload();
});
onClick("[data-copy]", copy);
onClick("[data-tick]", tickAll);
onClick("#code-known", () => {
  byId("welcome", HTMLElement).remove();
  // If this is lost, the next page shows the code again.
  request("/api/code-known", {}).catch(() => {});
});
onPersonGone(withdraw);
onClick(".pictured > .board", enlarge);
for (const type of ["click", "keyup"]) addEventListener(type, closeAccount);
document.getElementById("sign-out")?.addEventListener("submit", forgetPerson);
// After a sign-out, Back must not bring up the page that the browser kept in memory.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
await colourListings();
