// The editor with its choice of language, and a draft for each that survives a reload.

import { byId } from "./dom.js";
import { mountEditor } from "./editor.js";
import { forget, onChangeElsewhere, recall, remember } from "./storage.js";
import { say } from "./words.js";

/**
 * @param {string} problem its key
 * @param {(language: string) => void} onLanguage
 * @param {() => void} onEdit
 */
export async function setUpDrafts(problem, onLanguage, onEdit) {
  const menu = byId("language", HTMLSelectElement);
  const rivalNote = byId("rival-draft", HTMLElement);
  /** Also kept here, in case the browser stores nothing. @type {Map<string, string>} */
  const unsaved = new Map();
  /** The stored draft as this tab last saw it. @type {string | null} */
  let seen = null;

  const key = (language = menu.value) => `draft:${problem}:${language}`;
  const rivalKey = () => `rival-${key()}`;
  /** @param {string | null} language */
  const option = (language) => [...menu.options].find(({ value }) => value === language);
  const starter = (language = menu.value) => option(language)?.dataset.starter ?? "";
  /** @param {string} language */
  const draft = (language) =>
    unsaved.get(key(language)) ?? recall(key(language)) ?? starter(language);
  const keepLanguage = () => remember(`language:${problem}`, menu.value);

  function save() {
    const [stored, text] = [recall(key()), editor.text()];
    // Another tab wrote while this one was asleep.
    if (stored !== null && stored !== seen && stored !== text) remember(rivalKey(), stored);
    rivalNote.hidden = recall(rivalKey()) === null;
    unsaved.delete(key());
    if (!remember(key(), text)) {
      unsaved.set(key(), text);
      const note = { textContent: say("draft-not-kept"), hidden: false };
      Object.assign(byId("editor-note", HTMLElement), note);
    }
    seen = recall(key());
    keepLanguage();
    onEdit();
  }

  // The editor takes a while to come, and then opens in a language that was chosen meanwhile.
  menu.addEventListener("change", () => {
    remember("language", menu.value);
    keepLanguage();
  });
  const editor = await mountEditor(save);

  /** @param {string} language */
  function open(language) {
    menu.value = language;
    seen = recall(key());
    editor.open(draft(language), language);
    rivalNote.hidden = recall(rivalKey()) === null;
    onLanguage(language);
    onEdit();
  }

  /**
   * Puts other code in the editor, asking first if that would replace the learner's work.
   * @param {string} language ignored unless the menu offers it
   * @param {string} source
   */
  function load(language, source) {
    if (!option(language)) language = menu.value;
    const untouched = [starter(language), source].includes(draft(language));
    if (!untouched && !confirm(say("replace-code"))) return;
    if (language !== menu.value) open(language);
    editor.replace(source);
    editor.focus();
  }

  menu.addEventListener("change", () => open(menu.value));
  byId("reset", HTMLElement).addEventListener("click", () => load(menu.value, starter()));
  byId("rival-swap", HTMLElement).addEventListener("click", () => {
    const rival = recall(rivalKey());
    if (rival !== null && remember(rivalKey(), editor.text())) editor.replace(rival);
  });
  byId("rival-drop", HTMLElement).addEventListener("click", () => {
    forget(rivalKey());
    rivalNote.hidden = true;
    editor.focus();
  });
  onChangeElsewhere((changed) => changed === key() && open(menu.value));

  const offered = [recall("language"), ...[...menu.options].map(({ value }) => value)];
  const drafted = offered.find((language) => language && recall(key(language)) !== null);
  const first = [recall(`language:${problem}`), drafted ?? null, ...offered].find(option);
  open(first ?? menu.value);
  return { load, keepLanguage, solution: () => ({ language: menu.value, source: editor.text() }) };
}
