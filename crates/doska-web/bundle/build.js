// Bundles the editor and copies Pyodide, gzipped, into the folder named on the command line.
// Run from the folder that holds package.json, after `npm ci`.

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

// The same list, in the same order, as in build/bundle.rs.
const INPUTS = ["package.json", "package-lock.json", "bundle/build.js", "bundle/editor.js"];
const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

const target = process.argv[2];
if (!target) throw new Error("usage: node bundle/build.js FOLDER");

/**
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function emit(name, contents) {
  const file = path.join(target, "vendor", `${name}.gz`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, gzipSync(contents, { level: 5 }));
}

/** @param {string} folder a package in node_modules */
function notice(folder) {
  const { name, version, license, homepage } = JSON.parse(
    fs.readFileSync(path.join(folder, "package.json"), "utf8"),
  );
  const file = path.join(folder, "LICENSE");
  const text = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : `Source: ${homepage}\n`;
  return `${name} ${version} (${license})\n\n${text}`;
}

for (const stale of ["inputs.txt", "vendor"]) {
  fs.rmSync(path.join(target, stale), { recursive: true, force: true });
}

const editor = buildSync({
  entryPoints: ["bundle/editor.js"],
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
  write: false,
});
emit("editor.js", editor.outputFiles[0].contents);
for (const name of PYODIDE) {
  emit(`pyodide/${name}`, fs.readFileSync(`node_modules/pyodide/${name}`));
}

const packages = Object.keys(editor.metafile.inputs).flatMap(
  (file) => file.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
emit("licenses.txt", [...new Set(["node_modules/pyodide", ...packages])].map(notice).join("\n\n"));

// Written last: it says that the bundle is whole.
const inputs = Buffer.concat(INPUTS.map((input) => fs.readFileSync(input)));
fs.writeFileSync(path.join(target, "inputs.txt"), inputs);
