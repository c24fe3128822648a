/** Names from the map, and moves and events in words. */

import { settings } from "../../shell/settings.svelte";
import type { GameEvent } from "../../shell/types";
import type { Words } from "../../shell/words.svelte";
import { stopOf, type Name, type Preview, type View } from "./view";

export function local(name: Name): string {
  return name[settings.language];
}

export function stopName(view: View, id: string): string {
  return local(stopOf(view, id).name);
}

export function hexName(view: View, hex: string, say: Words): string {
  const stop = view.stops.find((each) => each.hex === hex);
  if (!stop) return say("hex-label", { terrain: view.map.terrain[hex], hex });
  const values = { site: local(stop.name), colour: stop.colour };
  return stop.colour ? say("city-label", values) : say("town-label", { site: values.site });
}

export function tileName(tile: string, move: string, say: Words): string {
  const edges = move.replace(/^\w+ | on .*/g, "");
  const disc = move.startsWith("exits") && !tile.startsWith("town");
  const name = say("move-tile", { tile, edges });
  return disc ? say("town-on", { layout: name }) : name;
}

export function describe(move: string, preview: Preview, view: View, say: Words): string {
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
      return tileName(preview.tile!, move, say);
    case "link":
      return say("move-link", between(view.map.special_links.find((s) => s.id === first)!.stops));
    case "urbanize": {
      const colour = view.display.find((column) => column.id === second)!.new_city_colour;
      const to = stopName(view, first);
      return say("move-urbanize", { letter: second.toUpperCase(), colour, to });
    }
    case "ship":
      return say("move-ship", { start: stopName(view, first), colour: second });
    case "to": {
      const owner = second === "state" ? say("the-state") : say("name", { seat: +second - 1 });
      return say("move-to", { to: stopName(view, first), owner });
    }
    case "place":
      return say("move-place", { colour: first, column: columnName(second), box: +third });
    case "keep":
      return say("move-keep", { number: +first + 1 });
    case "nationalise":
      return say("move-nationalise", between(preview.link!.stops));
    default:
      return say(`move-${move.replace(" ", "-")}`);
  }
}

function columnName(id: string): string {
  return id.length === 1 ? id.toUpperCase() : id;
}

export function report({ key, values }: GameEvent, view: View, say: Words): string {
  const worded = { ...values };
  for (const name of ["start", "to"]) {
    if (name in values) worded[name] = stopName(view, values[name] as string);
  }
  if ("hex" in values) {
    const stop = view.stops.find(({ hex }) => hex === values.hex);
    worded.hex = stop ? local(stop.name) : hexName(view, values.hex as string, say);
  }
  for (const name of ["letter", "column"]) {
    if (name in values) worded[name] = columnName(values[name] as string);
  }
  return say(`event-${key}`, worded);
}
