// Forms as plain objects.

/** @typedef {Record<string, string>} Fields */

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  return /** @type {Fields} */ (Object.fromEntries(new FormData(form)));
}

/**
 * @param {HTMLFormElement} form
 * @param {Fields} fields
 * @param {boolean} [sparesFocus] whether a number with the focus keeps its value
 */
export function fill(form, fields, sparesFocus = false) {
  for (const [name, value] of Object.entries(fields)) {
    const field = form.elements.namedItem(name);
    const inUse = field === document.activeElement && field instanceof HTMLInputElement;
    if (field && !(sparesFocus && inUse && field.type === "number"))
      Object.assign(field, { value });
  }
}

/**
 * Reports each finished change to a field. The browser explains a number that is out of range.
 * @param {HTMLFormElement} form
 * @param {(name: string, value: string) => void} handle
 */
export function onEdited(form, handle) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.reportValidity())
      handle(target.name, target.value);
  });
}
