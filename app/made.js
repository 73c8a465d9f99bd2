// The modules that the app imports as `made:NAME`. Each function gives the source of one.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";

import { Marked } from "marked";

export const read = (path) => readFileSync(path, "utf8");
export const exported = (value) => `export default ${JSON.stringify(value)}`;

const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));

/** By the name of the preset: the name and the text of each file. */
export function examples() {
  const filesOf = (path) => (statSync(path).isDirectory() ? inside(path) : [path]);
  const named = (path) => [parse(path).name, filesOf(path).map((file) => [parse(file).base, read(file)])];
  return Object.fromEntries(
    inside("examples")
      .filter((path) => !path.endsWith(".rs"))
      .map(named),
  );
}

function words() {
  const ofLanguage = (folder) => [parse(folder).name, inside(join(folder, "app")).map(read).join("\n")];
  return Object.fromEntries(
    inside("locales")
      .filter((folder) => readdirSync(folder).includes("app"))
      .map(ofLanguage),
  );
}

/** By language and file: the guide for organisers, as HTML. The app is in sight, so it needs no pictures of itself. */
function guides() {
  const markdown = new Marked({ renderer: { image: () => "" } });
  // A line that ends in Chinese goes on with no space.
  const page = (path) => [parse(path).base, markdown.parse(read(path).replace(/。\n(?=[^\n\d-])/g, "。"))];
  const pages = (folder) =>
    Object.fromEntries(
      inside(folder)
        .filter((path) => path.endsWith(".md"))
        .map(page),
    );
  const folders = inside("docs/guide").filter((path) => statSync(path).isDirectory());
  return Object.fromEntries(folders.map((folder) => [parse(folder).name, pages(folder)]));
}

export const modules = {
  guides: () => exported(guides()),
  examples: () => exported(examples()),
  words: () => exported(words()),
  // The app searches as the results page does.
  search: () => read("src/write/page/script/text.js") + "export { folded, searchable };",
  // And it shows the board of the live page.
  hues: () => read("src/write/show/hues.js") + "export { huesOf };",
  board: () =>
    ["page/script/elements.js", "show/hues.js", "show/board.js"].map((file) => read(`src/write/${file}`)).join("") +
    "export { Board };",
};
