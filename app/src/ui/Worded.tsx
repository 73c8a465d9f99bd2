import type { VNode } from "preact";

import type { Part } from "../engine/types";

/** A sentence of the library's. Names are set apart, so that one in a right-to-left script does not reorder it. */
export function Worded({ parts }: { parts: Part[] }): VNode {
  return (
    <>
      {parts.map(({ role, text }, at) =>
        role === "words" ? (
          text
        ) : (
          <bdi key={at} class={role === "value" ? undefined : "name"}>
            {text}
          </bdi>
        ),
      )}
    </>
  );
}
