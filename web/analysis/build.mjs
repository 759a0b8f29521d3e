// Usage: node build.mjs OUTPUT.html
// Makes the analysis board from the viewer's page, with the npm package inside it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { Game } from "fourfold";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const textOf = (name) => readFileSync(pathOf(name), "utf8");

let page = textOf("../page.html");

function replace(mark, text) {
  if (!page.includes(mark)) {
    throw new Error(`page.html has no ${mark}`);
  }
  page = page.replace(mark, () => text);
}

// Every drawing of the library has the same <defs>: its shapes and its colours.
const [shapes] = /<defs>.*<\/defs>/s.exec(new Game().svg());
replace("</body>", `<svg width="0" height="0" style="position:absolute" aria-hidden="true">${shapes}</svg>\n</body>`);

// Each part goes where page.html has the comment that it begins with.
for (const [, mark, part] of textOf("parts.html").matchAll(/(<!-- \w+ -->)\n(.*?)(?=<!--|$)/gs)) {
  replace(mark, part);
}

const { outputFiles: [script] } = buildSync({
  entryPoints: [pathOf("main.js")],
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  tsconfigRaw: {}, // That file would lead to the package's source, and not to what is built.
  write: false,
});
replace("script-src 'unsafe-inline'", "script-src 'unsafe-inline' 'wasm-unsafe-eval'");
replace('<link rel="stylesheet" href="page.css">', `<style>\n${textOf("../page.css")}${textOf("analysis.css")}</style>`);
replace(' src="main.js">', `>\n${script.text}`);

mkdirSync(dirname(process.argv[2]), { recursive: true });
writeFileSync(process.argv[2], page);
