/** A player's cards of the expansion, as their collection lists them. */

import type { CrossroadsPlayer } from "../../../api/generated/tokaido";
import type { Translate } from "../../../i18n/messages.svelte";

export interface Holding {
  picture: string;
  name: string;
  /** What it is in the reference. */
  about: string;
  points?: number;
}

/** Offerings are left out, since they are shown in their sets. */
export function holdingsOf(player: CrossroadsPlayer, say: Translate): Holding[] {
  const unnamed = (action: string, name = `action-${action}`): Holding => ({
    picture: `action/${action}`,
    name: say(name),
    about: action,
  });
  const named = (kind: string, id: string, points?: number | null): Holding => ({
    picture: `${kind}/${id}`,
    name: say(`${kind}-${id}`),
    about: id,
    points: points ?? undefined,
  });
  return [
    ...Array.from({ length: player.cherry_trees }, () => unnamed("cherry")),
    ...Array.from({ length: player.bathhouses }, () => unnamed("bathhouse")),
    ...player.legends
      .filter(({ sort }) => sort !== "offering")
      .map(({ id, points }) => named("legend", id, points)),
    ...player.amulets.map((id) => (id ? named("amulet", id) : unnamed("amulet", "hidden-amulet"))),
    ...player.calligraphy.map((card) =>
      card
        ? named("calligraphy", card.id, card.points)
        : unnamed("calligraphy", "hidden-calligraphy"),
    ),
  ];
}
