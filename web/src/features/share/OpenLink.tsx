// An app on an iPhone's Home Screen is never handed links, so they have to be pasted.

import type { ComponentChildren } from "preact";
import { siteAddress } from "../../platform/browser/hosting";
import { useRestored } from "../../platform/router/restore";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { findLink } from "./findLink";
import "../../ui/copyable.css";

/** A button that opens a sheet to paste a link into. */
export function OpenLink(props: { class: string; children: ComponentChildren }) {
  const [open, setOpen] = useRestored("pasting", false);
  return (
    <>
      <button type="button" class={props.class} data-action="paste" onClick={() => setOpen(true)}>
        {props.children}
      </button>
      {open && <PasteSheet onClose={() => setOpen(false)} />}
    </>
  );
}

function PasteSheet({ onClose }: { onClose(): void }) {
  const [text, setText] = useRestored("pasted", "");
  const link = findLink(text, [siteAddress(), location.href]);
  // The browser may refuse, or the player decline. The box can still be pasted into by hand.
  const paste = () => navigator.clipboard.readText().then(setText, () => {});
  return (
    <Sheet title="Open a link" onClose={onClose}>
      <textarea
        rows={3}
        aria-label="A link, or the whole message"
        placeholder="Paste a link, or the whole message"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {link ? (
        <Button gold action="open-link" href={link.href}>
          {link.host ? `Open it at ${link.host}` : "Open"}
        </Button>
      ) : (
        "readText" in (navigator.clipboard ?? {}) && (
          <Button gold onClick={paste}>
            Paste
          </Button>
        )
      )}
      {text.trim() && !link && (
        <p role="alert">There is no link to Stonetable in that. Copy all of it, and try again.</p>
      )}
    </Sheet>
  );
}
