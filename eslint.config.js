import { readdirSync, readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

// The files of the results page's script share one scope. Each says at its top what it gives the others.
const script = "src/write/page/script";
const shared = readdirSync(script).flatMap(
  (file) => /^\/\* exported (.*) \*\//.exec(readFileSync(`${script}/${file}`, "utf8"))?.[1].split(", ") ?? [],
);

export default [
  { ignores: ["target/", "fuzz/", "app/generated/", "app/dist/"] },
  js.configs.recommended,
  { files: ["*.js", "app/*.js"], languageOptions: { globals: globals.node } },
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
