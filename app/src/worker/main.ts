// The worker: it answers one call at a time.

import { initSync, presets } from "../../generated/engine";
import { asFaults, type Faults, type Preset } from "../engine/types";
import { pack, unpack } from "./archive";
import { explain, rows, values } from "./browse";
import { findRow, peek, peekRows } from "./peek";
import { personalColumns } from "./personal";
import { charts, diff, outcomes, run, tally, write } from "./reports";
import { fittingPresets, roles } from "./roles";

const api = {
  presets: (): Preset[] => JSON.parse(presets()),
  ...{ peek, peekRows, findRow, fittingPresets, roles, run, rows, values, explain, charts, tally, outcomes, diff, personalColumns, write, pack, unpack },
};

export type Api = typeof api;
export type Reply = { value: unknown } | { faults: Faults } | { progress: string } | { isDead: true };

const reply = (message: Reply): void => postMessage(message);

onmessage = async ({ data }: MessageEvent<WebAssembly.Module | { name: keyof Api; parts: unknown[] }>) => {
  if (data instanceof WebAssembly.Module) return void initSync({ module: data });
  const { name, parts } = data as { name: keyof Api; parts: unknown[] };
  try {
    reply({ value: await (api[name] as (...parts: unknown[]) => unknown)(...parts) });
  } catch (thrown) {
    // An error that is not one of ours leaves the engine's memory in doubt.
    reply(thrown instanceof Error ? { isDead: true } : { faults: asFaults(thrown) });
  }
};
