// Work as one file, which the library packs and unpacks.

import { Archive } from "../../generated/engine";
import { type KeptFile, MOST_BYTES } from "../work/work";
import { bytesOf, tell } from "./held";

type Bytes = Uint8Array<ArrayBuffer>;

/** Besides the tables there may be pictures. */
const MOST_UNPACKED = MOST_BYTES + 50e6;

export function pack(kept: string, files: KeptFile[]): Bytes {
  tell("busy-saving");
  const archive = new Archive(kept);
  files.forEach((file) => archive.push(bytesOf(file)));
  return archive.pack() as Bytes;
}

export function unpack(file: KeptFile): { kept: string; files: Bytes[] } {
  tell("busy-opening");
  const [archive, files] = [Archive.unpack(bytesOf(file), MOST_UNPACKED), [] as Bytes[]];
  for (let last = archive.pop(); last; last = archive.pop()) files.unshift(last as Bytes);
  const kept = archive.kept();
  archive.free();
  return { kept, files };
}
