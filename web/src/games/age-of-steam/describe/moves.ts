/** Moves and events in words. */

import type { Preview, View } from "../../../api/generated/age-of-steam";
import type { GameEvent } from "../../../api/generated/payloads";
import type { Translate } from "../../../i18n/messages.svelte";
import { linkMessage } from "../view";
import { edgeBearing, hexName, lineName, ownerName, stopName } from "./places";

export function tileName(tile: string, move: string, view: View, say: Translate): string {
  const edges = move
    .replace(/^\w+ | on .*/g, "")
    .split(" ")
    .map((path) => path.split("-").map((edge) => say(`bearing-${edgeBearing(view, +edge)}`)))
    .map((ends) => ends.join("–"));
  const disc = move.startsWith("exits") && !tile.startsWith("town");
  const name = say("move-tile", { tile, edges });
  return disc ? say("town-on", { layout: name }) : name;
}

export function describe(move: string, preview: Preview, view: View, say: Translate): string {
  const [verb, first, second, third] = move.split(" ");
  const between = ([start, to]: string[]) => ({
    start: stopName(view, start),
    to: stopName(view, to),
  });
  switch (verb) {
    case "shares":
      return say("move-shares", { count: +first });
    case "bid":
      return say("move-bid", { amount: +first });
    case "action":
      return say(`action-${first}`);
    case "build":
      return say("move-build", { hex: hexName(view, first, say) });
    case "track":
    case "exits":
      return tileName(preview.tile!, move, view, say);
    case "link":
      return say(
        linkMessage(view, "move-link"),
        between(view.map.special_links.find((s) => s.id === first)!.stops),
      );
    case "urbanize": {
      const colour = view.display.find((column) => column.id === second)!.new_city_colour;
      const to = stopName(view, first);
      return say("move-urbanize", { letter: second.toUpperCase(), colour, to });
    }
    case "ship":
      return say("move-ship", { start: stopName(view, first), colour: second });
    case "deurbanize":
      if (!second) return say("move-deurbanize-nothing");
      return say("move-deurbanize", { start: stopName(view, first), colour: second });
    case "to": {
      const owner = ownerName(second === "state" ? second : +second - 1, say);
      return say("move-to", { to: stopName(view, first), owner });
    }
    case "place":
      return say("move-place", { colour: first, column: columnName(second), box: +third });
    case "keep":
      return say("move-keep", { bearing: edgeBearing(view, +first) });
    case "nationalise":
      return say("move-nationalise", between(preview.link!.stops));
    default:
      return say(`move-${move.replace(" ", "-")}`);
  }
}

function columnName(id: string): string {
  return id.length === 1 ? id.toUpperCase() : id;
}

/** By event, a value that its fuller wording needs. An event in an older table may lack it. */
const IN_FULL: Record<string, string> = {
  paid: "had",
  bankrupt: "had",
  delivered: "stops",
};

export function describeEvent(
  { key, rule, values }: GameEvent,
  view: View,
  say: Translate,
): string {
  const worded = { ...values };
  for (const name of ["start", "to"]) {
    if (name in values) worded[name] = stopName(view, values[name] as string);
  }
  if ("hex" in values) worded.hex = hexName(view, values.hex as string, say);
  for (const name of ["letter", "column"]) {
    if (name in values) worded[name] = columnName(values[name] as string);
  }
  if ("stops" in values) worded.route = lineName(view, values.stops as string[], " → ");
  if (typeof values.left === "number") {
    worded.left = `${values.left < 0 ? "−" : ""}$${Math.abs(values.left)}`;
  }
  if (key === "lapsed" && ["AS-40", "SC-16"].includes(rule))
    return say(`event-lapsed-${rule}`, worded);
  if (key === "bought-link" && "start" in values)
    return say(linkMessage(view, "event-bought-link-in-full"), worded);
  return say(`event-${key}${IN_FULL[key] in values ? "-in-full" : ""}`, worded);
}
