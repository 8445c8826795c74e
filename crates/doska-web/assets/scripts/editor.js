// The editor: CodeMirror, or the page's plain text box where that cannot be had.

import { byId } from "./dom.js";
import { loadEditorBundle } from "./vendor.js";
import { say } from "./words.js";

/** @typedef {ReturnType<typeof import("../../bundle/editor.js").createEditor>} Editor */

/** CodeMirror knows its phrases by their English words. */
const PHRASES = {
  Find: say("editor-find"),
  Replace: say("editor-replacement"),
  next: say("editor-next"),
  previous: say("editor-previous"),
  all: say("editor-all"),
  "match case": say("editor-match-case"),
  regexp: say("editor-regexp"),
  "by word": say("editor-by-word"),
  replace: say("editor-replace"),
  "replace all": say("editor-replace-all"),
  close: say("editor-close"),
  "Go to line": say("editor-go-to-line"),
  go: say("editor-go"),
  Completions: say("editor-completions"),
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
      "aria-description": say("leave-editor"),
    },
    phrases: PHRASES,
    nonce: byId("words", HTMLScriptElement).nonce ?? "",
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
