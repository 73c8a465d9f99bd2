// A list as pictures and as text, to send to a chat.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import { t } from "../../words/words";
import { logoImage } from "../../work/logo";
import { isCurrent, result } from "../../work/run";
import { sessionSignal } from "../../work/session";
import { work } from "../../work/state";
import { type Answer, useAnswer } from "../answer";
import { download } from "../controls/basic";
import { type Choice, Pick } from "../controls/Pick";
import { isSafe, Layout, Logo } from "../handout/Layout";
import { Messages } from "../Messages";
import { shownDate } from "../shown";
import { fileName } from "../WorkMenu";
import { drawn } from "./drawing";
import { asText, cutNote, inPages, topOf } from "./sharing";

/** Twenty pictures are more than anyone sends. */
const MOST_LINES = 500;
const MOST_READ = 20_000;
const COUNTS = [3, 5, 10, 20, MOST_LINES];

/** It outlasts a visit to another screen, or whoever meant to send the first three would send everybody. */
const wanted = sessionSignal("picture", { chosen: "", most: MOST_LINES });

interface Made {
  text: string;
  pictures: { url: string; file: File }[];
}

export function useListNames(): string[] {
  const shown = result.value;
  return useAnswer(shown?.key ?? "", () => (shown ? ask("listNames", shown.job) : [])).value ?? [];
}

function useMade(list: string | undefined, most: number, isWanted: boolean): Answer<Made | undefined> {
  const [shown, { date, logo }] = [result.value, work.value];
  return useAnswer(JSON.stringify([shown?.key, list, most, isWanted, date, logo?.id]), async () => {
    if (!shown || !isWanted || !list) return undefined;
    const [show, image] = [await ask("show", shown.job, [list], MOST_READ), await logoImage()];
    const [own] = show.lists;
    const [lines, day] = [
      topOf(own.lines, most).slice(0, MOST_LINES),
      shownDate(date, show.words.language.replace(/^en$/, "en-GB")),
    ];
    const pictures = inPages(lines).map((page, at, all) => {
      const foot = [cutNote(show, own, lines), all.length > 1 && `${at + 1} / ${all.length}`]
        .filter(Boolean)
        .join(" · ");
      const about = [own.name, day].filter((text) => text !== show.title).join(" · ");
      const url = drawn({ show, lines: page, about, foot, logo: image }).toDataURL();
      const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (letter) => letter.charCodeAt(0));
      return {
        url,
        file: new File([bytes], `${fileName()}${all.length > 1 ? ` ${at + 1}` : ""}.png`, { type: "image/png" }),
      };
    });
    return { text: asText(show, lines, day), pictures };
  });
}

/** Pressing and holding a picture works where nothing else does, as inside WeChat. */
function Pictures({ answer, onCopy }: { answer: Answer<Made | undefined>; onCopy?: (file: File) => void }): VNode {
  return (
    <section class="column pictures" aria-label={t("proof-title")} aria-busy={!answer.isFresh}>
      <h2>{t("proof-title")}</h2>
      <Messages messages={answer.faults?.faults ?? []} look="fault" />
      {answer.value?.pictures.map(({ url, file }) => (
        <div key={file.name} class="column tight">
          <img src={url} alt={file.name} />
          {onCopy && "ClipboardItem" in window && <button onClick={() => onCopy(file)}>{t("picture-copy")}</button>}
        </div>
      ))}
    </section>
  );
}

export const ListPicture = ({ list, most, isSafe }: { list?: string; most: number; isSafe: boolean }): VNode => (
  <Pictures answer={useMade(list, most, isSafe)} />
);

export function PictureTab(): VNode {
  const [names, { chosen, most }] = [useListNames(), wanted.value];
  const want = (part: Partial<typeof wanted.value>): void => void (wanted.value = { ...wanted.value, ...part });
  const [said, setSaid] = useState("");
  const list = names.includes(chosen) ? chosen : names[0];
  const answer = useMade(list, most, isSafe.value);
  const { text = "", pictures = [] } = answer.value ?? {};
  const files = pictures.map(({ file }) => file);
  const countName = (count: number): string => (count === MOST_LINES ? t("picture-all") : t("picture-top", { count }));
  const counts = (): Choice[] =>
    COUNTS.map((count) => ({ label: countName(count), isChosen: count === most, act: () => want({ most: count }) }));
  const lists = (): Choice[] =>
    names.map((name) => ({ label: name, isChosen: name === list, act: () => want({ chosen: name }) }));
  const copy = async (write: () => Promise<void>): Promise<void> => {
    try {
      await write();
      setSaid(t("picture-copied"));
    } catch {
      setSaid(t("picture-not-copied"));
    }
  };
  // A browser drops downloads that come too close together.
  const save = (): void => files.forEach((file, at) => setTimeout(() => download(file, file.name), at * 250));
  const copyPicture = (file: File): unknown =>
    copy(() => navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]));
  return (
    <Layout beside={<Pictures answer={answer} onCopy={copyPicture} />}>
      <fieldset disabled={!isSafe.value || !isCurrent.value}>
        <legend>{t("picture-title")}</legend>
        {!isSafe.value && <p class="soft">{t("proof-waits")}</p>}
        <div class="row">
          {names.length > 1 && (
            <Pick label={t("save-which-list")} look="button" choices={lists}>
              {list}
            </Pick>
          )}
          <Pick label={t("picture-how-many")} look="button" choices={counts}>
            {countName(most)}
          </Pick>
        </div>
        <div class="row">
          {files.length > 0 && navigator.canShare?.({ files }) && (
            <button
              class="primary"
              disabled={!answer.isFresh}
              onClick={() => navigator.share({ files }).catch(() => undefined)}
            >
              {t("picture-share")}
            </button>
          )}
          <button disabled={!answer.isFresh} onClick={save}>
            {t("picture-save", { count: files.length || 1 })}
          </button>
          <button disabled={!answer.isFresh} onClick={() => copy(() => navigator.clipboard.writeText(text))}>
            {t("picture-copy-text")}
          </button>
        </div>
        <p class="soft" role="status">
          {said}
        </p>
        <textarea
          readOnly
          rows={6}
          dir="auto"
          aria-label={t("picture-text")}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Logo />
      </fieldset>
    </Layout>
  );
}
