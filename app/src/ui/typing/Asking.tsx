// A window that asks for one name, and stays open if that cannot be taken.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { asFaults, type Faults } from "../../engine/types";
import { Dialog } from "../controls/Dialog";
import { Worded } from "../Worded";

interface Props {
  title: string;
  label: string;
  value: string;
  /** The words of its button. */
  action: string;
  onTake: (text: string) => unknown;
  onClose: () => void;
  /** Further buttons. */
  children?: (text: string) => ComponentChildren;
}

export function Asking({ title, label, value, action, onTake, onClose, children }: Props): VNode {
  const [text, setText] = useState(value);
  const [faults, setFaults] = useState<Faults>();
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      await onTake(text.trim());
      onClose();
    } catch (thrown) {
      setFaults(asFaults(thrown));
    }
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="column" onSubmit={onSubmit}>
        <label class="field">
          {label}
          <input
            type="text"
            dir="auto"
            autofocus
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        {faults && (
          <p class="wrong" role="alert">
            <Worded parts={faults.faults[0].message_parts} />
          </p>
        )}
        <div class="row">
          <button class="primary" disabled={!text.trim()}>
            {action}
          </button>
        </div>
      </form>
      {children?.(text.trim())}
    </Dialog>
  );
}
