/** The expansion's part of the rule reference: its lists of cards, and its pictures. */

import type { CrossroadsFacts } from "../../../api/generated/tokaido";
import type { CardGroup } from "../../../board-kit/types";
import type { Translate } from "../../../i18n/messages.svelte";

/** For each list of cards, what one is called in keys and pictures. */
const KINDS: Record<keyof CrossroadsFacts, string> = {
  travellers: "traveller",
  amulets: "amulet",
  legends: "legend",
  calligraphy: "calligraphy",
};
const LISTS = Object.keys(KINDS) as (keyof CrossroadsFacts)[];
const ACTIONS = ["cherry", "bathhouse", "gamble", "amulet", "legend", "calligraphy"];

const inFolder = (folder: string, names: string) =>
  names.split(" ").map((name) => `${folder}/${name}`);
const DIE = inFolder("die", "0 1 2 3 3 4");

/** Pictures that are one or more pieces of art in a row. */
export const CROSSROADS_ROWS: Record<string, string[]> = {
  ...Object.fromEntries(ACTIONS.map((name) => [name, [`action/${name}`]])),
  "new-actions": ACTIONS.map((name) => `action/${name}`),
  die: ["die/3"],
  "TX-20": ["action/cherry"],
  "TX-21": ["action/bathhouse"],
  "TX-22": ["action/gamble"],
  "TX-23": DIE,
  "TX-30": ["action/amulet"],
  "TX-40": ["action/legend"],
  "TX-50": ["action/calligraphy"],
  legends: inFolder("legend", "shodo emaki buppatsu ema murasame masamune"),
  "calligraphy-cards": inFolder(
    "calligraphy",
    "foresight contemplation nostalgia patience perfection fasting",
  ),
  "amulets-road": inFolder("amulet", "fortune friendship health vitality"),
  "amulets-paying": inFolder("amulet", "hospitality devotion"),
  "powers-crossroads-inn": inFolder("traveller", "jirocho daigoro nampo"),
  "powers-crossroads-road": inFolder("traveller", "gotozaemon miyataka kita"),
};

/** The picture of one of the expansion's cards or tiles. */
export function crossroadsPicture(facts: CrossroadsFacts, id: string): string | undefined {
  const list = LISTS.find((list) => facts[list].some((card) => card.id === id));
  return list && `${KINDS[list]}/${id}`;
}

export function crossroadsGroups(facts: CrossroadsFacts, say: Translate): CardGroup[] {
  return LISTS.map((list) => ({
    title: say(`cards-crossroads-${list}`),
    cards: facts[list].map((card) => {
      const { id, rule } = card;
      let text: string;
      if ("coins" in card)
        text = say("card-crossroads-traveller", { coins: card.coins, power: id });
      else if ("sort" in card)
        text = say("card-legend", { sort: card.sort, price: card.price, effect: card.sort });
      else text = say(`effect-${id}`);
      return { id, name: say(`${KINDS[list]}-${id}`), text, rule };
    }),
  }));
}
