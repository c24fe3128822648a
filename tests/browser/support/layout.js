// Runs in the page. layout.py says what each kind of fault means.
async ({ within, inSight }) => {
  const LEAST_CONTROL = 44;
  const LEAST_TEXT = 8;
  const SLACK = 1.5;
  const PANNABLE = "[role=application].zoomed";
  const CONTROLS =
    "a[href], button, input, select, textarea, summary, [role=button], [role=tab], [role=radio]";

  await document.fonts.ready;
  // The spot of a tap is covered for a moment, against a double tap.
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (document.getElementById("just-tapped"));
  for (const each of document.getAnimations()) {
    if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  }

  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const screenWidth = document.documentElement.clientWidth;
  const faults = new Set();
  const style = (part) => getComputedStyle(part);
  const rim = (part) => part.getBoundingClientRect();
  const ancestors = (part) => (part ? [part, ...ancestors(part.parentElement)] : []);
  const floats = (part) => /sticky|fixed/.test(style(part).position);
  const scrolls = (part) => /auto|scroll/.test(style(part).overflow);
  const shown = (part) =>
    part.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !part.closest(".unseen, defs, symbol, option, textarea");
  const judged = (part) => part.closest(within) && shown(part);
  const name = (part) => {
    const words = (part.getAttribute("aria-label") ?? part.textContent).trim().replace(/\s+/g, " ");
    const classes = [...part.classList].filter((each) => !each.startsWith("svelte-"));
    return `${[part.localName, ...classes].join(".")} "${words.slice(0, 40)}"`;
  };
  const middle = (points) => ({
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  });
  const holds = (box, { x, y }, slack = 0) =>
    x >= box.left - slack &&
    x <= box.right + slack &&
    y >= box.top - slack &&
    y <= box.bottom + slack;

  /** The corners of a line's letters, without the space that a font keeps above and below. */
  function corners({ x, y, width, height }, fontSize) {
    const spare = Math.max(0, height - 0.7 * fontSize) / 2;
    const [top, bottom] = [y + spare, y + height - spare];
    return [
      new DOMPoint(x, top),
      new DOMPoint(x + width, top),
      new DOMPoint(x + width, bottom),
      new DOMPoint(x, bottom),
    ];
  }

  /** Whether a point has been scrolled or panned out of a frame that holds the part. */
  const clipped = (part, point) =>
    ancestors(part).some(
      (each) =>
        (each instanceof HTMLElement || each.localName === "svg") &&
        style(each).overflow !== "visible" &&
        !holds(rim(each), point),
    );

  function checkBox(part, points) {
    for (const box of ancestors(part)) {
      const look = style(box);
      if (scrolls(box) || look.textOverflow === "ellipsis" || look.webkitLineClamp !== "none")
        return;
      const drawn =
        look.backgroundColor !== "rgba(0, 0, 0, 0)" ||
        (parseFloat(look.borderLeftWidth) && parseFloat(look.borderRightWidth)) ||
        look.overflow !== "visible" ||
        box.matches("button, td, th");
      if (drawn && !/^(inline|contents)$/.test(look.display) && box !== document.documentElement) {
        if (!points.every((point) => holds(rim(box), point, SLACK))) {
          faults.add(`overflow: ${name(part)} leaves ${name(box)}`);
        }
        return;
      }
      if (/absolute|fixed/.test(look.position)) return;
    }
  }

  function checkShape(text, points) {
    if (style(text).paintOrder.startsWith("stroke")) return;
    const centre = middle(points);
    const covers = (shape, { x, y }) =>
      shape.isPointInFill(new DOMPoint(x, y).matrixTransform(shape.getScreenCTM().inverse()));
    const inwards = (from, to) => from + Math.sign(to - from) * SLACK;
    for (let shape = text; (shape = shape.previousElementSibling);) {
      if (!(shape instanceof SVGGeometryElement) || !shown(shape)) continue;
      if (/^(none|rgba\(0, 0, 0, 0\))$/.test(style(shape).fill) || !covers(shape, centre)) continue;
      const inside = ({ x, y }) =>
        covers(shape, { x: inwards(x, centre.x), y: inwards(y, centre.y) });
      if (!points.every(inside))
        faults.add(`overflow: ${name(text)} leaves its ${shape.localName}`);
      return;
    }
  }

  const labels = [];
  function addLabel(part, points) {
    if (clipped(part, middle(points))) return;
    for (const cut of ancestors(part)) {
      if (style(cut).textOverflow !== "ellipsis" && !scrolls(cut)) continue;
      const { left, right } = rim(cut);
      points = points.map(({ x, y }) => new DOMPoint(Math.max(left, Math.min(x, right)), y));
    }
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
    labels.push({ part, points, left, right, top, bottom, layer: ancestors(part).find(floats) });
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const part = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !(part instanceof HTMLElement) || !judged(part))
      continue;
    range.selectNodeContents(walker.currentNode);
    for (const line of range.getClientRects()) {
      if (line.width < 1) continue;
      const points = corners(line, parseFloat(style(part).fontSize));
      checkBox(part, points);
      addLabel(part, points);
    }
  }

  for (const text of root.querySelectorAll("svg text")) {
    if (!text.textContent.trim() || !judged(text)) continue;
    const lines = [...text.querySelectorAll("tspan[x]")];
    const toScreen = text.getScreenCTM();
    const fontSize = parseFloat(style(text).fontSize);
    const drawn = fontSize * Math.hypot(toScreen.a, toScreen.b);
    if (drawn < LEAST_TEXT - 0.05) faults.add(`tiny: ${name(text)} is ${drawn.toFixed(1)} px`);
    for (const line of lines.length ? lines : [text]) {
      const points = corners(line.getBBox(), fontSize).map((at) => at.matrixTransform(toScreen));
      checkShape(text, points);
      addLabel(text, points);
    }
  }

  /** Two rectangles, turned or not, meet unless a line along one of their sides parts them. */
  function meet(one, other) {
    return [one, other].every(([first, ...rest]) =>
      [rest[0], rest[2]].every((next) => {
        const [dx, dy] = [next.x - first.x, next.y - first.y];
        const along = (points) => points.map(({ x, y }) => (x * dx + y * dy) / Math.hypot(dx, dy));
        const [a, b] = [along(one), along(other)];
        const shared =
          Math.min(Math.max(...a), Math.max(...b)) - Math.max(Math.min(...a), Math.min(...b));
        return shared > SLACK;
      }),
    );
  }

  /** A map that can be panned slides under its own buttons, which hide what is beneath them. */
  function slidesUnder({ part: label }, { part: other }) {
    const [map, button] = [label.closest(PANNABLE), other.closest("button")];
    const opaque = button && style(button).backgroundColor.startsWith("rgb(");
    return opaque && map?.parentElement.contains(button);
  }

  labels.sort((one, other) => one.top - other.top);
  labels.forEach((one, number) => {
    for (let next = number + 1; labels[next]?.top < one.bottom; next++) {
      const other = labels[next];
      if (one.part === other.part || one.layer !== other.layer) continue;
      if (slidesUnder(one, other) || slidesUnder(other, one)) continue;
      if (one.right > other.left && other.right > one.left && meet(one.points, other.points)) {
        faults.add(`overlap: ${name(one.part)} and ${name(other.part)}`);
      }
    }
  });

  /** A shape may be hollow and a panel tall, so any of several points will do for them. */
  function tapPoints(part) {
    const box = part instanceof SVGElement ? rim(part) : (part.getClientRects()[0] ?? rim(part));
    const isControl = part instanceof HTMLElement && part.matches(CONTROLS);
    const shares = !isControl ? [0.5, 0.3, 0.7, 0.15, 0.85] : [0.5];
    return shares.flatMap((across) =>
      shares.map((down) => ({ x: box.left + box.width * across, y: box.top + box.height * down })),
    );
  }
  const at = ({ x, y }) => document.elementFromPoint(x, y);
  const takesTaps = (part) =>
    tapPoints(part).some((point) => {
      const hit = at(point);
      return hit && (part.contains(hit) || hit.closest("label")?.control === part);
    });

  function reachable(control) {
    if (takesTaps(control)) return true;
    const places = ancestors(control).map((each) => [each, each.scrollLeft, each.scrollTop]);
    const found = [0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3, -0.4, 0.4].some((share) => {
      control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      window.scrollBy(0, share * innerHeight);
      if (takesTaps(control)) return true;
      ancestors(control).find(scrolls)?.scrollBy(0, share * innerHeight);
      return takesTaps(control);
    });
    for (const [each, left, top] of places) each.scrollTo({ left, top, behavior: "instant" });
    return found;
  }

  function checkSize(control) {
    const inASentence =
      control.matches("a, .link") &&
      style(control).display.startsWith("inline") &&
      control.parentElement.textContent.trim() !== control.textContent.trim() &&
      !control.matches(".button");
    if (inASentence || control.closest("[role=application]")) return;
    const extras = ["::before", "::after"]
      .map((which) => getComputedStyle(control, which))
      .filter(({ content, position }) => content !== "none" && position === "absolute")
      .map(({ width, height }) => ({ width: parseFloat(width), height: parseFloat(height) }));
    const boxes = [...[control, ...(control.labels ?? [])].map(rim), ...extras];
    if (!boxes.some(({ width, height }) => Math.min(width, height) >= LEAST_CONTROL - 0.5)) {
      const { width, height } = boxes[0];
      faults.add(`small: ${name(control)} is ${Math.round(width)} by ${Math.round(height)} px`);
    }
  }

  const phone = Math.min(screenWidth, innerHeight) < 600;
  for (const control of root.querySelectorAll(CONTROLS)) {
    if (!judged(control) || control.closest("[inert]")) continue;
    if (phone) checkSize(control);
    const canBePanned = control.closest(PANNABLE);
    if (style(control).pointerEvents === "none" || canBePanned || reachable(control)) continue;
    const cover = at(tapPoints(control)[0]);
    faults.add(`covered: ${name(control)}${cover ? ` by ${name(cover)}` : ""}`);
  }

  /** A part that lets taps through is in sight if they land on the same drawing or panel. */
  const seenThrough = (part) =>
    (style(part).pointerEvents === "none" || part instanceof SVGElement) &&
    (part.ownerSVGElement ?? part.parentElement).contains(at(tapPoints(part)[0]));
  const wanted = inSight ? [...root.querySelectorAll(inSight)].filter(shown) : [];
  if (inSight && !wanted.length) faults.add(`out of sight: nothing shown matches ${inSight}`);
  for (const part of wanted) {
    if (!takesTaps(part) && !seenThrough(part)) faults.add(`out of sight: ${name(part)}`);
  }

  if (document.documentElement.scrollWidth > screenWidth) {
    faults.add("overflow: the page is wider than the screen");
  }
  return [...faults];
}
