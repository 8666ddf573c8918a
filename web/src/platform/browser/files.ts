import type { Download, Upload } from "../api/messages.gen";

export function saveFile({ name, text }: Download): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Above Python's limit for any file, so a truncated upload still gets its "too large" error. */
const MOST_BYTES = 2_900_000;

/** Reads a file's raw bytes as base64. Python detects the text encoding. */
export function upload(file: Blob): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  });
}
