// The rules as text. It has no history of its own: undo is that of the whole work.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { standardKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect, untracked } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Span } from "../engine/library";
import { type Message, plainText } from "../engine/types";
import { complete } from "../rules/completion";
import { charsOf } from "../rules/cures";
import { t } from "../words/words";
import { known } from "../work/facts";
import { report } from "../work/run";
import { change, outline, soughtSpan, work } from "../work/state";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.atom, tags.number], color: "var(--link)", fontWeight: "600" },
]);

/** The editor has only line feeds. The work keeps the line endings that it came with. */
const inEditor = (text: string): string => text.replaceAll("\r\n", "\n");
const inWork = (text: string): string => (work.peek().rules.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
const positionsOf = (rules: string, span: Span): number[] =>
  charsOf(rules, span).map((at) => inEditor(rules.slice(0, at)).length);

function underlines(rules: string, messages: Message[], severity: Diagnostic["severity"]): Diagnostic[] {
  return messages.flatMap(({ message_parts, help_parts, places }) =>
    places.flatMap(({ span }) => {
      const [from, to] = span ? positionsOf(rules, span) : [];
      return from === undefined || to === undefined
        ? []
        : { from, to, severity, message: [message_parts, help_parts].map(plainText).filter(Boolean).join("\n") };
    }),
  );
}

/** Makes the editor's text that of the work by the least change, which leaves the caret where it was. */
function follow(view: EditorView, rules: string): void {
  const old = view.state.doc.toString();
  if (old === rules) return;
  let [from, end] = [0, 0];
  while (from < old.length && old[from] === rules[from]) from++;
  while (from + end < Math.min(old.length, rules.length) && old.at(-1 - end) === rules.at(-1 - end)) end++;
  view.dispatch({ changes: { from, to: old.length - end, insert: rules.slice(from, rules.length - end) } });
}

export function Editor(): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A line that is half typed is not TOML, so the names are those of the last text that was.
    let names: string[] = [];
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: work.value.rules,
      extensions: [
        lineNumbers(),
        EditorView.lineWrapping,
        StreamLanguage.define(toml),
        syntaxHighlighting(COLOURS),
        autocompletion({ icons: false, override: [(context) => complete(context, names)] }),
        keymap.of([{ key: "Tab", run: acceptCompletion }, ...standardKeymap]),
        EditorView.contentAttributes.of({ "aria-label": t("text-label"), tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== inEditor(work.peek().rules))
            change({ rules: inWork(state.doc.toString()) }, "text");
        }),
      ],
    });
    const stop = effect(() => {
      const [{ rules }, done, sought] = [work.value, report.value, soughtSpan.value];
      if (outline.value) names = known.value.map(({ name }) => name);
      untracked(() => {
        follow(view, inEditor(rules));
        if (done?.job.rules === rules) {
          view.dispatch(
            setDiagnostics(view.state, [
              ...underlines(rules, done.faults?.faults ?? [], "error"),
              ...underlines(rules, done.summary?.notices ?? [], "warning"),
            ]),
          );
        }
        if (!sought) return;
        const [anchor, head] = positionsOf(rules, sought);
        view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
        soughtSpan.value = null;
        setTimeout(() => view.focus());
      });
    });
    return () => {
      stop();
      view.destroy();
    };
  }, []);
  return <div ref={parent} class="editor" />;
}
