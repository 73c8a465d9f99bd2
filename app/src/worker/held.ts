// What the worker holds between calls.

import { Rules } from "../../generated/engine";
import { asFaults, type Faults } from "../engine/types";
import type { KeptFile } from "../work/work";

export const held = { files: new Map<string, Uint8Array>(), language: "en" };

/** A file comes to the worker without its `data`. */
export const bytesOf = ({ id }: KeptFile): Uint8Array => held.files.get(id) ?? new Uint8Array();

/** `progress` is the id of a message. */
export const tell = (progress: string): void => postMessage({ progress });

/** The last few of something that is in the engine's memory, which has to be given back by hand. */
export class Recent<T extends { free(): void }> {
  private kept = new Map<string, T>();

  constructor(public most: number) {}

  has(key: string): boolean {
    return this.kept.has(key);
  }

  get(key: string, make: () => T): T {
    const value = this.kept.get(key) ?? make();
    this.kept.delete(key);
    this.kept.set(key, value);
    for (const [old, oldValue] of [...this.kept].slice(0, -this.most)) {
      this.kept.delete(old);
      oldValue.free();
    }
    return value;
  }
}

export function withRules<T>(text: string, isForOrganiser: boolean, use: (rules: Rules) => T): T {
  const rules = new Rules(text, isForOrganiser);
  try {
    return use(rules);
  } finally {
    rules.free();
  }
}

/** The library's faults. Anything else that is thrown is no fault of the person's, and goes on up. */
export function faultsOf(thrown: unknown): Faults {
  if (thrown instanceof Error) throw thrown;
  return asFaults(thrown);
}
