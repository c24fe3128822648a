<!-- Offers the result of a game that was played to its end on the screen to BG Stats. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { backend } from "../api";
  import { loadMessages } from "../api/gameMessages";
  import type { Frame, GameInfo, Options, Seat } from "../api/generated/payloads";
  import type { Messages } from "../i18n/messages.svelte";
  import { readStored, writeStored } from "../storage/local";
  import { boardOf, type PlayResult } from "./bgStats";
  import BgStatsLink from "./BgStatsLink.svelte";

  interface Props {
    table: { id: string; game: string; options: Options; seats: Seat[] };
    position: Frame;
  }
  let { table, position }: Props = $props();

  const { id, game } = untrack(() => table);
  // A table does not say when it ended, so the moment at which its end was first seen stands in.
  const ended = readStored<number>(`ended.${id}`) ?? Date.now();
  writeStored(`ended.${id}`, ended);

  let known = $state.raw<{ info?: GameInfo; text: Messages }>();
  Promise.all([backend.catalogue(), loadMessages(game)]).then(
    ([{ games }, text]) => (known = { info: games.find((each) => each.id === game), text }),
    () => {}, // With no connection there is no link, and the table says why.
  );

  function result(info: GameInfo, text: Messages): PlayResult {
    const say = text.translator(table.seats);
    return {
      id,
      ended: new Date(ended),
      board: boardOf(info, table.options, text.translator([], "en")),
      players: table.seats.map(({ name }, seat) => ({
        name: say("name", { seat }),
        named: Boolean(name),
        score: position.scores[seat],
        place: position.places[seat],
      })),
    };
  }
</script>

{#if known?.info}
  <BgStatsLink game={known.info} result={result(known.info, known.text)} />
{/if}
