<script lang="ts">
  import FinalScore from "../../shell/FinalScore.svelte";
  import Latest from "../../shell/Latest.svelte";
  import Layout from "../../shell/Layout.svelte";
  import Log from "../../shell/Log.svelte";
  import MoveList from "../../shell/MoveList.svelte";
  import SeatLine from "../../shell/SeatLine.svelte";
  import type { BoardProps, GameEvent } from "../../shell/types";
  import Companies from "./Companies.svelte";
  import Dock from "./Dock.svelte";
  import Goods from "./Goods.svelte";
  import { Hand } from "./hand.svelte";
  import Heading from "./Heading.svelte";
  import HexMap from "./HexMap.svelte";
  import { hexContents } from "./places";
  import Supply from "./Supply.svelte";
  import type { Preview, View } from "./view";
  import { describe, report } from "./wording";

  let props: BoardProps<View, Preview> = $props();
  const { frame, say, log, latest, controls, showRule } = $derived(props);

  const view = $derived(frame.view);
  const hand = new Hand(() => props);
  const turn = $derived(hand.turn);
</script>

{#snippet line(event: GameEvent)}
  {const { seat } = $derived(event.values)}
  <SeatLine seat={typeof seat === "number" ? seat : undefined}>
    <span class={event.key}>{report(event, view, say)}</span>
  </SeatLine>
{/snippet}

<div class="steam">
  <Layout>
    {#snippet board()}
      {#if view.step === "over"}
        <FinalScore {frame} sources={view.players.map((player) => player.sources)} {say} />
      {/if}
      <section class="panel sheet">
        <Heading {view} {say} />
        <HexMap {hand} actor={frame.actor} {latest} {say} focus={props.focus} />
      </section>
    {/snippet}

    {#snippet dock()}
      {#if turn && !controls}
        <Dock {hand} {turn} actor={frame.actor} options={props.seating.options} {say} {showRule} />
      {:else}
        {#if hand.focus.hex && !hand.focus.draft}<b>
            {hexContents(view, hand.focus.hex, say)}
          </b>{/if}
        {#if !frame.over || !controls}<Latest {log} {latest} {line} />{/if}
        {@render controls?.()}
      {/if}
    {/snippet}

    {#snippet side()}
      <Companies {frame} {say} />
      <section class="panel display" data-about="display" aria-label={say("goods-display")}>
        <h3>{say("goods-display")}</h3>
        <Goods {view} {say} />
      </section>
      <Log {log} {line} {showRule} />
    {/snippet}

    {#snippet below()}
      <Supply {view} {say} />
      {#if !controls}
        <MoveList
          {turn}
          describe={(move) => describe(move, turn?.previews[move] ?? {}, view, say)}
        />
      {/if}
    {/snippet}
  </Layout>
</div>

<style>
  .steam {
    display: contents;
  }
  .sheet {
    container-type: inline-size;
    padding: 0;
    overflow: hidden;
    border-color: #6d6145;
  }
  /* These scroll or clip, so a lesson's outline goes inside what it marks. */
  .steam :global(:is(header, .turn, thead) [data-pointed]) {
    outline-width: 3px !important;
    outline-offset: -2px;
    animation: none;
  }
  .display {
    padding: 0.4rem 0.5rem 0.5rem;
  }
  .round,
  .bankrupt,
  .port-closed {
    font-weight: 700;
  }
</style>
