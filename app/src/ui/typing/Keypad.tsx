// The keys for a result, since a phone's own keypad has no colon, no minus and no Enter.

import type { VNode } from "preact";

import { t } from "../../words/words";

interface Props {
  text: string;
  mayBeTime: boolean;
  onChange: (text: string) => void;
  /** Takes what is there, or else `word`. */
  onNext: (word?: string) => void;
}

export function Keypad({ text, mayBeTime, onChange, onNext }: Props): VNode {
  const sign = (own: string): VNode => (
    <button key={own} onClick={() => onChange(text + own)}>
      {own}
    </button>
  );
  const word = (id: string): VNode => (
    <button class="word" onClick={() => onNext(t(id))}>
      {t(id)}
    </button>
  );
  return (
    // The box keeps the focus.
    <div class="keypad" role="group" aria-label={t("keypad")} onMouseDown={(event) => event.preventDefault()}>
      {[..."123"].map(sign)}
      <button aria-label={t("keypad-erase")} onClick={() => onChange(text.slice(0, -1))}>
        ⌫
      </button>
      {[..."456"].map(sign)}
      {word("keypad-absent")}
      {[..."789"].map(sign)}
      {word("keypad-dnf")}
      <div class="pair">
        <button
          aria-label={t("keypad-minus")}
          onClick={() => onChange(text.startsWith("-") ? text.slice(1) : `-${text}`)}
        >
          ±
        </button>
        {mayBeTime && sign(":")}
      </div>
      {[..."0."].map(sign)}
      <button class="primary" onClick={() => onNext()}>
        {t("keypad-next")}
      </button>
    </div>
  );
}
