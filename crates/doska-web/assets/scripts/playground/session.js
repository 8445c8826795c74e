// The board being played with: asks the engine about it, and keeps the address and forms in step.
// Each board is an entry in the browser's history, whose state counts the boards before it.

import { request } from "../api.js";
import { byId, isReturn, onClick } from "../dom.js";
import { forget, recall, remember } from "../storage.js";
import { say } from "../words.js";
import { loadFilm } from "./film.js";
import { fieldsOf, fill, onEdited } from "./forms.js";
import { setAnswer, setCallout, setHint } from "./panel.js";
import { share, toQuery } from "./sharing.js";

/** @import { Film } from "./film.js" */
/** @import { Fields } from "./forms.js" */

/**
 * @template Board, Answer
 * @typedef {object} Reply
 * @property {Board} board
 * @property {number} boards in the text
 * @property {Answer} answer
 * @property {Fields} text the board for the form that takes a pasted one
 * @property {string | null} warning about the text
 * @property {Film} film
 * @property {{ verdict: string, evidence: string }} html
 */

/**
 * What differs from puzzle to puzzle. A board is plain data, as the server sends it.
 * @template Board, Answer
 * @typedef {object} Puzzle
 * @property {(board: Board) => Fields} toAddress
 * @property {(address: Fields) => Fields} toQuestion
 * @property {(board: Board) => Fields} toSettings
 * @property {(board: Board, setting: string, value: string) => string | void} configure says what was lost
 * @property {(board: Board) => void} clear
 * @property {(tool: string) => string} hint
 * @property {(reply: Reply<Board, Answer>) => void} show
 */

/** @typedef {"edit" | "paste" | "example" | "address" | "fallback"} Origin */

const page = byId("playground", HTMLElement);
const tools = byId("tools", HTMLFormElement);
const settings = byId("settings", HTMLFormElement);
const paste = byId("paste", HTMLFormElement);
const examples = [...byId("presets", HTMLElement).querySelectorAll("a")];

/** Holds the text box's typing while the page is reloaded, as by a switch of the language. */
const TYPED = `typed:${page.dataset.puzzle}`;

const earlierBoards = () => Number(history.state?.earlier ?? 0);

/** What a click on the board does. */
export const tool = () => fieldsOf(tools).tool;

/** @template Board, Answer */
export class Session {
  #puzzle;
  /** @type {Reply<Board, Answer> | undefined} */
  #shown;
  /** @type {(() => Promise<void>)[]} The first is under way. Each starts from what the one before left. */
  #jobs = [];
  /** How often the reader has gone back or forward, which outdates a reply that is on its way. */
  #journeys = 0;
  /** Whether the text box holds typing that has not become a board, and whether its flags were set. */
  #typed = false;
  #flagged = false;

  /** @param {Puzzle<Board, Answer>} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
  }

  start() {
    const { configure, clear } = this.#puzzle;
    this.resetHint();
    tools.addEventListener("change", () => this.resetHint());
    onEdited(settings, (name, value) => this.edit((board) => configure(board, name, value)));
    onClick("#clear", () => this.edit((board) => void clear(board)));
    onClick("#share", share);
    onClick("#undo", () => earlierBoards() > 0 && history.back());
    for (const link of examples) {
      link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.#enqueue(() => this.#load(link.search, "example"));
      });
    }
    paste.addEventListener("input", ({ target }) => {
      this.#typed = fieldsOf(paste).board !== "";
      this.#flagged ||= !(target instanceof HTMLTextAreaElement);
    });
    paste.addEventListener("submit", (event) => {
      event.preventDefault();
      const flags = { pasted: "yes", leftover: this.#flagged ? "" : "yes" };
      const question = { ...fieldsOf(settings), ...fieldsOf(paste), ...flags };
      this.#enqueue(() => this.#ask(question, "paste"));
    });
    const typed = recall(TYPED, "sessionStorage");
    forget(TYPED, "sessionStorage");
    this.#typed = typed !== null && isReturn();
    if (typed && this.#typed) fill(paste, { board: typed });
    addEventListener("pagehide", () => {
      if (this.#typed) remember(TYPED, fieldsOf(paste).board, "sessionStorage");
    });
    addEventListener("popstate", () => this.#followAddress());
    this.#followAddress();
  }

  resetHint() {
    setHint(this.#puzzle.hint(tool()));
  }

  /** @param {(board: Board, answer: Answer) => string | void} change alters a copy of the board, and may say what was lost */
  edit(change) {
    this.#enqueue(async () => {
      if (!this.#shown) return;
      const { toAddress, toQuestion } = this.#puzzle;
      const board = structuredClone(this.#shown.board);
      const loss = change(board, this.#shown.answer);
      await this.#ask(toQuestion(toAddress(board)), "edit", loss ?? "");
    });
  }

  #followAddress() {
    this.#journeys += 1;
    this.#jobs.splice(1);
    this.#enqueue(async () => {
      const hasBoard = new URLSearchParams(location.search).has("board");
      const onExample = `${examples[0].search}&${location.search.slice(1)}`;
      await this.#load(hasBoard ? location.search : onExample, "address");
      // An address that was refused stays in the bar, with the reason above the first example.
      if (!this.#shown) await this.#load(examples[0].search, "fallback");
    });
  }

  /** @param {() => Promise<void>} job */
  async #enqueue(job) {
    if (this.#jobs.push(job) > 1) return;
    page.ariaBusy = "true";
    while (this.#jobs.length > 0) {
      await this.#jobs[0]().catch(reportError);
      this.#jobs.shift();
    }
    page.ariaBusy = "false";
  }

  /**
   * @param {string} query
   * @param {Origin} origin
   */
  #load(query, origin) {
    const address = Object.fromEntries(new URLSearchParams(query));
    return this.#ask(this.#puzzle.toQuestion(address), origin);
  }

  /**
   * @param {Fields} question
   * @param {Origin} origin
   */
  async #ask(question, origin, loss = "") {
    const journeys = this.#journeys;
    const address = `/api/playground/${page.dataset.puzzle}`;
    const reply = await request(address, question).catch((error) => error);
    if (journeys !== this.#journeys) return;
    if (reply instanceof Error) {
      setCallout(origin === "paste" ? "misread" : "refusal", reply.message);
    } else {
      this.#remember(reply.board, origin);
      this.#show(reply, origin);
      setCallout("notice", loss);
    }
    // A number that is still being typed is left alone.
    if (this.#shown) fill(settings, this.#puzzle.toSettings(this.#shown.board), origin === "edit");
  }

  /**
   * @param {Board} board
   * @param {Origin} origin
   */
  #remember(board, origin) {
    const query = `?${toQuery(this.#puzzle.toAddress(board))}`;
    if (origin === "address") history.replaceState(history.state, "", query);
    else if (origin !== "fallback" && query !== location.search)
      history.pushState({ earlier: earlierBoards() + 1 }, "", query);
    byId("undo", HTMLElement).ariaDisabled = String(earlierBoards() === 0);
  }

  /**
   * @param {Reply<Board, Answer>} reply
   * @param {Origin} origin
   */
  #show(reply, origin) {
    this.#shown = reply;
    if (origin !== "fallback") setCallout("refusal");
    // A text with more in it than this board stays, for the reader to work on.
    const keepsText = origin === "paste" ? reply.boards > 1 || reply.warning : this.#typed;
    if (origin === "paste" || !keepsText) {
      this.#typed = false;
      setCallout("misread");
    }
    if (!keepsText) {
      fill(paste, reply.text);
      this.#flagged = false;
    }
    loadFilm(reply.film);
    setAnswer(reply.html);
    this.#puzzle.show(reply);
    this.resetHint();
    const others = reply.boards > 1 ? say("playground-first-of", { boards: reply.boards }) : "";
    setCallout("remark", reply.warning ?? others);
    // On a phone, the examples and the text box are far below the board.
    if (origin === "paste" || origin === "example")
      byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}
