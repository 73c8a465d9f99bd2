// The one question about tables that come to work which has its own. Nothing changes until it is answered.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { TableUse } from "../../engine/library";
import { fullName } from "../../rules/tables";
import { some, t } from "../../words/words";
import { beginAgain, propose } from "../../work/begin";
import { mayLeave } from "../../work/competitions";
import { type Arrival, arrival, settle } from "../../work/intake";
import { attempt } from "../../work/state";
import { useAnswer } from "../answer";
import { Check } from "../controls/basic";
import { Dialog } from "../controls/Dialog";
import { Pick } from "../controls/Pick";
import { Worded } from "../Worded";
import { isSameUse, type Offer, offers, versionOffers } from "./uses";

/** Of more old tables than this, only the guessed one is offered as a button of its own. */
const MOST_VERSIONS = 4;

interface Props {
  arrived: Arrival;
  at: number;
  use: TableUse;
  onChange: (use: TableUse) => void;
}

function Question({ arrived: { sheets, looks, guesses }, at, use, onChange }: Props): VNode {
  const [{ columns, count, faults }, guess] = [looks[at], guesses[at]];
  const { value: others = [], isFresh } = useAnswer("", () => (faults.length ? [] : offers(sheets[at], guess)));
  const [versions, isAlone] = [versionOffers(), sheets.length === 1];
  const listed = versions.filter((own) => versions.length <= MOST_VERSIONS || isSameUse(own.use, use));
  const menu = (all: Offer[], text: string): VNode => (
    <Pick
      label={t("arrived-what", { table: fullName(sheets[at]) })}
      choices={() => all.map((own) => ({ ...own, isChosen: isSameUse(own.use, use), act: () => onChange(own.use) }))}
    >
      {text}
    </Pick>
  );
  const all = [...versions, ...others];
  return (
    <fieldset aria-busy={!isFresh}>
      <legend>
        <bdi>{fullName(sheets[at])}</bdi>
      </legend>
      {faults.length ? (
        <p class="soft">
          {t("sheet-unreadable")} <Worded parts={faults[0].message_parts} />
        </p>
      ) : (
        <p class="soft">
          {t("rows", { count })}
          {t("colon")}
          {some(columns.map(({ header }) => header).filter(Boolean))}
        </p>
      )}
      {!faults.length && !isAlone && <div>{menu(all, all.find((own) => isSameUse(own.use, use))?.label ?? "…")}</div>}
      {!faults.length &&
        isAlone &&
        [...listed, ...others.slice(0, -1)].map((own) => (
          <Check key={own.label} name="use" checked={isSameUse(own.use, use)} onChange={() => onChange(own.use)}>
            {own.label} <small>{own.note}</small>
          </Check>
        ))}
      {isAlone && listed.length < versions.length && <div>{menu(versions, t("use-other-version"))}</div>}
    </fieldset>
  );
}

export function Arrived({ arrived }: { arrived: Arrival }): VNode {
  const [uses, setUses] = useState(arrived.guesses);
  const close = (): void => void (arrival.value = null);
  const then = (task: () => unknown) => (): Promise<void> => {
    close();
    return attempt(task);
  };
  const anew = (begin: typeof beginAgain) => then(async () => (await mayLeave()) && begin(arrived.sources));
  // One table cannot be replaced by two.
  const choose = (at: number, use: TableUse): void =>
    setUses(
      uses.map((own, other) =>
        other === at ? use : use.use === "version" && isSameUse(own, use) ? { use: "unused" } : own,
      ),
    );
  return (
    <Dialog title={t("arrived-title", { count: arrived.sheets.length })} onClose={close}>
      {arrived.sheets.map((_, at) => (
        <Question key={at} arrived={arrived} at={at} use={uses[at]} onChange={(use) => choose(at, use)} />
      ))}
      <div class="row">
        <button
          class="primary"
          disabled={uses.every(({ use }) => use === "unused")}
          onClick={then(() => settle(arrived, uses))}
        >
          {t("arrived-use")}
        </button>
        <button onClick={close}>{t("cancel")}</button>
      </div>
      <h3>{t("arrived-new")}</h3>
      <div class="row">
        <button onClick={anew(beginAgain)}>{t("arrived-same-rule")}</button>
        <button onClick={anew(propose)}>{t("arrived-other-job")}</button>
      </div>
    </Dialog>
  );
}
