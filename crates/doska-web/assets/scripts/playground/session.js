// The board being played with: asks the engine about it, and keeps the address and forms in step.

import { request } from "../api.js";
import { byId, tr } from "../dom.js";
import { fieldsOf, fill, onEdited } from "./forms.js";
import { element, setHint } from "./panel.js";
import { share, toQuery } from "./sharing.js";

/** @import { Fields } from "./forms.js" */

/**
 * What differs from puzzle to puzzle. A board is plain data, as the server sends it.
 * @template Board, Answer
 * @typedef {object} Puzzle
 * @property {[name: string, query: string][]} presets the first is shown by default
 * @property {(board: Board) => Fields} toAddress
 * @property {(address: Fields) => Fields} toQuestion
 * @property {(board: Board) => Fields} toText for the form that takes a pasted board
 * @property {(board: Board) => Fields} toSettings
 * @property {(board: Board, setting: string, value: string) => void} configure
 * @property {(board: Board) => void} clear
 * @property {(tool: string) => string} hint
 * @property {(board: Board, answer: Answer) => void} show
 */

/** @typedef {{ question: Fields, origin?: "paste" | "undo" | "default" }} Job */

const page = byId("playground", HTMLElement);
const tools = byId("tools", HTMLFormElement);
const settings = byId("settings", HTMLFormElement);
const paste = byId("paste", HTMLFormElement);
const undo = byId("undo", HTMLElement);
const refusal = byId("refusal", HTMLElement);
const misread = byId("misread", HTMLElement);

/** What a click on the board does. */
export const tool = () => fieldsOf(tools).tool;

/** @template Board, Answer */
export class Session {
  #puzzle;
  /** @type {Board | undefined} The last board that the engine answered. */
  #shown;
  /** @type {Board | undefined} The same, with the edits since. None while another is loading. */
  #draft;
  /** @type {Job | undefined} */
  #latest;
  /** @type {string[]} The queries of the boards before this one. */
  #earlier = [];
  /** Whether the text box holds typing that has not become a board. */
  #typed = false;

  /** @param {Puzzle<Board, Answer>} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
  }

  async start() {
    const { presets, configure, clear } = this.#puzzle;
    byId("presets", HTMLElement).append(...presets.map((preset) => this.#link(...preset)));
    this.resetHint();
    tools.addEventListener("change", () => this.resetHint());
    onEdited(settings, (name, value) => this.edit((board) => configure(board, name, value)));
    byId("clear", HTMLElement).addEventListener("click", () => this.edit(clear));
    byId("share", HTMLElement).addEventListener("click", share);
    undo.addEventListener("click", () => {
      const query = this.#earlier.pop();
      if (query) this.#load(query, "undo");
    });
    paste.addEventListener("input", () => (this.#typed = fieldsOf(paste).board !== ""));
    paste.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#draft = undefined;
      this.#ask({ question: { ...fieldsOf(settings), ...fieldsOf(paste) }, origin: "paste" });
    });

    if (new URLSearchParams(location.search).has("board")) await this.#load(location.search);
    // An address that was refused stays in the bar, with the reason above the first example.
    if (!this.#shown) await this.#load(presets[0][1], "default");
  }

  resetHint() {
    setHint(this.#puzzle.hint(tool()));
  }

  /** @param {(board: Board) => void} change alters a copy of the board */
  edit(change) {
    if (!this.#draft) return;
    this.#draft = structuredClone(this.#draft);
    change(this.#draft);
    this.#ask({ question: this.#puzzle.toQuestion(this.#puzzle.toAddress(this.#draft)) });
  }

  /**
   * @param {string} name
   * @param {string} query
   */
  #link(name, query) {
    const link = Object.assign(element("a", "chip", name), { href: `?${query}` });
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#load(query).then(() => this.#reveal());
    });
    return link;
  }

  /**
   * @param {string} query
   * @param {Job["origin"]} [origin]
   */
  #load(query, origin) {
    const address = Object.fromEntries(new URLSearchParams(query));
    this.#draft = undefined;
    return this.#ask({ question: this.#puzzle.toQuestion(address), origin });
  }

  /**
   * One request is out at a time, and of those that wait only the last is sent.
   * @param {Job} job
   */
  async #ask(job) {
    this.#latest = job;
    if (page.ariaBusy === "true") return;
    page.ariaBusy = "true";
    let reply;
    do {
      job = this.#latest;
      const address = `/api/playground/${page.dataset.puzzle}`;
      reply = await request(address, job.question).catch((error) => error);
    } while (this.#latest !== job);
    page.ariaBusy = "false";
    if (reply instanceof Error) this.#refuse(job, reply.message);
    else this.#accept(job, reply);
  }

  /**
   * @param {Job} job
   * @param {string} message
   */
  #refuse({ origin }, message) {
    const place = origin === "paste" ? misread : refusal;
    Object.assign(place, { textContent: message, hidden: false });
    this.#draft = this.#shown;
    if (this.#shown) fill(settings, this.#puzzle.toSettings(this.#shown));
  }

  /**
   * @param {Job} job
   * @param {{ board: Board, boards: number, answer: Answer }} reply
   */
  #accept({ origin }, { board, boards, answer }) {
    const { toAddress, toSettings, toText, show } = this.#puzzle;
    const [before, query] = [
      this.#shown && toQuery(toAddress(this.#shown)),
      toQuery(toAddress(board)),
    ];
    if (before && before !== query && origin !== "undo") this.#earlier.push(before);
    undo.ariaDisabled = String(this.#earlier.length === 0);
    this.#shown = this.#draft = board;
    if (origin !== "default" || refusal.hidden) {
      history.replaceState(null, "", `?${query}`);
      refusal.hidden = true;
    }

    fill(settings, toSettings(board));
    if (origin === "paste") this.#typed = false;
    else if (!this.#typed) fill(paste, toText(board));
    if (!this.#typed) misread.hidden = true;
    this.resetHint();
    if (boards > 1) {
      setHint(
        tr(`The first of ${boards} boards in the text.`, `Досок в тексте: ${boards}. Это первая.`),
      );
    }
    show(board, answer);
    if (origin === "paste") this.#reveal();
  }

  /** On a phone, the examples and the text box are far below the board. */
  #reveal() {
    byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}
