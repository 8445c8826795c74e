// Tabs, by click and by arrow key. A tab names its panel in `aria-controls`.

import { byId, onClick } from "./dom.js";

/** @param {Element} tab */
const siblings = (tab) => /** @type {HTMLElement[]} */ ([...(tab.parentElement?.children ?? [])]);

/** @param {Element} chosen */
function select(chosen) {
  const focused = document.activeElement;
  for (const tab of siblings(chosen)) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "", HTMLElement).hidden = tab !== chosen;
  }
  if (chosen instanceof HTMLElement && focused?.closest("[hidden]")) chosen.focus();
  // For Back and for a reload, which may bring no result with them.
  const open = document.querySelectorAll("[role=tab][aria-selected=true]:not(#result-tab)");
  const panels = [...open].map((tab) => tab.getAttribute("aria-controls"));
  history.replaceState({ ...history.state, panels }, "");
}

/** @param {string} id of a tab's panel; any other is ignored */
export function showPanel(id) {
  const tab = document.getElementById(`${id}-tab`);
  if (tab) select(tab);
}

export function setUpTabs() {
  onClick("[role=tab]", select);
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof HTMLElement) || !target.matches("[role=tab]") || event.altKey) return;
    const tabs = siblings(target);
    const index = tabs.indexOf(target);
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    const tab = next === undefined ? undefined : tabs.at(next % tabs.length);
    if (!tab) return;
    event.preventDefault();
    select(tab);
    tab.focus();
  });
  const followAddress = () => showPanel(location.hash.slice(1));
  addEventListener("hashchange", followAddress);
  const panels = history.state?.panels;
  if (panels) panels.forEach(showPanel);
  else followAddress();
}
