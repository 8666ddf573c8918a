import { expect, test } from "vitest";
import { shortcutKey } from "./keyboard";

test.each([
  ["Caps Lock", "U", "KeyU", "u"],
  ["Russian", "р", "KeyH", "h"],
  ["Dvorak", "h", "KeyJ", "h"],
  ["the French number row", "&", "Digit1", "1"],
  ["the number pad", "2", "Numpad2", "2"],
  ["a named key", "ArrowUp", "Numpad8", "ArrowUp"],
])("a shortcut works with %s", (_, key, code, name) => {
  expect(shortcutKey({ key, code })).toBe(name);
});
