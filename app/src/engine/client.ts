// The page's side of the worker. The worker holds nothing that it cannot be given again, so it can be stopped at any time.

import { signal } from "@preact/signals";
import source from "made:worker";

import init from "../../generated/engine";
import { language, t } from "../words/words";
import { type KeptFile, MOST_BYTES, type Page } from "../work/work";
import type { Api, Reply, Request } from "../worker/main";
import { ownFault } from "./types";

interface Call {
  name: keyof Api;
  parts: unknown[];
  resolve: (value: never) => void;
  reject: (faults: unknown) => void;
  hasFailed: boolean;
}

/** The id of the message that says what the worker is doing; empty while it rests. */
export const activity = signal("");

/** Each entry leaves a page behind. */
const MOST_SPARE = 2000;

const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
/** The first is the one in hand. */
const calls: Call[] = [];
/** The size of each file that the worker has, by its id. */
const sent = new Map<string, number>();
let module: WebAssembly.Module;
let worker: Worker | undefined;

function fromBase64(piece: string): Uint8Array<ArrayBuffer> {
  const text = atob(piece);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** The page has an engine of its own too, for editing the rules and the tables, so that a control never waits for a run. */
export async function startEngine(packed: string[]): Promise<void> {
  const unpacked = new Blob(packed.map(fromBase64)).stream().pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  restart();
  await init({ module_or_path: module });
}

function restart(): void {
  worker?.terminate();
  sent.clear();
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
  if (calls[0]?.hasFailed) calls.shift()?.reject(ownFault("dead", t("worker-dead"), t("worker-dead-help")));
  else if (calls[0]) calls[0].hasFailed = true;
  restart();
}

/** Takes files' bytes and logs' pages out of a call. WebKit lets no worker read a Blob where the page was opened from the disk. */
function withoutBytes(value: unknown, files: Map<string, Blob | Page>): unknown {
  if (!(value instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((item) => withoutBytes(item, files));
  const { id, data } = value as Partial<KeptFile>;
  if (id && "corrections" in value && files.set(id, value as Page)) return { id };
  if (id && data instanceof Blob) files.set(id, data);
  const kept = Object.entries(value).filter(([, item]) => !(item instanceof Blob));
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutBytes(item, files)]));
}

async function sendFirst(): Promise<void> {
  const [call, own, needed] = [calls.at(0), worker, new Map<string, Blob | Page>()];
  activity.value = call ? activity.peek() || "busy-working" : "";
  if (!call) return;
  const parts = withoutBytes(call.parts, needed) as unknown[];
  const spare = [...sent].filter(([id]) => !needed.has(id));
  const isFull = spare.length > MOST_SPARE || spare.reduce((sum, [, size]) => sum + size, 0) > MOST_BYTES;
  const dropped = isFull ? spare.map(([id]) => id) : [];
  const files: Request["files"] = [];
  try {
    for (const [id, data] of needed)
      if (!sent.has(id))
        files.push([id, data instanceof Blob ? await data.arrayBuffer() : JSON.stringify(data.corrections)]);
  } catch {
    return own === worker ? recover() : undefined;
  }
  // It may have been stopped meanwhile.
  if (own !== worker) return;
  dropped.forEach((id) => sent.delete(id));
  files.forEach(([id, bytes]) => sent.set(id, typeof bytes === "string" ? bytes.length : bytes.byteLength));
  const request: Request = { name: call.name, parts, files, dropped, language: language.peek() };
  own?.postMessage(
    request,
    files.flatMap(([, bytes]) => (typeof bytes === "string" ? [] : bytes)),
  );
}

export function cancel(): void {
  for (const call of calls.splice(0)) call.reject(ownFault("cancelled", t("worker-stopped")));
  restart();
}

export function ask<Name extends keyof Api>(
  name: Name,
  ...parts: Parameters<Api[Name]>
): Promise<ReturnType<Api[Name]>> {
  return new Promise((resolve, reject) => {
    if (calls.push({ name, parts, resolve, reject, hasFailed: false }) === 1) sendFirst();
  });
}
