// The only script that is bundled: CodeMirror, set up for the page. Colours are in styles/code.css.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completionKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import {
  LanguageSupport,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { csharp, kotlin } from "@codemirror/legacy-modes/mode/clike";
import { go } from "@codemirror/legacy-modes/mode/go";
import { javascript, typescript } from "@codemirror/legacy-modes/mode/javascript";
import { pascal } from "@codemirror/legacy-modes/mode/pascal";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";

/** @type {Record<string, typeof python | undefined>} */
const LANGUAGES = { python, cpp, c: cpp, java, rust };
for (const [id, mode] of Object.entries({ javascript, typescript, go, kotlin, csharp, pascal })) {
  LANGUAGES[id] = () => new LanguageSupport(StreamLanguage.define(mode));
}

// Enter must always mean a new line, so it is Tab that takes a suggestion.
const completionKeys = [
  ...completionKeymap.filter(({ key }) => key !== "Enter"),
  { key: "Tab", run: acceptCompletion },
];

// Left to type over a selection itself, Chrome adds an inline style, which the policy forbids.
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    const { from, to } = state.selection.main;
    if (inputType !== "insertText" || !data || from === to) return false;
    const insert = () =>
      state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    const handlers = state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});

const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.processingInstruction, tags.meta], class: "code-keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "code-number" },
  { tag: [tags.string, tags.character], class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.typeName, tags.className], class: "code-type" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName],
    class: "code-function",
  },
  { tag: tags.function(tags.definition(tags.variableName)), class: "code-function" },
]);

/**
 * @param {HTMLElement} parent
 * @param {object} options
 * @param {Record<string, string>} options.attributes of the editable element
 * @param {Record<string, string>} options.phrases translations of CodeMirror's own words
 * @param {string} options.nonce lets CodeMirror's style sheet past the content security policy
 * @param {() => void} options.onChange
 */
export function createEditor(parent, { attributes, phrases, nonce, onChange }) {
  const common = [
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightActiveLine(),
    highlightSpecialChars(),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    history(),
    drawSelection(),
    indentOnInput(),
    indentUnit.of("    "),
    bracketMatching(),
    closeBrackets(),
    typeOverSelection,
    autocompletion({ defaultKeymap: false, icons: false }),
    syntaxHighlighting(highlighter),
    keymap.of([
      ...completionKeys,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorState.phrases.of(phrases),
    EditorView.cspNonce.of(nonce),
    EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  const view = new EditorView({ parent, extensions: common });
  return {
    text: () => view.state.doc.toString(),
    focus: () => view.focus(),
    /** @type {(text: string, language: string) => void} */
    open(text, language) {
      const extensions = [common, LANGUAGES[language]?.() ?? []];
      view.setState(EditorState.create({ doc: text, extensions }));
    },
    /** @type {(text: string) => void} */
    replace(text) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    },
  };
}

/**
 * Colours the text of an element.
 * @param {Element} element
 * @param {string} language
 */
export function highlight(element, language) {
  const parser = LANGUAGES[language]?.().language.parser;
  if (!parser) return;
  const code = element.textContent ?? "";
  const pieces = document.createDocumentFragment();
  highlightCode(
    code,
    parser.parse(code),
    highlighter,
    (text, className) => {
      const span = Object.assign(document.createElement("span"), { className, textContent: text });
      pieces.append(className ? span : text);
    },
    () => pieces.append("\n"),
  );
  element.replaceChildren(pieces);
}
