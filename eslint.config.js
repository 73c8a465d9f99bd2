import { readdirSync, readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

// The files of a page's script share one scope. Each says at its top what it gives the others.
const shared = readdirSync("src/write", { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .flatMap((file) => /^\/\* exported (.*) \*\//.exec(readFileSync(`src/write/${file}`, "utf8"))?.[1].split(", ") ?? []);

export default [
  { ignores: ["target/", "fuzz/", "app/generated/", "app/dist/", "src/write/lookup/noble.min.js"] },
  js.configs.recommended,
  { files: ["*.js", "app/*.js"], languageOptions: { globals: globals.node } },
  { files: ["app/site/*.js"], languageOptions: { globals: globals.serviceworker } },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["app/{src,tests}/**/*.{ts,tsx}"] })),
  {
    files: ["src/**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...Object.fromEntries(shared.map((name) => [name, "readonly"])) },
    },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
];
