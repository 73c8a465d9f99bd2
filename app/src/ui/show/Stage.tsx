// The prize-giving on the screen.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

import type { Line, Prize } from "../../engine/library";
import { t } from "../../words/words";
import { board, staged } from "../../work/board";
import { logoUrl } from "../../work/logo";
import { work } from "../../work/state";
import { useAnswer } from "../answer";
import { useModal } from "../controls/Dialog";
import { widthOf } from "../shown";
import { type Giving, giving, isShared, position, type Slide, slidesOf } from "./slides";

const STEPS: Record<string, number> = {
  ...{ " ": 1, Enter: 1, PageDown: 1, ArrowRight: 1, ArrowDown: 1 },
  ...{ PageUp: -1, ArrowLeft: -1, ArrowUp: -1, Backspace: -1 },
};

/** The styles choose the size of type from how many there are, and how long the longest is. */
function Names({ lines }: { lines: Line[] }): VNode {
  const columns = lines.length > 4 ? 2 : 1;
  const longest = Math.max(...lines.map(({ name }) => widthOf(name)));
  return (
    <ul
      style={{ "--columns": columns, "--rows": Math.ceil(lines.length / columns), "--longest": Math.min(longest, 48) }}
    >
      {lines.map(({ name, team, result }, at) => (
        <li key={at}>
          <bdi>{name}</bdi>
          <small>{[team, result].map((text, at) => text && <bdi key={at}>{text}</bdi>)}</small>
        </li>
      ))}
    </ul>
  );
}

function Podium({ prizes }: { prizes: Prize[] }): VNode {
  return (
    <div class="podium">
      {prizes.map(({ title, step, winners }, at) => (
        <div key={at} data-at={at} data-step={Math.min(step, 3)}>
          <Names lines={winners} />
          <p>{title}</p>
        </div>
      ))}
    </div>
  );
}

/** All that the screen has at one moment. */
export interface Scene extends Pick<Giving, "title" | "words"> {
  slide: Slide;
  at: number;
  count: number;
  logo?: string | null;
}

interface Props {
  scene: Scene;
  /** Otherwise another window is the one that the room sees, or this one has the full screen already. */
  fillsScreen: boolean;
  move: (step: number) => void;
  stop?: () => void;
}

export function SceneOnStage({ scene, fillsScreen, move, stop }: Props): VNode {
  const [dialog, { title, words, slide, at, count, logo }] = [useModal(), scene];
  const { sort, about, prize, names, podium } = slide;
  useLayoutEffect(() => {
    const screen = dialog.current?.firstElementChild as HTMLElement;
    screen.focus();
    if (fillsScreen) screen.requestFullscreen?.().catch(() => undefined);
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    // A clicker also sends F5, to start a slide show.
    if (event.key === "F5") event.preventDefault();
    if (!STEPS[event.key] || (event.target instanceof HTMLButtonElement && /^( |Enter)$/.test(event.key))) return;
    event.preventDefault();
    // A key that is held down would give a name away.
    if (!event.repeat) move(STEPS[event.key]);
  };
  const only = (act: () => void) => (event: Event) => (event.stopPropagation(), act());
  return (
    <dialog
      ref={dialog}
      class="stage"
      lang={words.language}
      dir={words.direction === "rtl" ? "rtl" : "ltr"}
      aria-label={words.prizeGiving}
      onClose={stop}
      onCancel={(event) => stop || event.preventDefault()}
    >
      <div
        tabIndex={-1}
        data-sort={sort}
        style={{ fontFamily: words.fonts }}
        onKeyDown={onKeyDown}
        onClick={() => move(1)}
      >
        <div class="above" aria-live="polite" translate={false}>
          {logo && !prize && sort !== "podium" && <img src={logo} alt="" />}
          <p>
            {about.length
              ? about.map((text) => <bdi key={text}>{text}</bdi>)
              : sort === "end" || <bdi>{sort === "title" ? words.prizeGiving : title}</bdi>}
          </p>
          {sort !== "podium" && (
            <h1 dir="auto">
              {prize ? prize.title : sort === "title" ? title : words.end}{" "}
              {sort === "names" && prize && isShared(prize) && <small>{words.shared}</small>}
            </h1>
          )}
          {sort === "names" && <Names key={at} lines={names} />}
          {sort === "podium" && <Podium prizes={podium} />}
        </div>
        <div class="below" translate={false}>
          <button
            aria-label={t("prizes-back")}
            disabled={!at}
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={only(() => move(-1))}
          >
            ‹
          </button>
          <span dir="ltr">
            {at + 1} / {count}
          </span>
          {stop && <button onClick={only(stop)}>{words.close}</button>}
        </div>
      </div>
    </dialog>
  );
}

function Open({ title, words, ceremonies }: Giving): VNode {
  const slides = useMemo(() => slidesOf(ceremonies), [ceremonies]);
  const { value: logo } = useAnswer(work.value.logo?.id ?? "", logoUrl);
  const at = Math.min(position.value.at, slides.length - 1);
  const scene = { title, words, slide: slides[at], at, count: slides.length, logo };
  const move = (step: number): void =>
    void (position.value = { at: Math.max(0, Math.min(slides.length - 1, position.peek().at + step)), isOpen: true });
  useLayoutEffect(() => void (staged.value = { scene, move }), [slides, at, logo]);
  useLayoutEffect(() => () => void (staged.value = null), []);
  const stop = (): void => void (position.value = { at, isOpen: false });
  return <SceneOnStage {...{ scene, move, stop }} fillsScreen={board.value.place !== "window"} />;
}

export function Stage(): VNode | null {
  return giving.value?.id === work.value.id && position.value.isOpen ? <Open {...giving.value} /> : null;
}
