// Writes `noble.min.js`, so that cargo alone can build the look-up's page. With --check, it fails if that is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

import { buildSync } from "esbuild";

const path = "src/write/lookup/noble.min.js";
const contents = `
  import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
  import { pbkdf2 } from "@noble/hashes/pbkdf2.js";
  import { sha256 } from "@noble/hashes/sha2.js";
  globalThis.noble = { chacha20poly1305, pbkdf2, sha256 };`;
const licence = (name) => `@noble/${name}\n\n${readFileSync(`node_modules/@noble/${name}/LICENSE`, "utf8").trim()}`;
const banner = { js: `/*! ${["ciphers", "hashes"].map(licence).join("\n\n")} */` };
const options = { bundle: true, minify: true, write: false, target: "es2020", legalComments: "none", banner };
const { text } = buildSync({ stdin: { contents, resolveDir: "." }, ...options }).outputFiles[0];

if (!argv.includes("--check")) writeFileSync(path, text);
else if (readFileSync(path, "utf8") !== text) throw new Error(`${path} is out of date: run this without --check`);
