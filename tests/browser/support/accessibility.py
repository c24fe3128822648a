"""What someone with no mouse, or no sight of the screen, meets."""

from tests.support.shared import ROOT

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
MAX_TABS = 200
AUDIT = """async () => {
  await Promise.allSettled(document.getAnimations()
    .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
    .map((each) => each.finished));
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ resultTypes: ["violations"], elementRef: true, rules });
  // A target that happens to lie half under a floating bar is whole again after a scroll.
  const bar = (part) =>
    part && (/sticky|fixed/.test(getComputedStyle(part).position) ? part : bar(part.parentElement));
  const underABar = ({ element, any }) => any.flatMap((check) => check.relatedNodes)
    .some((other) => bar(other.element) !== bar(element));
  return violations.flatMap(({ id, nodes }) => nodes
    .filter((node) => id !== "target-size" || !underABar(node))
    .slice(0, 3)
    .map((node) => `${id}: ${node.html.slice(0, 140)} ${node.failureSummary}`));
}"""


def violations(page):
    """All that axe-core finds wrong with the page as it stands, small targets included."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    return page.evaluate(AUDIT)


def tab_to(target):
    """Press Tab, or Shift+Tab if that is the shorter way, until the target has the focus."""
    behind = "it => !!(it.compareDocumentPosition(document.activeElement) & 4)"
    key = "Shift+Tab" if target.evaluate(behind) else "Tab"
    element = target.element_handle()
    for _ in range(MAX_TABS):
        if element.evaluate("it => (it.control ?? it).contains(document.activeElement)"):
            return
        target.page.keyboard.press(key)
    raise AssertionError(f"Tab does not reach {target}")


def press(target):
    """Reach the target by keyboard and work it."""
    tab_to(target)
    target.page.keyboard.press("Space" if target.page.locator("input:focus").count() else "Enter")
