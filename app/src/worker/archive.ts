// Work as one file: a ZIP archive of `work.json` and the files that it names.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { type KeptFile, MOST_BYTES } from "../work/work";
import { bytesOf, tell } from "./held";

type Bytes = Uint8Array<ArrayBuffer>;

/** Besides the tables there may be rules and a background. */
const MOST_UNPACKED = MOST_BYTES + 50e6;

export function pack(json: string, files: KeptFile[]): Bytes {
  tell("busy-saving");
  const parts = Object.fromEntries(files.map((file) => [`files/${file.id}`, bytesOf(file)]));
  return zipSync({ "work.json": strToU8(json), ...parts }, { level: 1 });
}

/** Nothing for a file that is no such archive. */
export function unpack(file: KeptFile): { json: string; files: Record<string, Bytes> } | undefined {
  tell("busy-opening");
  try {
    let room = MOST_UNPACKED;
    const parts = unzipSync(bytesOf(file), { filter: ({ originalSize }) => (room -= originalSize) >= 0 });
    const files = Object.entries(parts).map(([name, bytes]) => [name.replace("files/", ""), bytes]);
    return { json: strFromU8(parts["work.json"]), files: Object.fromEntries(files) };
  } catch {
    return undefined;
  }
}
