// The very file that others will get, to look at and to print.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { ask } from "../../engine/client";
import { key, result } from "../../work/run";
import { work } from "../../work/state";
import { useAnswer } from "../answer";
import { Messages } from "../Messages";

/** With more rows than these it takes a while, and so is made only when asked for. */
const QUICK_ROWS = { html: 10_000, certificates: 1_000 };

export function Proof({ format, list, isSafe }: { format: "html" | "certificates"; list?: string; isSafe: boolean }): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [askedFor, setAskedFor] = useState("");
  const { background } = work.value;
  const isWanted = (result.value?.views[0].count ?? 0) <= QUICK_ROWS[format] || askedFor === key.value;
  const last = useRef<string>(undefined);
  const { value, faults, isFresh } = useAnswer(`${key.value} ${isSafe} ${isWanted} ${background?.id}`, async () => {
    const picture = format === "html" ? null : (background?.data ?? null);
    if (isSafe) last.current = isWanted ? await (await ask("write", work.value, format, null, picture)).text() : undefined;
    return last.current;
  });
  const [loaded, setLoaded] = useState<string>();
  const isReady = isSafe && isFresh && value !== undefined && loaded === value;

  const adapt = (): void => {
    const page = frame.current?.contentDocument;
    if (!page) return;
    // Its links would otherwise lead to the app; and a sheet is wider than its frame.
    const zoom = Math.min(1, (page.documentElement.clientWidth - 24) / (page.querySelector<HTMLElement>(".sheet")?.offsetWidth ?? 1));
    const style = `@media screen{main{zoom:${zoom}}#print,.send{display:none}}`;
    page.head.append(Object.assign(page.createElement("base"), { href: "about:srcdoc" }), Object.assign(page.createElement("style"), { textContent: style }));
    setLoaded(value);
  };
  useEffect(() => {
    const tabs = frame.current?.contentDocument?.querySelectorAll<HTMLElement>("nav a") ?? [];
    [...tabs].find((tab) => tab.textContent === list)?.click();
  }, [loaded, list]);
  const hasNone = faults?.faults[0].code === "bad_option" && !background;
  return (
    <section class="column outcome" aria-label="What others will see" data-current={isSafe && isFresh}>
      <div class="spread">
        <div class="row">
          <h2>What others will see</h2>
          {value && !isReady && <span class="stale">Out of date</span>}
        </div>
        <button disabled={!isReady} onClick={() => frame.current?.contentWindow?.print()}>Print</button>
      </div>
      {hasNone ? <p class="question">Nobody on these lists gets a certificate yet. Add prizes to the rule, or choose “My own words”.</p> : <Messages messages={faults?.faults ?? []} look="fault" />}
      {!isWanted && <button disabled={!isSafe} onClick={() => setAskedFor(key.value)}>Show it, which takes a moment for so many</button>}
      {value && <iframe ref={frame} key={value} class="shown" title="Preview" onLoad={adapt} srcdoc={value} />}
    </section>
  );
}
