// Puts the script, the worker, the styles, the engine and the examples into one page.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { exported, modules, read } from "./made.js";
import { pictures } from "./pictures.js";
import { writeSite } from "./site.js";

const MOST_BYTES = 7_000_000;

/** `made` has further modules like those of `made.js`. */
async function bundle(entry, made) {
  const setup = (step) => {
    step.onResolve({ filter: /^made:/ }, ({ path }) => ({ path: path.slice("made:".length), namespace: "made" }));
    step.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({ contents: { ...modules, ...made }[path]() }));
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    charset: "utf8",
    define: { "import.meta.url": '""' },
    plugins: [{ name: "made", setup }],
  });
  return outputFiles[0].text;
}

const worker = await bundle("app/src/worker/main.ts", {});
const script = await bundle("app/src/main.tsx", {
  worker: () => exported(worker),
  pictures: () => exported(pictures()),
});
const engine = gzipSync(readFileSync("app/generated/engine_bg.wasm"), { level: 9 }).toString("base64");
const parts = {
  style: await bundle("app/src/ui/styles.css", {}),
  // In one piece it would hold the page up while it is parsed.
  engine: engine
    .match(/.{1,200000}/g)
    .map((piece) => `<script type="application/octet-stream">${piece}</script>`)
    .join("\n"),
  script: script.replaceAll("<!--", "\\x3c!--"),
};
const page = read("app/index.html").replace(/\{(style|engine|script)\}/g, (_, name) => parts[name]);
const size = Buffer.byteLength(page);
if (size > MOST_BYTES) throw new Error(`the page has ${size} bytes, and may have ${MOST_BYTES}`);
mkdirSync("app/dist", { recursive: true });
writeFileSync("app/dist/placings.html", page);
writeSite(page, "app/dist/site");
console.log(`wrote app/dist/placings.html, ${(size / 1e6).toFixed(1)} MB, and app/dist/site`);
