// Whatever erases work asks first.

import { signal } from "@preact/signals";

export type Answer = "yes" | "other" | "no";

/** `id` names the messages: the question, and that with `-text`, `-yes` and perhaps `-other` after it. They may use `about`. */
export const question = signal<{ id: string; about: string; answer: (answer: Answer) => void } | null>(null);

export function answered(id: string, about = ""): Promise<Answer> {
  question.value?.answer("no");
  return new Promise((resolve) => {
    const answer = (given: Answer): void => {
      question.value = null;
      resolve(given);
    };
    question.value = { id, about, answer };
  });
}

export const confirmed = async (id: string, about = ""): Promise<boolean> => (await answered(id, about)) === "yes";
