"""Accessibility checks that every screen must pass."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

_VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
  ({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`)"""

_OVERFLOWING = """(size) => {
  document.documentElement.style.fontSize = size;
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const found = [...scope.querySelectorAll("h1, h2, p, a, button, label, textarea, dd, th, td")]
    .filter((each) => !each.closest(".unseen"))
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => {
      // The Reserve's units scroll within their row, so it is the row that must fit.
      const { left, right } = (each.closest(".reserve-lists") ?? each).getBoundingClientRect();
      return left < -1 || right > innerWidth + 1;
    })
    .map((each) => `${size} text overflows: ${each.outerHTML.slice(0, 90)}`);
  document.documentElement.style.fontSize = "";
  return found;
}"""

NARROW = {"viewport": {"width": 320, "height": 568}}


def faults(page):
    """Violations found by axe-core, and elements that overflow at normal or double text size."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    overflowing = [page.evaluate(_OVERFLOWING, size) for size in ("100%", "200%")]
    return [*page.evaluate(_VIOLATIONS), *overflowing[0], *overflowing[1]]
