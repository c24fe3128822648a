<!-- The map's title, with the round and the key to the cubes. For use inside its SVG. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { SEAT_COLOURS } from "../../../ui/seatColours";
  import Cube from "../pieces/Cube.svelte";
  import { ICON_PATHS } from "../pieces/icons";
  import { KINDS } from "../view";

  /** `standings` adds each player's money and time, for where their panel is out of sight. */
  let { view, standings, say }: { view: View; standings: boolean; say: Translate } = $props();

  const players = $derived(standings ? view.players : []);
  const width = $derived(standings ? 156 : 196);
  const height = $derived(standings ? 148 + 25 * players.length : 142);
  const margin = $derived(standings ? 5 : 16);
</script>

<g transform="translate({margin} {margin})" font-size="16">
  <rect class="plate" {width} {height} rx="3" />
  <rect class="rule" x="3.5" y="3.5" width={width - 7} height={height - 7} />
  <text x={width / 2} y="32" text-anchor="middle" class={["title", { standings }]}>
    {say("cornwall")}
  </text>
  <text x={width / 2} y="53" text-anchor="middle" font-size="15" data-about="round">
    {view.round ? say("round-of", { round: view.round }) : say("printed-ore")}
  </text>
  <path class="rule" d="M14 61H{width - 14}{standings ? `M14 137H${width - 14}` : ''}" />
  {#each KINDS as name, kind (name)}
    {const price = $derived(view.prices[kind]?.roll?.price)}
    <g transform="translate(24 {76 + 23.5 * kind})" data-about={name}>
      <Cube {kind} count="" />
      <text x="17" y="5.5">{say(`ore-${name}`)}</text>
      {#if price}<text x={width - 38} y="5.5" text-anchor="end">£{price}</text>{/if}
    </g>
  {/each}
  {#each players as { money, time, passed, points }, seat (seat)}
    <g transform="translate(24 {152 + 25 * seat})" data-about="money time" aria-hidden="true">
      <circle r="10.5" fill={SEAT_COLOURS[seat]} />
      <text class="seat" y="5">{seat + 1}</text>
      <text x="17" y="5.5">£{money}</text>
      {#if !view.track.length}
        <text x={width - 36} y="5.5" text-anchor="end" font-size="14">
          {say("vp", { points })}
        </text>
      {:else}
        <path
          d={passed ? ICON_PATHS.pass : ICON_PATHS.time}
          transform="translate(81 -8) scale(0.65)"
        />
        {#if !passed}<text x={width - 38} y="5.5" text-anchor="end">{time}</text>{/if}
      {/if}
    </g>
  {/each}
</g>

<style>
  g {
    fill: var(--tinners-legend-text);
  }
  text {
    font-family: var(--serif);
    font-weight: 700;
  }
  .plate {
    fill: var(--tinners-legend);
    stroke: var(--tinners-frame);
    stroke-width: 1.6;
  }
  .rule {
    fill: none;
    stroke: var(--tinners-legend-rule);
    stroke-width: 0.8;
  }
  .title {
    font-size: 25px;
    letter-spacing: 0.04em;
  }
  .title.standings {
    font-size: 22px;
  }
  .title:lang(ja) {
    font-size: 23px;
    letter-spacing: 0;
  }
  .title.standings:lang(ja) {
    font-size: 18.5px;
  }
  .seat {
    fill: #fff;
    font:
      700 14px system-ui,
      sans-serif;
    text-anchor: middle;
  }
</style>
