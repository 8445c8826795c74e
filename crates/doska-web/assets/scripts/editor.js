// The editor: CodeMirror, or the page's plain text box where that cannot be had.

import { byId, tr } from "./dom.js";
import { loadEditorBundle } from "./vendor.js";

/** @typedef {ReturnType<typeof import("../../bundle/editor.js").createEditor>} Editor */

const RUSSIAN_PHRASES = {
  Find: "Найти",
  Replace: "Замена",
  next: "дальше",
  previous: "назад",
  all: "все",
  "match case": "с учётом регистра",
  regexp: "регулярное выражение",
  "by word": "слово целиком",
  replace: "заменить",
  "replace all": "заменить все",
  close: "закрыть",
  "Go to line": "К строке",
  go: "перейти",
  Completions: "Подсказки",
};

/**
 * @param {() => void} onChange
 * @returns {Promise<Editor>}
 */
export async function mountEditor(onChange) {
  const box = byId("source", HTMLTextAreaElement);
  const bundle = await loadEditorBundle();
  if (!bundle) return plainEditor(box, onChange);

  box.remove();
  return bundle.createEditor(byId("editor", HTMLElement), {
    attributes: {
      "aria-label": box.getAttribute("aria-label") ?? "",
      "aria-description": tr(
        "To leave the editor, press Escape and then Tab.",
        "Чтобы выйти из редактора, нажмите Escape, затем Tab.",
      ),
    },
    phrases: document.documentElement.lang === "ru" ? RUSSIAN_PHRASES : {},
    nonce: document.querySelector("script")?.nonce ?? "",
    onChange,
  });
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {() => void} onChange
 * @returns {Editor}
 */
function plainEditor(box, onChange) {
  /** @param {string} text replaces the selection, in a way that Ctrl Z can undo */
  function type(text) {
    box.focus();
    document.execCommand("insertText", false, text);
  }

  let escaped = false;
  box.hidden = false;
  box.addEventListener("input", onChange);
  box.addEventListener("keydown", (event) => {
    const bare = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    if (bare && event.key === "Tab" && !escaped) {
      event.preventDefault();
      type("    ");
    } else if (bare && event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      const line = box.value.slice(0, box.selectionStart).split("\n").at(-1) ?? "";
      type(`\n${line.match(/^\s*/)?.[0]}`);
    }
    escaped = event.key === "Escape";
  });
  return {
    text: () => box.value,
    focus: () => box.focus(),
    open(text) {
      box.value = text;
    },
    replace(text) {
      box.select();
      type(text);
    },
  };
}
