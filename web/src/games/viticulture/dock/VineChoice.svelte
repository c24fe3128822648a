<!-- One's planted vines, field by field, each to be tapped for a move. -->
<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Token from "../pieces/Token.svelte";
  import type { PlayerTurn } from "../view";
  import Option from "./Option.svelte";

  let {
    step,
    player,
    turn,
    say,
  }: { step: string; player: Player; turn: PlayerTurn; say: Translate } = $props();
</script>

<div class="fields">
  {#each player.fields as { capacity: field, vines, red, white, sold } (field)}
    <div class={["field", { sold }]} role="group" aria-label={say("field", { field })}>
      <p>
        <b>{say("field", { field })}</b>
        {say(sold ? "field-is-sold" : "field-load", { load: red + white, field })}
      </p>
      {#each new Map(vines.map((vine) => [vine.id, vine])) as [id, vine] (id)}
        {const copies = $derived(vines.filter((each) => each.id === id).length)}
        <Option move="{step} {id} {field}" {turn} about={id}>
          <span>
            <span class="name">{say(`card-${id}`)}</span>
            {#if vine.red}<Token token="r{vine.red}" {say} />{/if}
            {#if vine.white}<Token token="w{vine.white}" {say} />{/if}
            {#if copies > 1}×{copies}{/if}
          </span>
        </Option>
      {/each}
    </div>
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 11rem));
    gap: 0.3rem;
    font-size: 0.75rem;
    --token: 1.6rem;
  }
  .field {
    display: grid;
    gap: 0.5rem;
    align-content: start;
    padding: 0.3rem 0.35rem 0.45rem;
    border: 1px solid var(--viti-field-border);
    border-radius: 9px;
    background: var(--viti-wood);
  }
  .sold {
    border-style: dashed;
    background: var(--viti-sold-field);
  }
  p {
    display: flex;
    justify-content: space-between;
  }
  .name {
    display: block;
  }
</style>
