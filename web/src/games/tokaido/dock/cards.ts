/** The cards to lay out for each decision that is not made on the road. */

import type { Meal, View } from "../../../api/generated/tokaido";
import type { Translate } from "../../../i18n/messages.svelte";
import { crossroadsCards } from "../crossroads/cards";
import type { Gain } from "../view";
import type { Card } from "./card";

/** `previews` has an entry for each legal move. */
export function cardsFor(view: View, previews: Record<string, Gain>, say: Translate): Card[] {
  const plain = (move: string, name: string): Card => ({ move, name: say(name), pictures: [] });
  const dish = (move: string, { id, price }: Meal): Card => ({
    move,
    name: say(`meal-${id}`),
    about: id,
    note: view.players[view.pawn].meals.some((meal) => meal.id === id) ? say("eaten") : undefined,
    gloss: say(`gloss-${id}`),
    coins: move in previews ? -(previews[move].coins ?? 0) : price,
    printed: price,
    pictures: [`meal/${id}`],
  });
  switch (view.step) {
    case "keep":
      return view.tiles.map(({ id, coins }) => ({
        move: `keep ${id}`,
        name: say(`traveller-${id}`),
        about: id,
        note: say(`power-${id}`),
        wordy: true,
        coins,
        pictures: [`traveller/${id}`],
      }));
    case "buy":
      return [
        ...view.wares.map(({ id, kind, price }) => ({
          move: `buy ${id}`,
          name: say(`souvenir-${id}`),
          about: id,
          gloss: say(`gloss-${id}`),
          kind,
          coins: price,
          pictures: [`souvenir/${id}`],
        })),
        plain("buy nothing", "move-buy-nothing"),
      ];
    case "donate":
      return [0, 1, 2, 3]
        .filter((count) => count > 0 || "donate 0" in previews)
        .map((count) => ({
          move: `donate ${count}`,
          name: say("move-donate", { count }),
          about: "temple",
          pictures: Array(count).fill("coin"),
        }));
    case "meet":
      return view.drawn.map((id) => ({
        move: `meet ${id}`,
        name: say(`encounter-${id}`),
        about: id,
        note: say(`effect-${id}`),
        wordy: true,
        pictures: [
          `encounter/${id}`,
          ...(id.startsWith("guide_") ? [id.replace("guide_", "stop/")] : []),
        ],
      }));
    case "view":
    case "sketch":
      return [
        ...view.players[view.pawn].panoramas.map((panorama) => ({
          ...plain(`view ${panorama.id}`, `panorama-${panorama.id}`),
          panorama,
        })),
        ...(view.step === "view" ? [plain("view nothing", "move-view-nothing")] : []),
      ];
    case "answer":
      if (!view.offer) return [];
      return [{ ...dish("accept", view.offer), coins: 0 }, plain("refuse", "move-refuse")];
    case "eat":
      if (!view.menu) return [];
      return [
        ...view.menu.map((meal) => dish(`eat ${meal.id}`, meal)),
        plain("eat nothing", "move-eat-nothing"),
      ];
    default:
      return crossroadsCards(view, previews, say);
  }
}
