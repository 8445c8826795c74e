// The third-party bundle, which a build without npm does not have.

const EDITOR = "/assets/vendor/editor.js";

export const hasBundle = "bundle" in document.body.dataset;

/** @returns {Promise<typeof import("../../bundle/editor.js") | null>} */
export async function loadEditorBundle() {
  return hasBundle ? import(EDITOR).catch(() => null) : null;
}
