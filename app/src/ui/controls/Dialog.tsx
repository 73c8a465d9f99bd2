// A window over the screen. Back closes it.

import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../../words/words";
import { RemoveButton } from "./basic";

export function useModal(): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [close, opener] = [(): void => dialog.current?.close(), document.activeElement];
    dialog.current?.showModal();
    addEventListener("popstate", close);
    return () => {
      removeEventListener("popstate", close);
      // One that is taken off the page while it is open gives the focus back to nobody.
      setTimeout(
        () =>
          document.activeElement === document.body &&
          opener instanceof HTMLElement &&
          opener.focus({ preventScroll: true }),
      );
    };
  }, []);
  return dialog;
}

export function Dialog({
  title,
  isWide,
  onClose,
  children,
}: {
  title: string;
  isWide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  const dialog = useModal();
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={isWide ? "window wide" : "window"}
      aria-label={title}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div>
        <div class="spread">
          <h2 dir="auto">{title}</h2>
          <RemoveButton label={t("close")} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
