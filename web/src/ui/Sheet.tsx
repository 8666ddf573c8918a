import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { Notices } from "./Notices";
import { RequestStatus } from "./RequestStatus";
import "./sheet.css";

/** The number of open sheets. A sheet blocks the page behind it, so it shows the notices itself. */
export const openSheets = signal(0);

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal panel. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const sheet = dialog.current;
    sheet?.showModal();
    openSheets.value++;
    return () => {
      openSheets.value--;
      // If the sheet is unmounted while open, return focus to the element that opened it.
      if (!sheet?.open) return;
      sheet.close();
      opener?.focus();
    };
  }, []);
  const close = () => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape closes.
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet-body">
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label="Close" onPress={close} />
        </header>
        {children}
      </div>
      <Notices />
      <RequestStatus />
    </dialog>
  );
}
