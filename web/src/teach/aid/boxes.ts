/** Reads a game's `aid-…` and `setup-…` messages into the boxes and items of its printed sheets. */

import { idsOf, type Guide } from "../../reference/guide";

/** A line of a box, or a cell of a grid. */
export interface Item {
  /** Ids that the game's Guide.svelte draws. */
  pictures: string[];
  /** The opening words, where a colon follows them. They are set in bold. */
  name: string;
  colon: string;
  text: string;
}

export interface Box {
  id: string;
  title: string;
  /** `steps`, `grid`, `forgotten`, or empty for a plain list. */
  layout: string;
  wide: boolean;
  /** A row for each line. Only a grid has more than one item in a row. */
  rows: Item[][];
}

type Values = Record<string, unknown>;

export function readItem(written: string): Item {
  const [, marks, words] = written.trim().match(/^((?:\[[\w-]+\]\s*)*)(.*)/)!;
  const [, name, colon, text] = words.match(/^([^:：.。]{1,40})(: |：)(.*)/) ?? ["", "", "", words];
  return { pictures: marks.match(/[\w-]+/g) ?? [], name, colon, text };
}

function lines(guide: Guide, key: string, values: Values): string[] {
  const text = guide.text.has(key) ? guide.text.translator()(key, values) : "";
  return text.split("\n").filter((line) => line.trim());
}

export function aidBoxes(guide: Guide, values: Values): Box[] {
  const boxes = idsOf(guide, "aid-").map((id) => {
    const attribute = (name: string) => lines(guide, `aid-${id}.${name}`, values).join(" ");
    const layout = attribute("layout");
    const rows = lines(guide, `aid-${id}`, values).map((line) =>
      (layout === "grid" ? line.split("|") : [line]).map(readItem),
    );
    return { id, title: attribute("title"), layout, wide: attribute("wide") === "yes", rows };
  });
  return boxes.filter(({ rows }) => rows.length);
}

export function checklistItems(guide: Guide, values: Values): (Item & { id: string })[] {
  return idsOf(guide, "setup-").flatMap((id) => {
    const written = lines(guide, `setup-${id}`, values).join(" ");
    return written ? [{ id, ...readItem(written) }] : [];
  });
}
