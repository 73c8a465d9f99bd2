// The page's side of the worker. The worker holds nothing that it cannot work out again, so it can be stopped at any time.

import { signal } from "@preact/signals";
import source from "made:worker";

import init from "../../generated/engine";
import type { Api, Reply } from "../worker/main";
import { ownFault } from "./types";

interface Call {
  name: keyof Api;
  parts: unknown[];
  resolve: (value: never) => void;
  reject: (faults: unknown) => void;
  hasFailed: boolean;
}

/** What the worker is doing, in words; empty while it rests. */
export const activity = signal("");

const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
/** The first is the one in hand. */
const calls: Call[] = [];
let module: WebAssembly.Module;
let worker: Worker | undefined;

function fromBase64(piece: string): Uint8Array<ArrayBuffer> {
  const text = atob(piece);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** The page has an engine of its own too, just for editing the rules' text, so that the form never waits for a run. */
export async function startEngine(packed: string[]): Promise<void> {
  const unpacked = new Blob(packed.map(fromBase64)).stream().pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  restart();
  await init({ module_or_path: module });
}

function restart(): void {
  worker?.terminate();
  worker = new Worker(address);
  worker.postMessage(module);
  worker.onerror = (event) => {
    event.preventDefault();
    recover();
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ("progress" in data) return void (activity.value = data.progress);
    if ("isDead" in data) return recover();
    const call = calls.shift();
    if ("value" in data) call?.resolve(data.value as never);
    else call?.reject(data.faults);
    sendFirst();
  };
  sendFirst();
}

/** A new worker has all the memory to itself, so what brought the old one down gets one more try. */
function recover(): void {
  if (calls[0]?.hasFailed) {
    const help = "Your work is safe. The table may be damaged, or too large for this browser.";
    calls.shift()?.reject(ownFault("dead", "This could not be worked out.", help));
  } else if (calls[0]) {
    calls[0].hasFailed = true;
  }
  restart();
}

function sendFirst(): void {
  activity.value = calls.length ? activity.peek() || "Working" : "";
  if (calls.length) worker?.postMessage({ name: calls[0].name, parts: calls[0].parts });
}

export function cancel(): void {
  for (const call of calls.splice(0)) call.reject(ownFault("cancelled", "You stopped this before it was finished."));
  restart();
}

export function ask<Name extends keyof Api>(name: Name, ...parts: Parameters<Api[Name]>): Promise<Awaited<ReturnType<Api[Name]>>> {
  return new Promise((resolve, reject) => {
    if (calls.push({ name, parts, resolve, reject, hasFailed: false }) === 1) sendFirst();
  });
}
