// What one window keeps over a reload, and no longer.

import { effect, type Signal, signal } from "@preact/signals";

export function sessionSignal<T>(name: string, usual: T): Signal<T> {
  const [key, own] = [`placings ${name}`, signal(usual)];
  try {
    own.value = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? usual;
  } catch {
    // Without a store it starts afresh.
  }
  effect(() => {
    const text = JSON.stringify(own.value);
    try {
      sessionStorage.setItem(key, text);
    } catch {
      // Only a reload would miss it.
    }
  });
  return own;
}
