// The private look-up: its page, and the cards with its codes.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import { t } from "../../words/words";
import { confirmed } from "../../work/confirm";
import { kept } from "../../work/intake";
import { correctionsOf } from "../../work/log";
import { key } from "../../work/run";
import { attempt, keepLookup, work } from "../../work/state";
import { jobOf } from "../../work/work";
import type { Edition } from "../../worker/showing";
import { useAnswer } from "../answer";
import { Check, download, FileButton, Tabs } from "../controls/basic";
import { Box } from "../controls/Box";
import { type Choice, Pick } from "../controls/Pick";
import { Messages } from "../Messages";
import { fileName } from "../WorkMenu";
import { isSafe, Layout, Logo } from "./Layout";
import { Paper } from "./Paper";

/** More would hold the screen up. */
const MOST_SHOWN_CARDS = 600;

/** Whoever gets a code here keeps it from now on. */
async function edition(mostCards: number): Promise<Edition> {
  const now = work.peek();
  const changes = now.sources.flatMap(correctionsOf).filter(({ old }) => /\p{L}/u.test(old));
  const made = await ask(
    "lookup",
    jobOf(now),
    now.lookup,
    now.logo,
    JSON.stringify(changes.map((own) => [own.old, own.new])),
    mostCards,
  );
  const isSame = work.peek().id === now.id && work.peek().lookup.codes === now.lookup.codes;
  if (isSame && made.codes !== now.lookup.codes) keepLookup({ codes: made.codes });
  return made;
}

export function LookupTab(): VNode {
  const { lookup, logo } = work.value;
  const [[side, setSide], [tried, setTried], [said, setSaid]] = [useState(0), useState(0), useState("")];
  const { value, faults, isFresh } = useAnswer(
    JSON.stringify([key.value, isSafe.value, lookup, logo?.id]),
    async () => {
      const hadCodes = work.peek().lookup.codes !== "";
      const made = isSafe.peek() ? await edition(MOST_SHOWN_CARDS) : undefined;
      if (made?.newCodes && hadCodes) setSaid(t("lookup-new-codes", { count: made.newCodes }));
      return made;
    },
  );
  const [isReady, holders] = [isFresh && value?.codes === lookup.codes, value?.holders ?? []];
  const people = (act: (at: number) => unknown) => (): Choice[] =>
    holders.map(({ name, group, number }, at) => ({
      label: name,
      note: `${group} ${number}`.trim(),
      act: () => act(at),
    }));
  const replace = async (at: number): Promise<void> => {
    const name = [holders[at].name, holders[at].group, holders[at].number].filter(Boolean).join(" · ");
    if (!(await confirmed("confirm-code", name))) return;
    keepLookup({ codes: await ask("replaceCode", lookup.codes, holders[at].code) });
    setSaid(t("lookup-replaced", { name }));
  };
  const takeCodes = async ([file]: File[]): Promise<void> => {
    const codes = await ask("readCodes", await kept(file));
    if (!lookup.codes || (await confirmed("confirm-codes"))) keepLookup({ codes });
  };
  const saveCards = async (): Promise<void> =>
    download((await edition(holders.length)).cards ?? "", `${fileName()} (${t("lookup-cards-file")}).html`);
  const tryCode = (shown: Document): void => {
    const box = shown.querySelector("input");
    if (box) Object.assign(box, { value: holders[tried]?.code ?? "" }).form?.dispatchEvent(new Event("submit"));
  };
  const beside = isSafe.value && (
    <Paper
      title={t("lookup-preview")}
      page={side ? value?.page : value?.cards}
      isCurrent={isReady}
      act={tryCode}
      actKey={tried}
    >
      <Messages messages={faults?.faults ?? []} look="fault" />
      <div class="row">
        <Tabs
          label={t("lookup-preview")}
          names={[t("lookup-cards"), t("lookup-try")]}
          chosen={side}
          onChange={setSide}
        />
        {side === 1 && (
          <Pick label={t("lookup-try")} look="button" choices={people(setTried)}>
            {holders[tried]?.name}
          </Pick>
        )}
      </div>
      {value && !value.cards && !side && <p class="question">{t("proof-too-long")}</p>}
    </Paper>
  );
  return (
    <Layout beside={beside}>
      <fieldset class="step-lines">
        <legend>{t("lookup-title")}</legend>
        <p class="soft">{t("lookup-about")}</p>
        <Check checked={lookup.ranks} onChange={(ranks) => keepLookup({ ranks })}>
          {t("lookup-ranks")}
        </Check>
        <div class="column tight">
          {t("lookup-address")}
          <Box
            name="lookup address"
            label={t("lookup-address")}
            look="wide"
            value={lookup.address}
            waitsForEnd
            onTake={(address) => keepLookup({ address })}
          />
          <p class="soft">{t("lookup-address-note")}</p>
        </div>
        <Logo />
      </fieldset>
      <fieldset disabled={!isReady}>
        <legend>{t("save-title")}</legend>
        {!isSafe.value && <p class="soft">{t("proof-waits")}</p>}
        {said && (
          <p class="notice" role="status">
            {said}
          </p>
        )}
        <button
          class="choice own"
          onClick={() => download(value?.page ?? "", `${fileName()} (${t("handout-lookup")}).html`)}
        >
          <strong>{t("lookup-save")}</strong>
          <span>{t("lookup-save-note")}</span>
        </button>
        <button class="choice" onClick={() => attempt(saveCards)}>
          <strong>{t("lookup-save-cards")}</strong>
          <span>{t("lookup-save-cards-note")}</span>
        </button>
        <div class="row">
          <button onClick={() => download(lookup.codes, `${fileName()} (${t("lookup-codes-file")}).csv`)}>
            {t("lookup-save-codes")}
          </button>
          <Pick label={t("lookup-replace")} look="button" choices={people(replace)}>
            {t("lookup-replace")}
          </Pick>
          <FileButton kind="one" onPick={takeCodes}>
            {t("lookup-take-codes")}
          </FileButton>
        </div>
      </fieldset>
    </Layout>
  );
}
