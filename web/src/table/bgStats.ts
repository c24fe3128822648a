/** The link by which the BG Stats app takes a finished game. The page itself sends nothing. */

import type { GameInfo, Options } from "../api/generated/payloads";
import type { Translate } from "../i18n/messages.svelte";

export interface PlayResult {
  /** The same for the same game, so that the app can tell when it is sent twice. */
  id: string;
  ended: Date;
  /** The map, if the game has several. */
  board?: string;
  players: {
    name: string;
    /** False for a stand-in such as "Player 2", who is someone else in the next game. */
    named: boolean;
    score: number;
    place: number;
    role?: string;
  }[];
}

/** The name of the map that was played, if the game comes with several. */
export function boardOf({ data }: GameInfo, options: Options, say: Translate): string | undefined {
  const maps = Object.keys(data?.built_in ?? {});
  const map = data && String(options[data.name]);
  return map && maps.length > 1 && maps.includes(map)
    ? say(`option-${data.name}-${map}`)
    : undefined;
}

/** One person is one player in the app, however the name was typed. */
const personOf = (name: string) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, "");

export function bgStatsLink(game: GameInfo, { id, ended, board, players }: PlayResult): string {
  const people = players.map(({ name }) => personOf(name));
  const play = {
    sourceName: "Insuto",
    sourcePlayId: id,
    playDate: ended.toISOString().slice(0, 19).replace("T", " "),
    board,
    game: {
      name: game.about.en.title,
      sourceGameId: game.id,
      bggId: game.bgg_id ?? undefined,
      highestWins: true,
      noPoints: false,
    },
    players: players.map(({ name, named, score, place, role }, seat) => ({
      name,
      sourcePlayerId:
        named && people.indexOf(people[seat]) === seat ? `name:${people[seat]}` : `${id}:${seat}`,
      winner: place === 1,
      score,
      rank: place,
      role,
    })),
  };
  const data = encodeURIComponent(JSON.stringify(play));
  return `https://app.bgstatsapp.com/createPlay.html?data=${data}`;
}
