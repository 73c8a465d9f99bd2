// A prize-giving as what is on the screen after each press.

import type { Ceremony, Line, Prize, ShowWords } from "../../engine/library";
import { sessionSignal } from "../../work/session";

const MOST_NAMES = 8;
const PODIUM_STEPS = 3;
/** A step with more names than this would not fit. */
const MOST_ON_STEP = 4;

/** It does not change once it has begun, whatever is corrected. */
export interface Giving {
  /** That of the competition. */
  id: string;
  title: string;
  words: ShowWords;
  ceremonies: Ceremony[];
}

export interface Slide {
  sort: "title" | "prize" | "names" | "podium" | "end";
  /** The award and the group. */
  about: string[];
  prize?: Prize;
  names: Line[];
  podium: Prize[];
}

export const giving = sessionSignal<Giving | null>("prize-giving", null);
export const position = sessionSignal("prize-giving position", { at: 0, isOpen: false });

export function slidesOf(ceremonies: Ceremony[]): Slide[] {
  const slide = (sort: Slide["sort"], more: Partial<Slide> = {}): Slide => ({
    sort,
    about: [],
    names: [],
    podium: [],
    ...more,
  });
  const all = ceremonies.flatMap(({ name, groups }) =>
    groups.flatMap(({ title, prizes }) => {
      const about = [ceremonies.length > 1 ? name : "", title].filter(Boolean);
      const given = prizes.toReversed().flatMap((prize) => {
        const size = Math.ceil(prize.winners.length / Math.ceil(prize.winners.length / MOST_NAMES));
        const starts = [...prize.winners.keys()].filter((at) => at % size === 0);
        const names = starts.map((at) => slide("names", { about, prize, names: prize.winners.slice(at, at + size) }));
        return [slide("prize", { about, prize }), ...names];
      });
      const podium = prizes.slice(0, PODIUM_STEPS);
      const hasPodium = podium.length > 1 && podium.every(({ winners }) => winners.length <= MOST_ON_STEP);
      return [...given, ...(hasPodium ? [slide("podium", { about, podium })] : [])];
    }),
  );
  return [slide("title"), ...all, slide("end")];
}

/** Whether those of one prize are level, and not just several who earned it. */
export const isShared = ({ winners }: Prize): boolean =>
  winners.length > 1 && winners.every(({ place }) => place !== "" && place === winners[0].place);
