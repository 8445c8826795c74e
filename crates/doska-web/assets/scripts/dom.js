// Small helpers that every script uses.

/**
 * The element with this id, which the server's markup must hold.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/**
 * Handles clicks on whatever matches `selector`, now or later.
 * @param {string} selector
 * @param {(target: HTMLElement) => void} handle
 */
export function onClick(selector, handle) {
  document.addEventListener("click", ({ target }) => {
    const match = target instanceof Element && target.closest(selector);
    if (match instanceof HTMLElement) handle(match);
  });
}

/**
 * Shows markup from our server, which has escaped everybody's text in it.
 * @param {Element} element
 * @param {string} html
 */
export function setMarkup(element, html) {
  element.innerHTML = html;
  localiseTimes(element);
}

/**
 * Rewrites the server's UTC times in the reader's own zone.
 * @param {ParentNode} root
 */
export function localiseTimes(root) {
  const { lang } = document.documentElement;
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    time.textContent = date.toLocaleString(lang, {
      year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "numeric",
      hourCycle: "h23",
    });
  }
}

/** Whether this page was opened by a reload, or by Back or Forward. */
export function isReturn() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type !== "navigate";
}
