import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Upload } from "../platform/api/messages.gen";
import { upload } from "../platform/browser/files";
import { dismissFailures, report } from "../platform/browser/notices";

interface Props {
  class: string;
  onFile(file: Upload): Promise<void>;
  children: ComponentChildren;
}

/** A button that opens a JSON file. Errors are shown as notices. */
export function FileButton({ class: className, onFile, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  function picked(input: HTMLInputElement) {
    const file = input.files?.[0];
    dismissFailures();
    if (file) upload(file).then(onFile).catch(report);
    // Reset the input, so that choosing the same file again fires another change event.
    input.value = "";
  }
  return (
    <>
      <button type="button" class={className} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,.jsonl,.txt,application/json,text/plain"
        onChange={(event) => picked(event.currentTarget)}
      />
    </>
  );
}
