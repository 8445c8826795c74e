// The editor with its choice of language, and a draft for each that survives a reload.

import { byId } from "./dom.js";
import { mountEditor } from "./editor.js";
import { recall, remember } from "./storage.js";
import { say } from "./words.js";

/** @param {string} text */
function note(text) {
  Object.assign(byId("editor-note", HTMLElement), { textContent: text, hidden: false });
}

/**
 * @param {string} problem
 * @param {(language: string) => void} onLanguage
 */
export async function setUpDrafts(problem, onLanguage) {
  const menu = byId("language", HTMLSelectElement);
  /** Also kept here, in case the browser stores nothing. @type {Map<string, string>} */
  const unsaved = new Map();
  const key = () => `draft:${problem}:${menu.value}`;
  const starter = () => menu.selectedOptions[0].dataset.starter ?? "";

  const editor = await mountEditor(() => {
    unsaved.delete(key());
    if (remember(key(), editor.text())) return;
    unsaved.set(key(), editor.text());
    note(
      say("draft-not-kept"),
    );
  });

  /** @param {string | null} language ignored unless the menu offers it */
  function open(language) {
    if ([...menu.options].some(({ value }) => value === language)) menu.value = String(language);
    editor.open(unsaved.get(key()) ?? recall(key()) ?? starter(), menu.value);
    onLanguage(menu.value);
  }

  /**
   * Puts other code in the editor, asking first if that would replace the learner's work.
   * @param {string} language
   * @param {string} source
   */
  function load(language, source) {
    if (language !== menu.value) open(language);
    const question = say("replace-code");
    const untouched = [starter(), source].includes(editor.text());
    if (!untouched && !confirm(question)) return;
    editor.replace(source);
    remember(`language:${problem}`, menu.value);
    editor.focus();
  }

  menu.addEventListener("change", () => {
    remember("language", menu.value);
    remember(`language:${problem}`, menu.value);
    open(menu.value);
  });
  byId("reset", HTMLElement).addEventListener("click", () => load(menu.value, starter()));
  open(recall(`language:${problem}`) ?? recall("language"));
  return { load, solution: () => ({ language: menu.value, source: editor.text() }) };
}
