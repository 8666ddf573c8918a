/** The sounds that Python renders: `stonetable.sound.NAMES`. A test keeps the two lists alike. */
export const NAMES = [
  "knock",
  "flip",
  "deal",
  "win",
  "loss",
  "draw",
  "bell-1",
  "bell-2",
  "bell-3",
  "bell-4",
  "bell-5",
  "bell-6",
  "bell-7",
  "bell-8",
  "wear",
  "plinth",
  "tick",
  "thrust",
  "shot",
  "lob",
  "crack",
  "shatter",
] as const;

export type SoundName = (typeof NAMES)[number];
