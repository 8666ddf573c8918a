/** Records on the root element whether the last press was a key, for scripts and for styles. */
export function trackKeyboard(): void {
  const note = ({ type }: Event) =>
    document.documentElement.toggleAttribute("data-keyboard", type === "keydown");
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, note, { capture: true });
}

export const usingKeyboard = () => document.documentElement.hasAttribute("data-keyboard");

/**
 * The key's name for a shortcut: a lower-case Latin letter, a digit, or a name such as "Escape".
 * Caps Lock and Shift make no difference. Where the layout has no Latin letter or digit on the key,
 * as in Russian or on the French number row, the key's place decides.
 */
export function shortcutKey({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? key;
}
