import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Copyable, hasShareSheet, withSentence } from "./Copyable";
import { Sheet } from "./Sheet";

interface Props {
  /** The title of the sheet that shows the link, where the browser has no share sheet. */
  title: string;
  sentence: string;
  link: string;
  class?: string;
  /** Its `data-action`. */
  action: string;
  /** Called once the link has been handed to another app, or copied. */
  onShared?(): void;
  children: ComponentChildren;
}

/** Hands a sentence and a link to the share sheet in one press, or else shows them to be copied. */
export function ShareButton({ title, sentence, link, action, onShared, ...props }: Props) {
  const [open, setOpen] = useState(false);
  function share() {
    if (!hasShareSheet()) return setOpen(true);
    const failed = ({ name }: Error) => setOpen(name !== "AbortError");
    navigator.share({ text: withSentence(sentence, link) }).then(onShared, failed);
  }
  return (
    <>
      <button type="button" class={props.class ?? "button"} data-action={action} onClick={share}>
        {props.children}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Copyable label="The link" sentence={sentence} text={link} rows={3} onCopied={onShared} />
        </Sheet>
      )}
    </>
  );
}
