<!-- Coins and points, each with its sign if they are a change. -->
<script lang="ts">
  import { signed } from "../../../i18n/format";
  import type { Translate } from "../../../i18n/messages.svelte";
  import type { Gain } from "../view";
  import { art } from "./art";

  let {
    coins,
    points,
    change = false,
    say,
  }: Gain & { change?: boolean; say: Translate } = $props();
</script>

{#snippet amount(kind: string, value: number | undefined)}
  {#if value !== undefined && (value !== 0 || !change)}
    <span class="amount {kind}" data-about={kind}>
      <img src={art(kind)} alt={say(kind)} />
      {change ? signed(value) : Math.abs(value)}
    </span>
  {/if}
{/snippet}

{@render amount("coin", coins)}
{@render amount("point", points)}

<style>
  .amount {
    display: inline-flex;
    gap: 0.18em;
    align-items: center;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    vertical-align: bottom;
    white-space: nowrap;
  }
  img {
    width: 1.05em;
    height: 1.05em;
  }
</style>
