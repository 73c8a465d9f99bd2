// The guide for organisers, which opens at the screen that is on show. It is in the file, so it needs no network.

import guides from "made:guides";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { language, t } from "../words/words";
import { screen } from "../work/route";
import { Dialog } from "./controls/Dialog";

const CONTENTS = "README.md";

/** `page` is a file of the guide. With none, it is what the guide says of this screen, and then its contents. */
function htmlOf(page: string): string {
  const pages = guides[language.value] ?? guides.en;
  const own = pages["screens.md"].split(`<!-- screen: ${screen.value} -->`)[1]?.split("<!--")[0] ?? "";
  return pages[page] ?? own + pages[CONTENTS].slice(pages[CONTENTS].indexOf("<h2>"));
}

export function Help(): VNode {
  const [page, setPage] = useState<string>();
  const follow = (event: MouseEvent): void => {
    const link = (event.target as Element).closest("a");
    event.preventDefault();
    if (link) setPage(link.getAttribute("href") ?? "");
  };
  return (
    <>
      <button class="quiet" onClick={() => setPage("")}>
        {t("help")}
      </button>
      {page !== undefined && (
        <Dialog title={t("help")} onClose={() => setPage(undefined)}>
          <div
            key={page}
            ref={(shown) => shown?.closest("dialog")?.scrollTo(0, 0)}
            class="guide"
            translate={false}
            onClick={follow}
            dangerouslySetInnerHTML={{ __html: htmlOf(page) }}
          />
          {page && (
            <button class="link" onClick={() => setPage(CONTENTS)}>
              {t("help-guides")}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
