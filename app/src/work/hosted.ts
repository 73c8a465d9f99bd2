// The hosted copy: keeping it on the device, and taking a new version when the person chooses to.

import { signal } from "@preact/signals";

import { isKept } from "./storage";

const LOOK_EVERY_MS = 3_600_000;

export const isOnDevice = signal(false);
/** A new version that has been fetched whole. */
export const update = signal<ServiceWorker | null>(null);

export async function keepOnDevice(): Promise<void> {
  // The single file has no manifest, and plain http has no service workers.
  if (!document.querySelector("link[rel=manifest]") || !navigator.serviceWorker) return;
  const own = await navigator.serviceWorker.register("worker.js").catch(() => undefined);
  if (!own) return;
  const look = (): void => {
    [isOnDevice.value, update.value] = [own.active !== null, own.active && own.waiting];
    for (const worker of [own.installing, own.waiting]) worker?.addEventListener("statechange", look);
  };
  own.addEventListener("updatefound", look);
  look();
  // An app on a home screen may go for weeks without a reload.
  setInterval(() => own.update().catch(() => undefined), LOOK_EVERY_MS);
}

/** Only this window loads again, and only once its work is in the store. */
export async function takeUpdate(): Promise<void> {
  if (!(await isKept())) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  update.value?.postMessage("take over");
}
