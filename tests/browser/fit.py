"""Checks that a play screen fits a phone, held either way, while its browser shows its bars."""

# What is left for the page on a zoomed iPhone, a small Android, an iPhone SE and an iPhone 14.
UPRIGHT = [(320, 454), (360, 560), (375, 553), (390, 664)]
ON_ITS_SIDE = [(568, 270), (640, 280), (667, 325), (750, 340)]

_MISFITS = """(leastCell) => {
  const page = document.documentElement;
  const faults = [];
  if (page.scrollWidth > page.clientWidth) faults.push(`${page.scrollWidth} wide`);
  if (page.scrollHeight > page.clientHeight + 1) faults.push(`${page.scrollHeight} high`);
  const controls = [...document.querySelectorAll(".play :is(button, a)")].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("[inert]"));
  for (const each of controls) {
    const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
    const name = each.dataset.cell ?? each.ariaLabel ?? each.textContent;
    const least = each.dataset.cell ? leastCell : each.closest(".surface") ? 18 : 43.5;
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    // An invisible button over the canvas is padded beyond its piece, and may overhang by that.
    const beyond = Math.max(-left, -top, right - page.clientWidth, bottom - page.clientHeight);
    if (beyond > (each.matches(".cover") ? 8 : 1)) {
      faults.push(`${name} is out of view`);
    } else if (!each.contains(hit)) faults.push(`${name} is covered`);
    if (Math.min(width, height) < least) faults.push(`${name} is ${width} by ${height}`);
  }
  for (const box of document.querySelectorAll(".ending, .commentary")) {
    if (box.clientHeight && box.scrollHeight > box.clientHeight + 4) {
      faults.push(`${box.className} is cut`);
    }
  }
  return faults;
}"""

_TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def misfits(page, least_cell=0, sizes=(*UPRIGHT, *ON_ITS_SIDE)):
    """By size: any scrolling, cut text, or control that is out of view, covered or too small."""
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        # One frame lays the 3D table out, and the next moves its buttons.
        page.evaluate(_TWO_FRAMES)
        page.evaluate(_TWO_FRAMES)
        found[width, height] = page.evaluate(_MISFITS, least_cell)
    return {size: faults for size, faults in found.items() if faults}
