<!-- This round's prices with the rolls that set them, and the developments on offer. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import { signed } from "../../../i18n/format";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Cubes from "../pieces/Cubes.svelte";
  import Dice from "../pieces/Dice.svelte";
  import Icon from "../pieces/Icon.svelte";
  import { totalsOf } from "../view";

  /** `marked` holds the ores that have just been priced. */
  let { view, marked, say }: { view: View; marked: unknown[]; say: Translate } = $props();
</script>

<section class="panel market" aria-label={say("prices")}>
  {#each view.prices as { ore, prices, tops, roll }, kind (ore)}
    <div class={["ore", { "tinners-latest": marked.includes(ore) }]} data-about="price {ore} TT-18">
      <b><Cubes cubes={kind ? [null, ""] : [""]} {say} /> {say(`ore-${ore}`)}</b>
      <ol>
        {#each prices as price, band (price)}
          <li aria-current={price === roll?.price}>
            £{price}<small>{totalsOf(tops, band)}</small>
          </li>
        {/each}
      </ol>
      {#if roll}
        <p class="soft">
          <Dice dice={roll.dice} {say} />
          {#if roll.for_round}{signed(roll.for_round)} ({say("for-round")}){/if}
          {#if roll.for_last_price}{signed(roll.for_last_price)} ({say("for-last-price")}){/if}
          = <b>{roll.total}</b>
        </p>
      {/if}
    </div>
  {/each}
  <p class="row offer" data-about="development">
    <span class="soft">{say("on-offer")}</span>
    {#each Object.entries(view.display) as [piece, count] (piece)}
      <span class={{ none: !count }} data-about={piece}>
        <Icon {piece} label={say(`action-${piece}`)} />
        {count}
      </span>
    {/each}
    <span class={{ none: !view.stacks.length }} data-about="pumps">
      <Icon piece="pumps" label={say("action-pumps")} />
      {view.stacks.join(" · ") || 0}
    </span>
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 0.5rem;
    padding: 0.5rem 0.7rem;
  }
  .ore {
    display: grid;
    grid-template-columns: 5.8rem minmax(0, 1fr);
    gap: 0.25rem 0.3rem;
    align-items: center;
  }
  ol {
    display: flex;
    gap: 3px;
  }
  li {
    flex: 1;
    border-radius: 5px;
    background: var(--tinners-cell);
    color: var(--soft);
    font-size: 0.88rem;
    line-height: 1.15;
    text-align: center;
  }
  small {
    display: block;
    font-size: 0.7rem;
    font-weight: 400;
  }
  [aria-current="true"] {
    background: var(--ink);
    color: #fff;
    font-weight: 700;
  }
  .ore p {
    grid-column: 2;
    font-size: 0.76rem;
  }
  .offer {
    justify-content: space-between;
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
    font-weight: 600;
  }
  .none {
    color: var(--soft);
    font-weight: 400;
  }
</style>
