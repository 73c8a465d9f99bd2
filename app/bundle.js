// Puts the script, the worker, the styles, the engine and the examples into one page.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const MOST_BYTES = 7_000_000;
const read = (path) => readFileSync(path, "utf8");

/** By the name of the preset: the name and the text of each file. */
function examples() {
  const filesOf = (path) => (statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path]);
  const names = readdirSync("examples").filter((name) => !name.endsWith(".rs"));
  return Object.fromEntries(names.map((name) => [parse(name).name, filesOf(join("examples", name)).map((path) => [parse(path).base, read(path)])]));
}

/** `made` has the source of each module that is imported as `made:NAME`. */
async function bundle(entry, made) {
  const setup = (step) => {
    step.onResolve({ filter: /^made:/ }, ({ path }) => ({ path: path.slice("made:".length), namespace: "made" }));
    step.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({ contents: made[path] }));
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    define: { "import.meta.url": '""' },
    plugins: [{ name: "made", setup }],
  });
  return outputFiles[0].text;
}

const exported = (value) => `export default ${JSON.stringify(value)}`;
// The app searches as the results page does.
const worker = await bundle("app/src/worker/main.ts", { search: read("src/write/page/script/text.js") + "export { folded, searchable };" });
const script = await bundle("app/src/main.tsx", { worker: exported(worker), examples: exported(examples()) });
const engine = gzipSync(readFileSync("app/generated/engine_bg.wasm"), { level: 9 }).toString("base64");
const parts = {
  style: await bundle("app/src/ui/styles.css", {}),
  // In one piece it would hold the page up while it is parsed.
  engine: engine.match(/.{1,200000}/g).map((piece) => `<script type="application/octet-stream">${piece}</script>`).join("\n"),
  script: script.replaceAll("<!--", "\\x3c!--"),
};
const page = read("app/index.html").replace(/\{(style|engine|script)\}/g, (_, name) => parts[name]);
const size = Buffer.byteLength(page);
if (size > MOST_BYTES) throw new Error(`the page has ${size} bytes, and may have ${MOST_BYTES}`);
mkdirSync("app/dist", { recursive: true });
writeFileSync("app/dist/placings.html", page);
console.log(`wrote app/dist/placings.html, ${(size / 1e6).toFixed(1)} MB`);
