import { useEffect, useMemo, useState } from "preact/hooks";

import { latestOnly } from "../engine/latest";
import { asFaults, type Faults } from "../engine/types";
import { language } from "../words/words";
import { tries } from "../work/run";

export interface Answer<T> {
  value?: T;
  faults?: Faults;
  /** Whether it is for the question as it now stands. Until then the last one stays, so that nothing flickers. */
  isFresh: boolean;
}

/** Asks again whenever `key` changes. */
export function useAnswer<T>(key: string, question: () => Promise<T> | T): Answer<T> {
  const [answer, setAnswer] = useState<{ key?: string; value?: T; faults?: Faults }>({});
  const [start, whole] = [useMemo(latestOnly, []), `${tries.value} ${language.value} ${key}`];
  useEffect(() => {
    start(async () => {
      try {
        setAnswer({ key: whole, value: await question() });
      } catch (thrown) {
        setAnswer({ key: whole, faults: asFaults(thrown) });
      }
    });
  }, [whole]);
  return { ...answer, isFresh: answer.key === whole };
}
