// Starts the playground of the page's puzzle. The list of playgrounds has none.

const puzzle = document.getElementById("playground")?.dataset.puzzle;
if (puzzle) await import(`./playground/${puzzle}.js`);

export {};
