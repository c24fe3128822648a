/** An event in words, and where on the board it happened. */

import type { GameEvent } from "../../../api/generated/payloads";
import type { Translate } from "../../../i18n/messages.svelte";
import { grapeName, valueOf, wineName } from "./moves";

export const ACTIONS = {
  summer: ["summer_visitor", "draw_vine", "tour", "build", "plant", "sell"],
  winter: ["winter_visitor", "draw_order", "harvest", "train", "make_wine", "fill_order"],
};

export function eventText({ key, values }: GameEvent, say: Translate): string {
  if (key === "ages-grapes" || key === "ages-wines") {
    const name = key === "ages-wines" ? wineName : grapeName;
    const steps = (values.before as string[]).map((token, number) => {
      const after: string = values.after[number];
      return say(after === token ? "stays-at" : "ages-to", {
        token: name(token, say),
        value: valueOf(after),
      });
    });
    return say(`event-${key}.steps`, { seat: values.seat, steps });
  }
  if (values.to === undefined) return say(`event-${key}`, values);
  return say(`event-${key}.to`, { ...values, to: say("name", { seat: values.to }) });
}

const actionsOf = ({ values }: GameEvent): string[] => [values.action ?? []].flat();

/** The selector of the part of its seat's estate that an event is about. */
function partOfEstate({ key, values }: GameEvent): string | undefined {
  const { field, structure, action, colour, wine, value } = values;
  if (field) return `[data-field="${field}"]`;
  if (structure || action === "yoke") return `.structures [data-about="${structure ?? action}"]`;
  if (value && colour) return `.pad [data-slot="${colour[0]}${value}"]`;
  if (value && wine) return `.cellar [data-slot="${wine[0]}${value}"]`;
  if (key === "ages-grapes" || key === "grape-lost") return ".pad";
  if (key === "ages-wines" || key === "ages-twice" || key === "fills") return ".cellar";
}

/** Selectors for the places and pieces of some events. */
export function placesOf(events: GameEvent[]): string[] {
  const places = events.flatMap((event) => {
    const { seat, row } = event.values;
    const part = partOfEstate(event);
    if (part) return `.estate[data-seat="${seat}"] ${part}`;
    if (event.values.action) return actionsOf(event).map((action) => `[data-action="${action}"]`);
    if (row) return `[data-row="${row}"]`;
    return seat === undefined ? '[data-about="year"]' : `[data-player="${seat}"]`;
  });
  return [...new Set(places)];
}

/** Whose estate some events are about, if anyone's. */
export function estateOf(events: GameEvent[]): number | undefined {
  return events.find(partOfEstate)?.values.seat;
}

/** The season of the first action that some events name. */
export function seasonOf(events: GameEvent[]): string | undefined {
  const [action] = events.flatMap(actionsOf);
  return Object.entries(ACTIONS).find(([, actions]) => actions.includes(action))?.[0];
}

/** The cards that came into a seat's hand, as far as the events show their faces. */
export function cardsGained(events: GameEvent[], seat: number): string[] {
  const gained = ({ key, values }: GameEvent) =>
    key === "gives"
      ? values.to === seat
      : ["draws", "takes", "uproots"].includes(key) && values.seat === seat;
  return events.filter(gained).map(({ values }) => values.card);
}
