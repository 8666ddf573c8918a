// Finds what overflows, and what covers a control. It serves tests/engines, and is in no build.

globalThis.layoutFaults = () => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const width = document.documentElement.clientWidth;
  const faults = [];
  const note = (element, fault) => faults.push(`${element.outerHTML.slice(0, 110)} ${fault}`);

  function shown(selector) {
    return [...scope.querySelectorAll(selector)].filter((each) => {
      const box = each.getBoundingClientRect();
      const visible = each.checkVisibility({ visibilityProperty: true });
      return visible && box.width > 2 && box.height > 2 && !each.closest(".unseen, [inert]");
    });
  }

  function scrollsSideways(element) {
    const parent = element.parentElement;
    if (!parent || parent === scope) return false;
    return /auto|scroll/.test(getComputedStyle(parent).overflowX) || scrollsSideways(parent);
  }

  if (document.documentElement.scrollWidth > width + 1) faults.push("The page scrolls sideways.");
  if (scope.scrollWidth > scope.clientWidth + 1) note(scope, "scrolls sideways");

  for (const each of shown("h1, h2, p, li, a, button, label, textarea, input, th, td")) {
    const { left, right } = each.getBoundingClientRect();
    if ((left < -1 || right > width + 1) && !scrollsSideways(each)) note(each, "is off the screen");
  }

  for (const button of shown(".button")) {
    const box = button.getBoundingClientRect();
    const spills = button.scrollWidth > box.width + 2 || button.scrollHeight > box.height + 4;
    if (spills && !button.querySelector("input")) note(button, "is too small for its label");
  }

  // A picture takes no presses, so only its box shows that it lies over a button.
  const buttons = shown(".button, [data-facing]");
  for (const picture of shown("svg").filter((each) => !each.closest("button, a, label"))) {
    const { left, right, top, bottom } = picture.getBoundingClientRect();
    for (const button of buttons.filter((each) => picture.parentElement.contains(each))) {
      const { x, y, width, height } = button.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      if (across > left && across < right && down > top && down < bottom) {
        note(picture, `lies over ${button.outerHTML.slice(0, 80)}`);
      }
    }
  }

  // The middle, and a point towards each edge. A cell or a piece may be any shape, or be overlapped.
  const MIDDLE = [[0.5, 0.5]];
  const EDGES = [...MIDDLE, [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85]];

  function obstacle(control) {
    const [box] = control.getClientRects();
    for (const [across, down] of control.matches("[data-cell], [data-piece]") ? MIDDLE : EDGES) {
      const hit = document.elementFromPoint(box.x + box.width * across, box.y + box.height * down);
      // The arrows round an aimed unit are meant to lie over the cells beside it.
      const meant = control.matches("[data-cell]") && hit?.closest("[data-facing]");
      // WebKitGTK's scroll bar floats over the edge of a list, and is wider than it looks.
      const scrollBar = down > 0.5 && hit === control.parentElement && scrollsSideways(control);
      if (!control.contains(hit) && !meant && !scrollBar)
        return hit?.outerHTML.slice(0, 80) ?? "the window's edge";
    }
  }

  const scrolled = new Map();
  for (const control of shown("a[href], button, textarea, select, summary, label:has(input)")) {
    if (getComputedStyle(control).pointerEvents === "none" || !obstacle(control)) continue;
    // Only what a player can scroll is scrolled, so a control that is cut off stays so.
    for (let each = control.parentElement; each; each = each.parentElement) {
      const isPage = each === document.documentElement;
      if (!isPage && !/auto|scroll/.test(getComputedStyle(each).overflowY)) continue;
      if (!scrolled.has(each)) scrolled.set(each, [each.scrollLeft, each.scrollTop]);
      const frame = isPage ? new DOMRect(0, 0, width, innerHeight) : each.getBoundingClientRect();
      const box = control.getBoundingClientRect();
      each.scrollBy({
        left: box.x + box.width / 2 - (frame.x + frame.width / 2),
        top: box.y + box.height / 2 - (frame.y + frame.height / 2),
        behavior: "instant",
      });
    }
    if (obstacle(control)) note(control, `is covered by ${obstacle(control)}`);
  }
  for (const [each, [left, top]] of scrolled) each.scrollTo({ left, top, behavior: "instant" });

  return faults;
};
