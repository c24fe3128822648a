<!-- A vine from the hand and the field for it, in either order. -->
<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import CardFace from "../pieces/CardFace.svelte";
  import type { PlayerTurn } from "../view";
  import FieldChoice from "./FieldChoice.svelte";

  let { player, turn, say }: { player: Player; turn: PlayerTurn; say: Translate } = $props();

  const vines = $derived([
    ...new Map(player.hand?.filter(({ deck }) => deck === "vine").map((c) => [c.id, c])).values(),
  ]);
  const plantable = (id: string) => turn.moves.some((move) => move.startsWith(`plant ${id} `));
  let tapped = $state<string>();
  const first = $derived(vines.find(({ id }) => plantable(id)) ?? vines[0]);
  const vine = $derived(turn.selected?.match(/^plant (\w+) \d/)?.[1] ?? tapped ?? first?.id);

  function choose(id: string) {
    if (!plantable(id)) return turn.select(`plant ${id} ${player.fields[2].capacity}`, true);
    const onSameField = `plant ${id} ${turn.selected?.split(" ")[2]}`;
    tapped = id;
    turn.select(turn.moves.includes(onSameField) ? onSameField : null);
  }
</script>

<div class="cards">
  {#each vines as card (card.id)}
    <button
      class={{ held: card.id === vine, faded: !plantable(card.id) }}
      aria-pressed={card.id === vine}
      onclick={() => choose(card.id)}
    >
      <CardFace {card} {say} />
    </button>
  {/each}
</div>
<FieldChoice {player} {turn} {say} moveFor={({ capacity }) => `plant ${vine} ${capacity}`} />

<style>
  button {
    display: grid;
    border-radius: 9px;
    text-align: start;
  }
  .held {
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 4px var(--ink);
  }
  .faded {
    filter: saturate(0.3);
  }
</style>
