// What the browser remembers for a person: drafts and choices. Storage may be off or full.

// Learners who share a computer do not share drafts.
const prefix = `doska:${document.body.dataset.person}:`;

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it was kept
 */
export function remember(key, value) {
  try {
    localStorage.setItem(prefix + key, value);
    return true;
  } catch {
    return false;
  }
}

export function forgetPerson() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(prefix)) localStorage.removeItem(key);
  }
}
