// A problem's page.

import { request } from "./api.js";
import { byId, onClick, setMarkup } from "./dom.js";
import { setUpDrafts } from "./drafts.js";
import { awaited, markIfStale, resume, run, show, shownBefore, submit } from "./judging.js";
import { Python } from "./python.js";
import { setUpSplitter } from "./splitter.js";
import { onChangeElsewhere, recall, remember } from "./storage.js";
import { showPanel } from "./tabs.js";
import { hasBundle } from "./vendor.js";
import { say } from "./words.js";

const { problem = "", key = "" } = byId("workspace", HTMLElement).dataset;
const api = `/api/problems/${encodeURIComponent(problem)}`;
const ownInput = byId("own-input", HTMLTextAreaElement);
const pythonState = byId("python-state", HTMLElement);

const python = new Python((state) => {
  pythonState.dataset.state = state;
  pythonState.textContent = {
    loading: say("python-loading"),
    ready: say("python-ready"),
    failed: say("python-on-server"),
  }[state];
});

/** @param {string} language */
const runsHere = (language) => hasBundle && language === "python";

/** @param {Error} error */
function complain({ message }) {
  byId("status", HTMLElement).textContent = message;
}

for (const id of ["split-columns", "split-rows"]) setUpSplitter(byId(id, HTMLElement));

const draftsReady = setUpDrafts(
  key,
  (language) => {
    pythonState.hidden = !runsHere(language);
    if (runsHere(language)) python.load();
  },
  checkVerdict,
);

async function checkVerdict() {
  markIfStale((await draftsReady).solution());
}

/** The editor's solution, whose language this problem will open in from now on. */
async function take() {
  const { keepLanguage, solution } = await draftsReady;
  keepLanguage();
  return solution();
}

function onRun() {
  const input = byId("own", HTMLElement).hidden ? undefined : ownInput.value;
  show(take(), (solution) =>
    run(api, { ...solution, input }, runsHere(solution.language) ? python : null),
  ).then(checkVerdict);
}

function onSubmit() {
  show(take(), (solution) => submit(api, solution)).then(checkVerdict);
}

/** @param {string} id */
const submitted = (id) => request(`/api/submissions/${encodeURIComponent(id)}?all=true`);

const latest = awaited() ?? shownBefore();
if (latest) show(submitted(latest).catch(take), () => resume(latest)).then(checkVerdict);

/** @param {string} text */
function setOwnInput(text) {
  ownInput.value = text;
  remember(`input:${key}`, text);
}

onClick("#run", onRun);
onClick("#submit", onSubmit);
// In the capture phase, so that the editor does not take the keys first.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    if (event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    event.stopPropagation();
    (event.shiftKey ? onSubmit : onRun)();
  },
  true,
);

const recallOwnInput = () => (ownInput.value = recall(`input:${key}`) ?? ownInput.value);
recallOwnInput();
onChangeElsewhere((changed) => changed === `input:${key}` && recallOwnInput());
ownInput.addEventListener("input", () => setOwnInput(ownInput.value));
onClick("[data-input]", ({ dataset }) => {
  setOwnInput(dataset.input ?? "");
  showPanel("tests");
  showPanel("own");
  ownInput.focus();
});

onClick("[data-vote]", ({ id, dataset }) =>
  request(`${api}/vote`, { met: dataset.vote === "yes" }).then(({ html }) => {
    setMarkup(byId("votes", HTMLElement), html.votes);
    byId(id, HTMLElement).focus();
  }, complain),
);

const drafts = await draftsReady;

for (const code of document.querySelectorAll("#editorial code[data-language]")) {
  const [language, source] = [code.getAttribute("data-language") ?? "", code.textContent ?? ""];
  // Only a whole solution is worth running, not a step on the way to it.
  if (!/^(def solve|class Solution)\b/m.test(source)) continue;
  const button = Object.assign(document.createElement("button"), {
    className: "button",
    textContent: say("open_in_editor"),
    onclick: () => drafts.load(language, source),
  });
  code.parentElement?.after(button);
}

const reopened = new URLSearchParams(location.search).get("submission");
if (reopened) {
  history.replaceState(history.state, "", location.pathname);
  await submitted(reopened).then(({ language, source }) => drafts.load(language, source), complain);
}
