// What the playgrounds' specs share.

/** The square whose name, the start of its label, is this. */
export const square = (page, name) =>
  page.getByRole("gridcell", { name: new RegExp(`^${name}($|[,;] )`) });

export const answer = (page) => page.getByRole("status");

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** It types, since Firefox tells of no change in a field that a script has filled. */
export async function set(page, label, value) {
  await page.getByLabel(label, { exact: true }).selectText();
  await page.keyboard.type(value);
  await page.keyboard.press("Enter");
}

export const example = (page, name) => page.getByRole("link", { name, exact: true }).click();

export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

export async function paste(page, text) {
  await page.locator("#paste textarea").fill(text);
  await page.locator("#paste button").click();
}
