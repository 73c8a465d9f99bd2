// The worker: it answers one call at a time.

import { add_page, drop_page, initSync, presets, set_language } from "../../generated/engine";
import type { Preset } from "../engine/library";
import { asFaults, type Faults } from "../engine/types";
import { pack, unpack } from "./archive";
import * as browse from "./browse";
import * as corrections from "./corrections";
import * as handouts from "./handouts";
import { held } from "./held";
import * as reports from "./reports";
import * as showing from "./showing";
import * as survey from "./survey";

const api = {
  presets: (): Preset[] => JSON.parse(presets()),
  pack,
  unpack,
  ...browse,
  ...corrections,
  ...handouts,
  ...reports,
  ...showing,
  ...survey,
};

export type Api = typeof api;
export type Reply = { value: unknown } | { faults: Faults } | { progress: string } | { isDead: true };

export interface Request {
  name: keyof Api;
  parts: unknown[];
  /** The bytes of each file and the text of each page that the worker lacks, by their ids; and the ids that it can let go. */
  files: [string, ArrayBuffer | string][];
  dropped: string[];
  language: string;
}

const reply = (message: Reply): void => postMessage(message);

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) return void initSync({ module: data });
  const { name, parts, files, dropped, language } = data as Request;
  try {
    dropped.forEach((id) => held.files.delete(id) || drop_page(id));
    for (const [id, content] of files) {
      if (typeof content === "string") add_page(id, content);
      else held.files.set(id, new Uint8Array(content));
    }
    set_language((held.language = language));
    reply({ value: (api[name] as (...parts: unknown[]) => unknown)(...parts) });
  } catch (thrown) {
    // An error that is not one of ours leaves the engine's memory in doubt.
    reply(thrown instanceof Error ? { isDead: true } : { faults: asFaults(thrown) });
  }
};
