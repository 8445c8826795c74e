// Run and Submit: sending a solution, and showing the progress and the result.

import { follow, request } from "./api.js";
import { byId, setMarkup } from "./dom.js";
import { showPanel } from "./tabs.js";
import { say } from "./words.js";

/** @typedef {{ language: string, source: string, input?: string }} Solution */
/** @typedef {{ html: Record<string, string> }} Judged new contents for elements, by id */

const status = byId("status", HTMLElement);
const bar = byId("progress", HTMLProgressElement);
const buttons = [byId("run", HTMLButtonElement), byId("submit", HTMLButtonElement)];

/** @param {{ progress: string, done?: number, total?: number }} event */
function showProgress({ progress, done = 0, total }) {
  status.textContent = progress;
  bar.value = total ? done / total : 0;
}

/**
 * @param {string} api the problem's address in the API
 * @param {Solution} solution
 * @param {import("./python.js").Python | null} python
 * @returns {Promise<Judged>}
 */
export async function run(api, solution, python) {
  const work = python && (await request(`${api}/prepare`, solution));
  if (python && work) {
    showProgress({ progress: say("python-awaited") });
    const outcomes = await python.run(work, () =>
      showProgress({ progress: say("running-here") }),
    );
    const judged = outcomes && (await request(`${api}/check`, { input: solution.input, outcomes }));
    if (judged) return judged;
  }
  // A stopped worker is replaced afterwards, so as not to slow a server on the same machine.
  return follow(`${api}/run`, solution, showProgress).finally(() => python?.load());
}

/**
 * @param {string} api the problem's address in the API
 * @param {Solution} solution
 * @returns {Promise<Judged>}
 */
export function submit(api, solution) {
  return follow(`${api}/submit`, solution, showProgress);
}

/** @param {boolean} busy */
function setBusy(busy) {
  // Not `disabled`, which would take the focus away from the button.
  for (const button of buttons) button.setAttribute("aria-disabled", String(busy));
  bar.hidden = !busy;
}

/** @param {() => Promise<Judged>} job ignored while another is under way */
export async function show(job) {
  if (!bar.hidden) return;
  setBusy(true);
  showProgress({ progress: say("sending-code") });
  const result = byId("result", HTMLElement);
  result.replaceChildren();
  try {
    const { html } = await job();
    for (const [id, markup] of Object.entries(html)) setMarkup(byId(id, HTMLElement), markup);
    showPanel("result");
  } catch (error) {
    const textContent = error instanceof Error ? error.message : String(error);
    status.replaceChildren(
      Object.assign(document.createElement("span"), { className: "bad", textContent }),
    );
    showPanel("tests");
  }
  setBusy(false);
  result.closest(".console")?.scrollIntoView({ block: "nearest" });
}
