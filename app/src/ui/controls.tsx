// The controls that the screens share.

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import { attempt } from "../work/intake";

interface Labelled {
  label: string;
  /** For a control whose row says what it is. */
  hidesLabel?: boolean;
}

function Label({ label, hidesLabel, id, children }: Labelled & { id: string; children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <label for={id} class={hidesLabel ? "unseen" : ""}>{label}</label>
      {children}
    </div>
  );
}

interface FieldProps extends Labelled {
  value: string;
  onChange: (text: string) => void;
  /** Says what is wrong with a text, which then does not go into the rules. */
  check?: (text: string) => string | false;
  rows?: number;
}

/** While it has the focus it shows what is typed, though the rules may spell that otherwise. */
export function Field({ value, onChange, check, rows, ...label }: FieldProps): VNode {
  const [draft, setDraft] = useState<string | null>(null);
  const id = useId();
  const wrong = draft !== null && check?.(draft);
  const shared = {
    id,
    value: draft ?? value,
    "aria-invalid": Boolean(wrong),
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }): void => {
      setDraft(value);
      if (!check?.(value)) onChange(value);
    },
    onBlur: (): void => setDraft(null),
    onKeyDown: (event: KeyboardEvent): void => void ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key) && setDraft(null)),
  };
  return (
    <Label id={id} {...label}>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" autocomplete="off" spellcheck={false} {...shared} />}
      {wrong && <p class="wrong" role="alert">{wrong}</p>}
    </Label>
  );
}

export type Option = string | [value: string, label: string];

/** A value that is not among the options is shown as one more. */
export function Select({ value, options, onChange, ...label }: Labelled & { value: string; options: Option[]; onChange: (value: string) => void }): VNode {
  const all = options.map((option) => (typeof option === "string" ? [option, option] : option));
  const id = useId();
  return (
    <Label id={id} {...label}>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {(all.some(([own]) => own === value) ? all : [[value, value], ...all]).map(([own, text]) => <option key={own} value={own}>{text}</option>)}
      </select>
    </Label>
  );
}

export function Check({ checked, onChange, name, children }: { checked: boolean; onChange: (checked: boolean) => void; name?: string; children: ComponentChildren }): VNode {
  const shared = { checked, onChange: ({ currentTarget }: { currentTarget: HTMLInputElement }): void => onChange(currentTarget.checked) };
  return (
    <label class="check">
      {name ? <input type="radio" name={name} {...shared} /> : <input type="checkbox" {...shared} />}
      <span>{children}</span>
    </label>
  );
}

export function Tabs({ label, names, chosen, onChange }: { label: string; names: string[]; chosen: number; onChange: (at: number) => void }): VNode {
  return (
    <div class="tabs" role="group" aria-label={label}>
      {names.map((name, at) => <button key={at} aria-pressed={at === chosen} onClick={() => onChange(at)}>{name}</button>)}
    </div>
  );
}

export function RemoveButton({ label, onClick }: { label: string; onClick: () => void }): VNode {
  return <button class="icon" aria-label={label} title={label} onClick={onClick}>×</button>;
}

interface PickProps {
  onPick: (files: File[]) => unknown;
  kind?: "one" | "several" | "folder";
  accept?: string;
  look?: string;
  children: ComponentChildren;
}

export function PickButton({ onPick, kind = "one", accept, look, children }: PickProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (input.current && (input.current.webkitdirectory = kind === "folder")), [kind]);
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    // A folder comes with all that is below it.
    const files = [...(currentTarget.files ?? [])].filter((file) => file.webkitRelativePath.split("/").length <= 2);
    if (currentTarget.files?.length) attempt(() => onPick(files));
    currentTarget.value = "";
  };
  return (
    <>
      <button class={look} onClick={() => input.current?.click()}>{children}</button>
      <input ref={input} type="file" hidden accept={accept} multiple={kind === "several"} onChange={picked} />
    </>
  );
}

export function Dialog({ title, isWide, onClose, children }: { title: string; isWide?: boolean; onClose: () => void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={isWide ? "wide" : ""} aria-label={title} onClose={onClose} onClick={(event) => event.target === dialog.current && dialog.current?.close()}>
      <div>
        <div class="spread">
          <h2 dir="auto">{title}</h2>
          <RemoveButton label="Close" onClick={() => dialog.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function SmallTable({ headings, rows }: { headings: string[]; rows: ComponentChildren[][] }): VNode {
  return (
    <div class="small" tabIndex={0}>
      <table>
        <thead><tr>{headings.map((heading, at) => (heading ? <th key={at}>{heading}</th> : <td key={at} />))}</tr></thead>
        <tbody>{rows.map((row, at) => <tr key={at}>{row.map((cell, at) => <td key={at}>{cell}</td>)}</tr>)}</tbody>
      </table>
    </div>
  );
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
