// Whatever erases work asks first.

import { signal } from "@preact/signals";

/** `id` names the messages: the question, and that with `-text` and `-yes` after it. */
export const question = signal<{ id: string; answer: (isYes: boolean) => void } | null>(null);

export function confirmed(id: string): Promise<boolean> {
  question.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      question.value = null;
      resolve(isYes);
    };
    question.value = { id, answer };
  });
}
