"""Finds what is cramped on a page. `layout.js` does the measuring."""

from pathlib import Path

MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def layout_faults(page, within: str = "body", in_sight: str = "") -> list[str]:
    """What is wrong with the page as it stands, or with its open dialog.

    Each line starts with its kind:

    - `overflow`: text leaves its box, or the SVG shape drawn just before it, or the page is wider
      than the screen. An SVG label with a halo (`paint-order: stroke`) may lie over any shape.
    - `overlap`: two labels lie on one another. A label on a map that is zoomed in may pass under
      one of the map's own buttons, if that is opaque.
    - `tiny`: SVG text is drawn smaller than 8 px.
    - `covered`: something else takes a control's taps, however the page is scrolled.
    - `small`: on a phone, a control is under 44 px. A link in a sentence and a place on a map
      that zooms may be smaller. A label, `::before` or `::after` counts towards the size.
    - `out of sight`: something that the selector `in_sight` matches needs a scroll to be tapped.

    Only what is inside the selector `within` is judged.
    """
    page.wait_for_selector("#just-tapped", state="detached")
    return page.evaluate(MEASURE, {"within": within, "inSight": in_sight})
