// Steps through a route, a tour or a proof, by hand or as a film.

import { byId, onClick } from "../dom.js";
import { say } from "../words.js";
import { showFrame } from "./film.js";

/** @import { Film } from "./film.js" */

/** A film takes about this long, within the bounds on one step. A proof's steps have to be read. */
const MILLISECONDS = { film: 16_000, fastest: 50, slowest: 600, reading: 5000 };

const stepper = byId("stepper", HTMLElement);
const slider = byId("step", HTMLInputElement);
const playButton = byId("play", HTMLElement);
const caption = byId("caption", HTMLElement);

/** @type {string[]} */
let captions = [];
let pause = 0;
/** @type {ReturnType<typeof setInterval> | undefined} */
let timer;

const atEnd = () => slider.value === slider.max;

/** @param {number} wanted the slider keeps it within bounds */
function go(wanted) {
  slider.value = String(wanted);
  const step = slider.valueAsNumber;
  slider.ariaValueText = say("stepper-position", { step, last: slider.max });
  byId("position", HTMLElement).textContent = slider.ariaValueText;
  caption.textContent = captions[step] ?? "";
  showFrame(step);
  document.querySelectorAll(".steps li").forEach((item, index) => {
    item.classList.toggle("ahead", index >= step);
    item.ariaCurrent = index + 1 === step ? "step" : null;
  });
  // The list scrolls, and the page stays.
  const item = document.querySelector(".steps [aria-current]");
  if (item instanceof HTMLElement) item.parentElement?.scroll(0, item.offsetTop - 48);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  playButton.classList.toggle("playing", playing);
  playButton.ariaLabel = playing ? say("stepper-pause") : say("stepper_play");
  // A screen reader could not keep up with a film.
  caption.ariaLive = playing && pause < MILLISECONDS.reading ? "off" : "polite";
  if (!playing) return;
  if (atEnd()) go(0);
  const advance = () => {
    go(slider.valueAsNumber + 1);
    if (atEnd()) setPlaying(false);
  };
  timer = setInterval(advance, pause);
  if (pause === MILLISECONDS.reading && slider.value === slider.min) advance();
}

/** @param {number} step */
function stopAt(step) {
  setPlaying(false);
  go(step);
}

/** Plays from the start, unless the reader has asked for less motion. */
export function autoplay() {
  setPlaying(!stepper.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches);
}

/**
 * Shows the last step, or of a proof the first. With no more than one, there are no controls.
 * @param {Film} film
 * @param {boolean} [isProof]
 */
export function setSteps({ frames, captions: words }, isProof = false) {
  const [first, last] = [frames.start, frames.end - 1];
  const { film, fastest, slowest, reading } = MILLISECONDS;
  pause = isProof ? reading : Math.max(fastest, Math.min(slowest, film / last));
  captions = words;
  caption.hidden = !captions.some(Boolean);
  stepper.hidden = last <= first;
  Object.assign(slider, { min: first, max: last });
  stopAt(isProof ? first : last);
}

slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
playButton.addEventListener("click", () => setPlaying(!playButton.classList.contains("playing")));
onClick("#first", () => stopAt(0));
onClick("#back", () => stopAt(slider.valueAsNumber - 1));
onClick("#forward", () => stopAt(slider.valueAsNumber + 1));
onClick("#last", () => stopAt(Number(slider.max)));
onClick("[data-frame]", ({ dataset }) => {
  stopAt(Number(dataset.frame));
  byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
});
