// Makes the folder for a static host: the same page, with what lets it be installed and opened with no network.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const LINKS = `<link rel="manifest" href="manifest.webmanifest">\n<link rel="apple-touch-icon" href="icon-192.png">\n`;

const hashOf = (bytes) => createHash("sha256").update(bytes).digest("base64");

/** The page may load its own files, and still connect to nothing. */
export function writeSite(page, folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync("app/site", folder, { recursive: true });
  const policy = "img-src data: 'self'; worker-src blob: 'self'; manifest-src 'self';";
  const hosted = page.replace("img-src data:; worker-src blob:;", policy).replace("<title>", `${LINKS}<title>`);
  writeFileSync(`${folder}/index.html`, hosted);
  const names = readdirSync(folder).filter((name) => name !== "worker.js");
  const files = names.map((name) => [
    name === "index.html" ? "./" : name,
    `sha256-${hashOf(readFileSync(`${folder}/${name}`))}`,
  ]);
  const contents = JSON.stringify(JSON.stringify([hashOf(JSON.stringify(files)), files]));
  writeFileSync(`${folder}/worker.js`, readFileSync("app/site/worker.js", "utf8").replace('"{contents}"', contents));
}
