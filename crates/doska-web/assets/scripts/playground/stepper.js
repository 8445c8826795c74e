// Steps through a route or a tour, by hand or as a film.

import { byId, onClick, tr } from "../dom.js";

/** A film takes about this long, within the bounds on one step. */
const MILLISECONDS = { film: 16_000, fastest: 50, slowest: 600 };

const stepper = byId("stepper", HTMLElement);
const slider = byId("step", HTMLInputElement);
const playButton = byId("play", HTMLElement);

/** @type {(step: number) => void} */
let showStep = () => {};
/** @type {ReturnType<typeof setInterval> | undefined} */
let timer;

const atEnd = () => slider.value === slider.max;

/** @param {number} step the slider keeps it within bounds */
function go(step) {
  slider.value = String(step);
  slider.ariaValueText = `${slider.value} ${tr("of", "из")} ${slider.max}`;
  byId("position", HTMLElement).textContent = slider.ariaValueText;
  showStep(slider.valueAsNumber);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  playButton.classList.toggle("playing", playing);
  playButton.ariaLabel = playing ? tr("Pause", "Пауза") : tr("Play", "Проиграть");
  if (!playing) return;
  if (atEnd()) go(0);
  const { film, fastest, slowest } = MILLISECONDS;
  const advance = () => {
    go(slider.valueAsNumber + 1);
    if (atEnd()) setPlaying(false);
  };
  timer = setInterval(advance, Math.max(fastest, Math.min(slowest, film / Number(slider.max))));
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
 * Shows the last step. With no more than one, there are no controls.
 * @param {number} first
 * @param {number} last
 * @param {(step: number) => void} show
 */
export function setSteps(first, last, show) {
  showStep = show;
  stepper.hidden = last <= first;
  Object.assign(slider, { min: Math.min(first, last), max: last });
  stopAt(last);
}

slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
playButton.addEventListener("click", () => setPlaying(!playButton.classList.contains("playing")));
onClick("#first", () => stopAt(0));
onClick("#back", () => stopAt(slider.valueAsNumber - 1));
onClick("#forward", () => stopAt(slider.valueAsNumber + 1));
onClick("#last", () => stopAt(Number(slider.max)));
