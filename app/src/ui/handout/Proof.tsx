// The very file that others will get, to look at and to print.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { ask } from "../../engine/client";
import { t } from "../../words/words";
import { openCount } from "../../work/checks";
import { key, result } from "../../work/run";
import { work } from "../../work/state";
import { jobOf } from "../../work/work";
import { useAnswer } from "../answer";
import { Messages } from "../Messages";

/** A page of more rows would hold the screen up while it is laid out, and so would more sheets of certificates. */
const MOST_ROWS = 3000;
const MOST_SHEETS = 40;

export function Proof({ format, list, isSafe }: { format: string; list?: string; isSafe: boolean }): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const background = format === "html" ? null : work.value.background;
  const isTooLong = format === "html" && (result.value?.rows ?? 0) > MOST_ROWS;
  const last = useRef<{ page: string; sheets: number }>(undefined);
  const { value, faults, isFresh } = useAnswer(`${key.value} ${isSafe} ${isTooLong} ${background?.id}`, async () => {
    if (isSafe)
      last.current = isTooLong
        ? undefined
        : await ask("preview", jobOf(work.peek()), { format, background }, MOST_SHEETS);
    return last.current;
  });
  const [loaded, setLoaded] = useState<string>();
  const [page, isCut] = [value?.page, (value?.sheets ?? 0) > MOST_SHEETS];
  const isReady = isSafe && isFresh && page !== undefined && loaded === page;

  const adapt = (): void => {
    const shown = frame.current?.contentDocument;
    if (!shown) return;
    // Its links would otherwise lead to the app; and a sheet is wider than its frame.
    const zoom = Math.min(
      1,
      (shown.documentElement.clientWidth - 24) / (shown.querySelector<HTMLElement>(".sheet")?.offsetWidth ?? 1),
    );
    const style = `@media screen{main{zoom:${zoom}}#print,.send{display:none}}`;
    shown.head.append(
      Object.assign(shown.createElement("base"), { href: "about:srcdoc" }),
      Object.assign(shown.createElement("style"), { textContent: style }),
    );
    setLoaded(page);
  };
  useEffect(() => {
    const tabs = frame.current?.contentDocument?.querySelectorAll<HTMLElement>("nav a") ?? [];
    const wanted = [...tabs].find((tab) => tab.textContent === list);
    if (wanted && wanted !== tabs[0]) wanted.click();
  }, [loaded, list]);
  const hasNone = faults?.faults[0].code === "bad_option" && !background;
  if (openCount.value) return <p class="soft">{t("proof-waits")}</p>;
  return (
    <section class="column proof" aria-label={t("proof-title")} data-current={isSafe && isFresh}>
      <div class="spread">
        <div class="row">
          <h2>{t("proof-title")}</h2>
          {page && !isReady && <span class="stale">{t("stale")}</span>}
        </div>
        <button disabled={!isReady || isCut} onClick={() => frame.current?.contentWindow?.print()}>
          {t("print")}
        </button>
      </div>
      {hasNone ? (
        <p class="question">{t("certificates-none")}</p>
      ) : (
        <Messages messages={faults?.faults ?? []} look="fault" />
      )}
      {isTooLong && <p class="question">{t("proof-too-long")}</p>}
      {isCut && <p class="question">{t("proof-cut", { most: MOST_SHEETS, count: value?.sheets ?? 0 })}</p>}
      {page && <iframe ref={frame} key={page} class="shown" title={t("proof-title")} onLoad={adapt} srcdoc={page} />}
    </section>
  );
}
