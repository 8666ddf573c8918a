import type { Download, Upload } from "../api/messages.gen";

export function saveFile({ name, text }: Download): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Above Python's limit for any file, so a truncated upload still gets its "too large" error. */
const MOST_BYTES = 8_100_000;
/** A larger file is compressed, to fit within the limit on a request. */
const MOST_PLAIN_BYTES = 1_000_000;

/** Compresses in zlib's format. */
export function deflate(data: Blob): Promise<Blob> {
  return new Response(data.stream().pipeThrough(new CompressionStream("deflate"))).blob();
}

export function toBase64(data: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(data);
  });
}

/** Reads a file's raw bytes as base64. Python detects the text encoding. */
export async function upload(file: Blob): Promise<Upload> {
  const data = file.slice(0, MOST_BYTES);
  if (data.size <= MOST_PLAIN_BYTES) return { base64: await toBase64(data) };
  return { base64: await toBase64(await deflate(data)), deflated: true };
}
