// What the specs share. `page` has opened the start-up address of a fresh `server`, and fails its
// test on a script error, a breach of the content security policy or a request to another host.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect };

/** Python takes seconds to load on every page. Without a worker, it neither comes nor fails. */
function silenceWorkers() {
  window.Worker = class {
    postMessage() {}
  };
}

export const test = base.extend({
  serveFlags: [[], { option: true }],
  loadsPython: [false, { option: true }],

  server: async ({ serveFlags }, use) => {
    const server = await new Server().start(...serveFlags);
    await use(server);
    await server.remove();
  },

  baseURL: ({ server }, use) => use(server.origin),

  page: async ({ page, context, server, loadsPython }, use) => {
    if (!loadsPython) await context.addInitScript(silenceWorkers);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
    );
    page.on("request", (request) => {
      const { protocol, port } = new URL(request.url());
      if (protocol !== "data:" && port !== new URL(server.origin).port) faults.push(request.url());
    });
    await page.goto(server.address);
    await use(page);
    expect(faults).toEqual([]);
  },
});

async function seriousViolations(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Checks the page as it stands with axe-core, light and dark, and that it fits a phone. */
export async function expectAccessible(page) {
  const wide = page.viewportSize();
  for (const [colorScheme, size] of [
    ["dark", { width: 360, height: 740 }],
    ["light", wide],
  ]) {
    await page.setViewportSize(size);
    // It is slow, and finds the same in every browser.
    if (base.info().project.name === "chromium") {
      await page.emulateMedia({ colorScheme });
      expect(await seriousViolations(page)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      size.width,
    );
  }
}

/** Replaces what is in the editor. */
export async function write(page, source) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Presses Run or Submit and waits for the verdict. */
export async function press(page, name, verdict) {
  const button = page.getByRole("button", { name, exact: true });
  await button.click();
  await expect(button).toHaveAttribute("aria-disabled", "false");
  expect(await page.getByRole("status").textContent()).toContain(verdict);
}

/**
 * Clicks what opens another page, and waits for all of that page. Until then its buttons have no
 * scripts, and Firefox gives a navigation away from it two ids, which fails `goto` and `reload`.
 */
export async function follow(control) {
  await Promise.all([control.page().waitForEvent("load"), control.click()]);
}

/** Fills in the form that a class begins with. */
export async function join(page, name, code = "") {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your code").fill(code);
  await follow(page.getByRole("button", { name: "Join" }));
}

export async function signOut(page) {
  await page.locator(".account summary").click();
  await follow(page.getByRole("button", { name: "Sign out" }));
  await expect(page).toHaveURL("/join");
}

/** Playwright cannot have Firefox emulate media, grant the clipboard or run code in a worker. */
export function onlyInChromium() {
  base.skip(base.info().project.name !== "chromium");
}
