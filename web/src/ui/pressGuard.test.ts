// @vitest-environment happy-dom

import { beforeEach, expect, test, vi } from "vitest";
import { guardPresses } from "./pressGuard";

const WIDTH = 100;
let now = 0;
let pressed: string[];

// There is no layout here, so the body's buttons stand in a row, each as wide as the next.
Element.prototype.getBoundingClientRect = function () {
  return new DOMRect([...document.body.children].indexOf(this) * WIDTH, 0, WIDTH, 44);
};
const buttonAt = (x) => document.body.children[Math.floor(x / WIDTH)];
document.elementsFromPoint = (x) => [buttonAt(x)];
vi.spyOn(performance, "now").mockImplementation(() => now);
guardPresses();

function button(name) {
  const made = Object.assign(document.createElement("button"), { className: "button" });
  made.textContent = name;
  made.addEventListener("click", () => pressed.push(made.textContent));
  return made;
}

/** Returns whether the event's default action may follow. */
function send(target, event) {
  Object.defineProperty(event, "timeStamp", { value: now });
  return target.dispatchEvent(event);
}

const EVENT = { bubbles: true, cancelable: true };

function tap(x, { after = 150 } = {}) {
  now += after;
  for (const type of ["pointerdown", "pointerup", "click"]) {
    send(buttonAt(x), new PointerEvent(type, { ...EVENT, clientX: x, clientY: 20, detail: 1 }));
  }
}

function enter(target, { repeat = false } = {}) {
  now += 50;
  if (send(target, new KeyboardEvent("keydown", { ...EVENT, key: "Enter", repeat })))
    target.click();
}

const laidOut = () => new Promise((done) => setTimeout(() => requestAnimationFrame(done)));

beforeEach(async () => {
  pressed = [];
  document.body.replaceChildren(...["first", "second", "third"].map(button));
  await laidOut();
  now += 10_000;
});

test.each([
  ["appears", (first) => first.replaceWith(button("new"))],
  ["is relabelled", (first) => first.replaceChildren("new")],
  ["moves", (first) => first.remove()],
])("a control that %s ignores the gesture that caused it, but not the next", (_, change) => {
  tap(50);
  change(buttonAt(50));
  tap(50);
  expect(pressed).toEqual(["first"]);
  tap(50, { after: 500 });
  expect(pressed).toHaveLength(2);
});

test("taps that run on into an ending press nothing, until the player pauses", () => {
  tap(50);
  buttonAt(50).replaceWith(button("again"));
  buttonAt(50).dataset.ending = "true";
  for (let more = 0; more < 8; more++) tap(50);
  expect(pressed).toEqual(["first"]);
  tap(50, { after: 500 });
  expect(pressed).toEqual(["first", "again"]);
});

test("quick presses count on controls that were there", () => {
  for (const x of [95, 95, 105, 250]) tap(x, { after: 50 });
  expect(pressed).toEqual(["first", "first", "second", "third"]);
});

test("a control marked once takes one press from a double tap, or from two Enters", () => {
  buttonAt(50).dataset.once = "true";
  tap(50);
  tap(50);
  now += 500;
  enter(buttonAt(50));
  enter(buttonAt(50));
  expect(pressed).toEqual(["first", "first"]);
});

test("a screen reader's click always counts", () => {
  tap(50);
  buttonAt(50).replaceWith(button("new"));
  send(buttonAt(50), new PointerEvent("click", { ...EVENT, detail: 0 }));
  expect(pressed).toEqual(["first", "new"]);
});

test("a button that slides under a finger by itself is not pressed, until it has been seen", async () => {
  buttonAt(50).remove();
  await laidOut();
  tap(50);
  expect(pressed).toEqual([]);
  tap(50, { after: 500 });
  expect(pressed).toEqual(["second"]);
});

test("a held key presses once", () => {
  for (const repeat of [false, true, true]) enter(buttonAt(150), { repeat });
  expect(pressed).toEqual(["second"]);
});
