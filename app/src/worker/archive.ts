// Work as one file: a ZIP archive of `work.json` and the files that it names.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { ownFault } from "../engine/types";
import { filesOf, fromSaved, MOST_BYTES, toSaved, type Work } from "../work/work";
import { tell } from "./runs";

export async function pack(work: Work): Promise<Blob> {
  tell("Saving your work");
  const parts: Record<string, Uint8Array> = { "work.json": strToU8(JSON.stringify(toSaved(work), null, 2)) };
  for (const { id, data } of filesOf(work)) parts[`files/${id}`] = new Uint8Array(await data.arrayBuffer());
  return new Blob([zipSync(parts, { level: 1 })]);
}

export async function unpack(file: Blob): Promise<Work> {
  tell("Opening your work");
  try {
    // Besides the tables there may be rules and a background.
    let room = MOST_BYTES + 50e6;
    const parts = unzipSync(new Uint8Array(await file.arrayBuffer()), { filter: ({ originalSize }) => (room -= originalSize) >= 0 });
    const blob = (id: string): Blob | undefined => parts[`files/${id}`] && new Blob([parts[`files/${id}`]]);
    return fromSaved(JSON.parse(strFromU8(parts["work.json"])), blob);
  } catch (thrown) {
    if (!(thrown instanceof Error)) throw thrown;
    throw ownFault("unreadable_file", "This file is damaged, or is not work that placings saved.", "Try another copy of it.");
  }
}
