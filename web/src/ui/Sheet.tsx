import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { recall, rememberer } from "../platform/router/restore";
import { closeOnBack } from "../platform/router/router";
import { IconButton } from "./Icon";
import { Notices } from "./Notices";
import { RequestStatus } from "./RequestStatus";
import "./sheet.css";

/** The number of open sheets. A sheet blocks the page behind it, so it shows the notices itself. */
export const openSheets = signal(0);

interface Props {
  title: string;
  /** Where it opens, if it is too long to be seen whole. */
  scrolledTo?: "start" | "end";
  onClose(): void;
  children: ComponentChildren;
}

/** A modal panel. It is open for as long as it is rendered. Back, Escape and its backdrop close it. */
export function Sheet({ title, scrolledTo, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  const rememberScroll = useMemo(() => rememberer(`scroll.${title}`), [title]);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const sheet = dialog.current as HTMLDialogElement;
    sheet.showModal();
    sheet.scrollTop = recall(`scroll.${title}`) ?? (scrolledTo === "end" ? sheet.scrollHeight : 0);
    openSheets.value++;
    const releaseBack = closeOnBack(close);
    return () => {
      releaseBack();
      rememberScroll(undefined);
      openSheets.value--;
      // If the sheet is unmounted while open, return focus to the element that opened it.
      if (!sheet.open) return;
      sheet.close();
      opener?.focus();
    };
  }, []);

  // A drag that selects text and ends on the backdrop is a click on the dialog too.
  const pressedBackdrop = useRef(false);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape closes.
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onScroll={(event) => rememberScroll(event.currentTarget.scrollTop)}
      onPointerDown={(event) => {
        pressedBackdrop.current = isOnBackdrop(event);
      }}
      onClick={(event) => pressedBackdrop.current && isOnBackdrop(event) && close()}
    >
      <div class="sheet-top">
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label="Close" onPress={close} />
        </header>
        <Notices />
      </div>
      <div class="sheet-body">{children}</div>
      <RequestStatus />
    </dialog>
  );
}

/** The dialog is also the target of a press on its own scrollbar or border. */
function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}
