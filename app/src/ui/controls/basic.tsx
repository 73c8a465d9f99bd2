// The plain controls that the screens share.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { attempt } from "../../work/state";

export function Check({
  checked,
  onChange,
  name,
  children,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  name?: string;
  children: ComponentChildren;
}): VNode {
  const shared = {
    checked,
    onChange: ({ currentTarget }: { currentTarget: HTMLInputElement }): void => onChange(currentTarget.checked),
  };
  return (
    <label class="check">
      {name ? <input type="radio" name={name} {...shared} /> : <input type="checkbox" {...shared} />}
      <span>{children}</span>
    </label>
  );
}

export function Tabs({
  label,
  names,
  chosen,
  onChange,
}: {
  label: string;
  names: string[];
  chosen: number;
  onChange: (at: number) => void;
}): VNode {
  return (
    <div class="tabs" role="group" aria-label={label}>
      {names.map((name, at) => (
        <button key={at} aria-pressed={at === chosen} onClick={() => onChange(at)}>
          {name}
        </button>
      ))}
    </div>
  );
}

export function RemoveButton({ label, onClick }: { label: string; onClick: () => void }): VNode {
  return (
    <button class="icon" aria-label={label} title={label} onClick={onClick}>
      ×
    </button>
  );
}

interface FileProps {
  onPick: (files: File[]) => unknown;
  kind?: "one" | "several" | "folder";
  accept?: string;
  look?: string;
  children: ComponentChildren;
}

export function FileButton({ onPick, kind = "several", accept, look, children }: FileProps): VNode {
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
      <button class={look} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" hidden accept={accept} multiple={kind === "several"} onChange={picked} />
    </>
  );
}

export function SmallTable({ headings, rows }: { headings: string[]; rows: ComponentChildren[][] }): VNode {
  return (
    <div class="small" tabIndex={0}>
      <table>
        <thead>
          <tr>{headings.map((heading, at) => (heading ? <th key={at}>{heading}</th> : <td key={at} />))}</tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              {row.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function download(content: BlobPart, name: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
