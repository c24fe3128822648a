<!-- What lies under the areas and never changes: the sea, the coast, Devon and the compass. -->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";
  import type { ProjectedMap } from "./projection";

  interface Props {
    map: ProjectedMap;
    /** The drawing for a phone. */
    tall: boolean;
    /** Where the open water lies is known only for our own map. */
    decorated: boolean;
    say: Translate;
  }
  let { map, tall, decorated, say }: Props = $props();

  /** Each engraved line's distance from the shore, and the tint of the water inside it. */
  const RIPPLES = [
    [25, "var(--tinners-ripple-1)"],
    [15, "var(--tinners-ripple-2)"],
    [8, "var(--tinners-ripple-3)"],
    [3.5, "var(--tinners-ripple-4)"],
  ] as const;
  const SPOTS = {
    wide: { rose: [0.7, 0.885], ship: [0.33, 0.2], north: [0.6, 0.085], south: [0.5, 0.925] },
    tall: { rose: [0.87, 0.56], ship: [0.11, 0.55], north: null, south: [0.78, 0.77] },
  };
  const spots = $derived(SPOTS[tall ? "tall" : "wide"]);
  const at = ([x, y]: number[]) => `translate(${x * map.width} ${y * map.height})`;
</script>

<svg viewBox="0 0 {map.width} {map.height}" aria-hidden="true">
  {#each RIPPLES as [reach, tint] (reach)}
    <path d={map.land} stroke="var(--tinners-ripple-line)" stroke-width={2 * reach + 1.4} />
    <path d={map.land} stroke={tint} stroke-width={2 * reach} />
  {/each}
  <path d={map.land} stroke="var(--tinners-coastline)" stroke-width="3.4" />
  <path d={map.beyond} fill="var(--tinners-devon)" />

  <g class="rose" transform="{at(spots.rose)} rotate({map.tilt})">
    <circle r="23" />
    <circle r="19" />
    <path d="M0-19 4-4 19 0 4 4 0 19-4 4-19 0-4-4Z" transform="rotate(45)" />
    <path d="M0-32 5-5 32 0 5 5 0 32-5 5-32 0-5-5Z" />
    <path class="dark" d="M0-32 5-5 0 0ZM32 0 5 5 0 0ZM0 32-5 5 0 0ZM-32 0-5-5 0 0Z" />
    <text y="-36">N</text>
  </g>
  {#if decorated}
    <g class="ship" transform="{at(spots.ship)} scale({tall ? 0.8 : 1})">
      <path class="line" d="M-9 8v-50M12 8v-43M24 7l17-8M-9-42l-9 2.5 9 2.5" />
      <path
        d="M-19-33q10-3 20 0 4 7 1 14-11-3-22 0 4-7 1-14ZM-22-16q13-3 25 0 4 9 0 19-12-4-25 0 4-10 0-19Z"
      />
      <path
        d="M5-28q8-2 15 0 3 6 1 11-8-2-16 0 3-5 0-11ZM5-14q9-2 17 0 3 8 0 16-8-3-16 0 3-8-1-16ZM17-32 39-1l-13 2q1-17-9-33Z"
      />
      <path class="dark" d="M-29 3l8 3q24 4 49-1-3 9-11 12h-38q-6-5-8-14Z" />
      <path
        class="line"
        d="M-40 19q5 3 10 0t10 0 10 0 10 0 10 0 10 0 10 0M-22 25q5 3 10 0t10 0 10 0 10 0"
      />
    </g>
    {#if spots.north}<text class="water" transform={at(spots.north)}>{say("north-sea")}</text>{/if}
    <text class="water" transform={at(spots.south)}>{say("south-sea")}</text>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    background: var(--tinners-sea);
    fill: none;
    stroke-linejoin: round;
    /* A layer of its own, so that a tap does not paint the ripples again. */
    will-change: transform;
  }
  .rose,
  .ship {
    fill: var(--tinners-sails);
    stroke: var(--tinners-sea-ink);
  }
  circle,
  .line {
    fill: none;
  }
  .dark,
  text {
    fill: var(--tinners-sea-ink);
  }
  text {
    stroke: none;
    font: 600 14px var(--serif);
    text-anchor: middle;
  }
  .water {
    fill: var(--tinners-sea-name);
    font-style: italic;
    font-synthesis: none;
    font-weight: 500;
    letter-spacing: 0.22em;
  }
</style>
