<!-- The workers that a player has yet to place, and faintly those who start next year. -->
<script lang="ts">
  import type { Player } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Meeple from "./Meeple.svelte";

  interface Props {
    player: Player;
    seat: number;
    /** Only those yet to be placed, close together. */
    brief?: boolean;
    say: Translate;
  }
  let { player, seat, brief = false, say }: Props = $props();

  const count = $derived(player.idle + +player.grande_idle);
  const workers = $derived(player.workers + +player.temporary);
</script>

<span
  class={{ brief }}
  data-about="worker grande{player.temporary ? ' temporary' : ''}{player.trainees ? ' VT-54' : ''}"
>
  <span role="img" aria-label={say("workers-free", { count, workers })}>
    {#if player.grande_idle}<Meeple plain {seat} grande />{/if}
    {#each { length: player.idle }}<Meeple plain {seat} />{/each}
    <small>{brief ? count : `${count}/${workers}`}</small>
  </span>
  {#each { length: brief ? 0 : player.trainees }}
    <span class="trainee" role="img" aria-label={say("in-training")}><Meeple plain {seat} /></span>
  {/each}
</span>

<style>
  span {
    display: flex;
    gap: 2px;
    align-items: end;
    min-height: 1.3rem;
    --meeple: 1rem;
  }
  small {
    color: var(--soft);
    font-size: 0.75rem;
  }
  .brief :global(svg + svg) {
    margin-left: -0.55rem;
  }
  .trainee {
    border-bottom: 1px dashed;
    opacity: 0.4;
  }
</style>
