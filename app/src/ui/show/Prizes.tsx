// Choosing the prizes to give, and where to start.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { ask } from "../../engine/client";
import { t } from "../../words/words";
import { sessionSignal } from "../../work/session";
import { work } from "../../work/state";
import { jobKey, jobOf } from "../../work/work";
import { useAnswer } from "../answer";
import { Check } from "../controls/basic";
import { type Choice, Pick } from "../controls/Pick";
import { isSafe, Layout, Logo } from "../handout/Layout";
import { Paper } from "../handout/Paper";
import { Messages } from "../Messages";
import { announcerSheet } from "./announcer";
import { type Giving, giving, position, slidesOf } from "./slides";

/** Where the person has differed from what is usual, by the competition and the award. */
const ticked = sessionSignal<Record<string, boolean>>("prizes chosen", {});

export function PrizesTab(): VNode {
  const [{ id }, key, mayStart] = [work.value, jobKey(work.value), isSafe.value];
  const { value, faults, isFresh } = useAnswer(`${key} ${mayStart}`, async () => {
    const job = jobOf(work.peek());
    return mayStart ? { ...(await ask("show", job, [], 0)), all: await ask("ceremonies", job) } : undefined;
  });
  const isChosen = (own: { id: string; isUsual: boolean }): boolean => ticked.value[`${id} ${own.id}`] ?? own.isUsual;
  const latest = useMemo(
    (): Giving | undefined =>
      value && { id, title: value.title, words: value.words, ceremonies: value.all.filter(isChosen) },
    [value, ticked.value],
  );
  const frozen = giving.value?.id === id && position.value.at > 0 ? giving.value : undefined;
  const shown = frozen ?? (isFresh && latest?.ceremonies.length ? latest : undefined);
  const sheet = useMemo(() => shown && announcerSheet(shown), [shown]);
  const start = (at: number): void => {
    if (shown) [giving.value, position.value] = [shown, { at, isOpen: true }];
  };
  const starts = (): Choice[] =>
    slidesOf(shown?.ceremonies ?? []).flatMap(({ sort, about, prize }, at) =>
      sort === "prize" ? [{ label: [...about, prize?.title].join(" · "), act: () => start(at) }] : [],
    );
  const reset = (): void => void (position.value = { at: 0, isOpen: false });
  const isBehind = frozen && isFresh && JSON.stringify(latest?.ceremonies) !== JSON.stringify(frozen.ceremonies);
  const beside = <Paper title={t("prizes-sheet")} page={sheet} isCurrent={Boolean(frozen) || isFresh} />;
  return (
    <Layout beside={beside}>
      <fieldset>
        <legend>{t("prizes-title")}</legend>
        <Messages messages={faults?.faults ?? []} look="fault" />
        {!mayStart && <p class="soft">{t("proof-waits")}</p>}
        {value?.all.length === 0 && <p class="question">{t("prizes-none")}</p>}
        {value?.all.map((own) => (
          <Check
            key={own.id}
            checked={isChosen(own)}
            onChange={(isOn) => ((ticked.value = { ...ticked.value, [`${id} ${own.id}`]: isOn }), reset())}
          >
            <bdi>{own.name}</bdi>{" "}
            <small>
              {t("prizes-count", {
                count: own.groups.flatMap(({ prizes }) => prizes.flatMap(({ winners }) => winners)).length,
              })}
            </small>
          </Check>
        ))}
        {isBehind && <p class="notice">{t("prizes-frozen")}</p>}
        <div class="row">
          <button class="primary" disabled={!shown} onClick={() => start(frozen ? position.value.at : 0)}>
            {t(frozen ? "prizes-go-on" : "prizes-start")}
          </button>
          {shown && (
            <Pick label={t("prizes-start-at")} look="button" choices={starts}>
              {t("prizes-start-at")}
            </Pick>
          )}
          {frozen && <button onClick={reset}>{t(isBehind ? "prizes-use-latest" : "prizes-reset")}</button>}
        </div>
        <p class="soft">{t("prizes-keys")}</p>
        <Logo />
      </fieldset>
    </Layout>
  );
}
