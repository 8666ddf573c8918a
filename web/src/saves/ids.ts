// The ids of games. An id is part of a game's address and of its storage key.

export const ID_PATTERN = /^[0-9a-z]{1,20}$/;

/** A random whole number of 48 bits. */
export function randomNumber(): number {
  return crypto.getRandomValues(new Uint8Array(6)).reduce((sum, byte) => sum * 256 + byte, 0);
}

export const freshId = () => randomNumber().toString(36);

/** The same id for the same parts, in every browser and release. It is 48 bits of FNV-1a. */
export function idFrom(...parts: unknown[]): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(parts))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return (hash >> 16n).toString(36);
}

/** A daily is stored by its day and not in the history, so these ids only name it in an address. */
export const dailyId = (day: number, line = "") => (line ? `try-${day}-${line}` : `daily-${day}`);

/** `line` is the moves of a later try, and is empty for the first game. */
export function parseDailyId(id: string): { day: number; line: string; par: boolean } | undefined {
  const [, kind, day, line = ""] = /^(daily|par|try)-(\d{1,6})(?:-([0-9a-z]+))?$/.exec(id) ?? [];
  return kind ? { day: Number(day), line, par: kind === "par" } : undefined;
}
