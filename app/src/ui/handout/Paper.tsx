// A page in a frame, to look at and to print.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { t } from "../../words/words";

interface Props {
  title: string;
  page?: string;
  isCurrent: boolean;
  /** Whether to print it would not give what the person wants. */
  isPartial?: boolean;
  /** It is done to the page once that is there, and again whenever `actKey` changes. */
  act?: (shown: Document) => void;
  actKey?: unknown;
  children?: ComponentChildren;
}

export function Paper({ title, page, isCurrent, isPartial, act, actKey, children }: Props): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [loaded, setLoaded] = useState<string>();
  const isReady = isCurrent && page !== undefined && loaded === page;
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
    if (frame.current?.contentDocument && loaded === page) act?.(frame.current.contentDocument);
  }, [loaded, actKey]);
  return (
    <section class="column proof" aria-label={title} data-current={isCurrent}>
      <div class="spread">
        <div class="row">
          <h2>{title}</h2>
          {page && !isReady && <span class="stale">{t("stale")}</span>}
        </div>
        <button disabled={!isReady || isPartial} onClick={() => frame.current?.contentWindow?.print()}>
          {t("print")}
        </button>
      </div>
      {children}
      {page && <iframe ref={frame} key={page} class="shown" title={title} onLoad={adapt} srcdoc={page} />}
    </section>
  );
}
