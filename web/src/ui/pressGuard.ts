// Makes one press do one thing, for every control on the page.
//
// A control that has just appeared, moved or changed its label ignores the rest of the gesture that
// caused that: the second half of a double tap, a second Enter, or a held key. A control that was
// already there takes presses as fast as they come. So does a click with no press behind it, which
// is what a screen reader sends. A control marked `data-once`, such as Undo, where a second
// press would cost the player something, takes only one press from each gesture. Taps that
// skip a game's last animation stay one gesture, however many land on its `data-ending`.

/** Presses this close, in milliseconds and in pixels, belong to one gesture. */
export const GESTURE_TIME = 450;
export const GESTURE_REACH = 32;

/** A dialog counts, because a click on its backdrop closes it. */
const CONTROLS = "button, a[href], input, label, select, summary, dialog";
/** These keys are held down on purpose. */
const NAVIGATION = /^(Arrow|Page|Tab$|Home$|End$)/;

interface Point {
  x: number;
  y: number;
}

type Layout = Map<Element, { box: DOMRect; label: string }>;

interface Press {
  time: number;
  /** Absent for a key. */
  point?: Point;
  control: Element | null;
  /** The controls that could be pressed as this press began. */
  layout: Layout;
}

const controlOf = ({ target }: Event) =>
  target instanceof Element ? target.closest(CONTROLS) : null;

const labelOf = (control: Element) =>
  `${control.matches(":disabled")} ${control.getAttribute("aria-label") ?? control.textContent}`;

const covers = ({ left, right, top, bottom }: DOMRect, { x, y }: Point, margin = 0) =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

function measure(selector: string): Layout {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return new Map(
    [scope, ...scope.querySelectorAll(selector)].map((each) => [
      each,
      { box: each.getBoundingClientRect(), label: labelOf(each) },
    ]),
  );
}

function begin(event: Event, point?: Point): Press {
  const control = controlOf(event);
  const layout = measure(CONTROLS);
  // A control that lies under the pressed one cannot have been meant.
  for (const under of point ? document.elementsFromPoint(point.x, point.y) : []) {
    if (control && !under.contains(control) && !control.contains(under)) layout.delete(under);
  }
  return { time: event.timeStamp, point, control, layout };
}

/** Whether a press continues the gesture of `first`, on a control that must not take it. */
function continuesGesture(first: Press | undefined, event: Event, point?: Point): boolean {
  const control = controlOf(event);
  if (!first || !control || event.timeStamp - first.time > GESTURE_TIME) return false;
  const before = first.layout.get(control);
  const repeated = control === first.control && control.matches("[data-once]");
  const changed = repeated || before?.label !== labelOf(control);
  if (!point || !first.point) return point === first.point && changed;
  if (Math.hypot(point.x - first.point.x, point.y - first.point.y) > GESTURE_REACH) return false;
  // Browsers give a touch to a control that it narrowly misses.
  return changed || (control !== first.control && !covers(before.box, point, GESTURE_REACH / 4));
}

/**
 * Watches for buttons that slide into another's place, as when news arrives from a friend. The
 * result says whether a button did so, at a point, after a time.
 */
function watchShifts(): (button: Element, point: Point, since: number) => boolean {
  const shifts = new WeakMap<Element, { time: number; before: Layout }>();
  let layout: Layout = new Map();
  let due = false;
  function compare() {
    const [before, time] = [layout, performance.now()];
    [layout, due] = [measure(".button"), false];
    for (const [button, { box }] of layout) {
      const old = before.get(button)?.box;
      if (old && (old.x !== box.x || old.y !== box.y)) shifts.set(button, { time, before });
    }
  }
  new MutationObserver(() => {
    if (!due) requestAnimationFrame(compare);
    due = true;
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
  for (const type of ["scroll", "resize"]) {
    addEventListener(type, () => layout.clear(), { capture: true, passive: true });
  }
  return (button, point, since) => {
    const shift = shifts.get(button);
    if (!shift || shift.time < since) return false;
    return [...shift.before].some(
      ([other, { box }]) => other !== button && !other.contains(button) && covers(box, point),
    );
  };
}

const inEnding = (control: Element | null) => Boolean(control?.closest("[data-ending]"));

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Installs the guard. Call it before anything else listens for presses. */
export function guardPresses(): void {
  const slidInto = watchShifts();
  let last: Press | undefined;
  let ignoring = false;
  let lifted = 0;
  let scrollEnds = 0;

  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true });

  on("pointerdown", (event) => {
    const point = { x: event.clientX, y: event.clientY };
    const control = controlOf(event);
    const since = Math.max(event.timeStamp - GESTURE_TIME, scrollEnds);
    ignoring =
      continuesGesture(last, event, point) || (control !== null && slidInto(control, point, since));
    if (ignoring) ignore(event);
    else last = begin(event, point);
  });
  on("pointerup", (event) => {
    lifted = event.timeStamp;
    const runsOn = last && !inEnding(last.control) && inEnding(controlOf(event));
    if (last && (!ignoring || runsOn)) last.time = lifted;
  });
  // The browser has turned the touch into a scroll. That ends the gesture, and moves everything.
  on("pointercancel", (event) => {
    last = undefined;
    scrollEnds = event.timeStamp + GESTURE_TIME;
  });
  on("mousedown", (event) => ignoring && event.detail > 0 && ignore(event));
  on("click", (event) => {
    if (event.detail === 0 || event.timeStamp - lifted > GESTURE_TIME) return;
    // A touch clicks whatever is under it when it lifts, which may have appeared since it landed.
    const control = controlOf(event);
    if (ignoring || (last?.point && control && !last.layout.has(control))) ignore(event);
    ignoring = false;
  });

  on("keydown", (event) => {
    const target = event.target as Element;
    const typing = target.matches(event.key === "Enter" ? "textarea" : "textarea, [type=text]");
    const activates = !typing && (event.key === "Enter" || event.key === " ");
    if (event.repeat) {
      if (typing || NAVIGATION.test(event.key)) return;
      if (event.key === "Escape" || (activates && controlOf(event))) event.preventDefault();
      event.stopImmediatePropagation();
    } else if (!activates) last = undefined;
    // The steps of a move, marked `data-mode`, are meant to be taken with one Enter after another.
    else if (continuesGesture(last, event) && !target.matches("[data-mode]")) ignore(event);
    else last = begin(event);
  });
}
