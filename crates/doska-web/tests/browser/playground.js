// What the playgrounds' specs share.

/** The square whose name, the start of its label, is this. */
export const square = (page, name) =>
  page.getByRole("gridcell", { name: new RegExp(`^${name}($|[,;] )`) });

export const answer = (page) => page.getByRole("status");

export const example = (page, name) => page.getByRole("link", { name, exact: true }).click();

export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

export async function paste(page, text) {
  await page.locator("#paste textarea").fill(text);
  await page.locator("#paste button").click();
}
