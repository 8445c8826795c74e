// Run and Submit: sending a solution, and showing the progress and the result.

import { Lost, follow, request } from "./api.js";
import { byId, isReturn, setMarkup } from "./dom.js";
import { forget, recall, remember } from "./storage.js";
import { showPanel } from "./tabs.js";
import { say } from "./words.js";

/** @typedef {{ language: string, source: string, input?: string }} Solution */
/** @typedef {{ html: Record<string, string> }} Judged new contents for elements, by id */

const RETRY_MS = 2000;

const { dataset } = byId("workspace", HTMLElement);
/** Holds the number of the submission whose verdict this tab has yet to show. */
const AWAITED = `awaited:${dataset.key}`;

/** Holds the number of the submission whose verdict this tab shows. */
const SHOWN = `shown:${dataset.key}`;

const status = byId("status", HTMLElement);
const result = byId("result", HTMLElement);
const bar = byId("progress", HTMLProgressElement);
const buttons = [byId("run", HTMLButtonElement), byId("submit", HTMLButtonElement)];

/** What the verdict on the page is about. @type {Solution | undefined} */
let judged;

/** @param {import("./api.js").Progress} event */
function showProgress({ progress, done = 0, total, submission }) {
  status.textContent = progress;
  bar.value = total ? done / total : 0;
  if (submission) remember(AWAITED, String(submission), "sessionStorage");
}

/**
 * @param {string} api the problem's address in the API
 * @param {Solution} solution
 * @param {import("./python.js").Python | null} python
 * @returns {Promise<Judged>}
 */
export async function run(api, solution, python) {
  const work = python?.isReady && (await request(`${api}/prepare`, solution));
  if (python && work) {
    showProgress({ progress: say("running-here") });
    const outcomes = await python.run(work);
    const reply = outcomes && (await request(`${api}/check`, { input: solution.input, outcomes }));
    if (reply) return reply;
  }
  // A stopped worker is replaced afterwards, so as not to slow a server on the same machine.
  return follow(`${api}/run`, solution, showProgress).finally(() => void python?.load());
}

/**
 * @param {string} api the problem's address in the API
 * @param {Solution} solution
 */
export function submit(api, solution) {
  return persevere(follow(`${api}/submit`, solution, showProgress));
}

/** The submission that was still to be judged when this page was opened, if any. */
export const awaited = () => recall(AWAITED, "sessionStorage") ?? dataset.waiting;

/** The submission whose verdict was on this page before a reload or Back, if any. */
export function shownBefore() {
  if (!isReturn()) forget(SHOWN, "sessionStorage");
  return recall(SHOWN, "sessionStorage");
}

/** @param {string} id of a submission */
const rejoin = (id) => follow(`/api/submissions/${id}/events`, undefined, showProgress);

/** @param {string} id of a submission */
export function resume(id) {
  remember(AWAITED, id, "sessionStorage");
  return persevere(rejoin(id));
}

/**
 * The server judges what it has taken even after a restart, so the page waits for it.
 * @param {Promise<Judged>} events
 */
async function persevere(events) {
  for (;;) {
    try {
      const reply = await events;
      const id = recall(AWAITED, "sessionStorage");
      if (id) remember(SHOWN, id, "sessionStorage");
      forget(AWAITED, "sessionStorage");
      return reply;
    } catch (error) {
      const id = recall(AWAITED, "sessionStorage");
      if (!(id && error instanceof Lost)) {
        forget(AWAITED, "sessionStorage");
        throw error;
      }
      showProgress({ progress: say("server-awaited") });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      events = rejoin(id);
    }
  }
}

/** @param {Solution} current says so if the verdict is about other code */
export function markIfStale({ language, source }) {
  const isStale = judged && (judged.language !== language || judged.source !== source);
  byId("stale", HTMLElement).hidden = !isStale;
}

/** @param {boolean} busy */
function setBusy(busy) {
  // Not `disabled`, which would take the focus away from the button.
  for (const button of buttons) button.setAttribute("aria-disabled", String(busy));
  bar.hidden = !busy;
}

/**
 * Ignored while another job is under way.
 * @param {Promise<Solution>} taken
 * @param {(solution: Solution) => Promise<Judged>} job
 */
export async function show(taken, job) {
  if (!bar.hidden) return;
  setBusy(true);
  showProgress({ progress: say("sending-code") });
  judged = undefined;
  forget(SHOWN, "sessionStorage");
  byId("stale", HTMLElement).hidden = true;
  if (result.contains(document.activeElement)) result.focus();
  result.replaceChildren();
  try {
    const solution = await taken;
    const { html } = await job(solution);
    for (const [id, markup] of Object.entries(html)) setMarkup(byId(id, HTMLElement), markup);
    judged = solution;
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
