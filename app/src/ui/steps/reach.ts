import { go } from "../../work/route";

/** Goes to Steps, and brings the card that has this path into sight. */
export function showStep(path: string): void {
  go("steps");
  setTimeout(() => {
    const card = [...document.querySelectorAll<HTMLElement>("[data-path]")].findLast(({ dataset }) =>
      `${path} `.startsWith(`${dataset.path} `),
    );
    card?.closest("details")?.setAttribute("open", "");
    card?.scrollIntoView({ block: "center" });
    card?.querySelector<HTMLElement>(".line :is(button, input)")?.focus({ preventScroll: true });
  }, 50);
}
