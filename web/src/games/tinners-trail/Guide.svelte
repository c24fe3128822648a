<!-- The pictures of the rule reference, and its list of areas. -->
<script lang="ts" module>
  import type { Facts, View } from "../../api/generated/tinners-trail";
  import type { CardGroup, GuideContext, GuideProps } from "../../board-kit/types";
  import { areaOf, nameOf } from "./view";

  const ICONS: Record<string, string> = {
    ...Object.fromEntries(
      "auction dig miner port train adit pumps pasties pass time".split(" ").map((id) => [id, id]),
    ),
    "investment-cube": "cube",
    "TT-29": "auction",
    "TT-37": "dig",
    "TT-46": "miner",
    "TT-47": "port",
    "TT-48": "train",
    "TT-49": "adit",
    "TT-51": "pumps",
    "TT-53": "pasties",
    "TT-54": "pass",
  };
  const CUBES: Record<string, (string | null)[]> = {
    "TT-6": ["", "", ""],
    ore: ["", ""],
    tin: [""],
    copper: [null, ""],
    water: [null, null, ""],
  };
  /** The lesson's step, and the area of its map, that shows each of these. */
  const HOLDINGS: Record<string, [string, string]> = {
    "TT-12": ["story", "bodmin"],
    "empty-area": ["story", "bodmin"],
    area: ["story", "fowey"],
    mine: ["tie", "fowey"],
    "TT-38": ["harvest", "fowey"],
    capacity: ["harvest", "fowey"],
  };
  /** These show figures of our data file, so a table with its own has no picture for them. */
  const OURS = ["TT-7", "TT-11", "TT-19", "TT-23", "TT-58"];

  export const pictured = [
    ...Object.keys({ ...ICONS, ...CUBES, ...HOLDINGS }),
    ...OURS,
    ...["TT-26", "TT-40", "dice"],
  ];

  export function cards({ say, options, facts, views }: GuideContext<Facts, View>): CardGroup[] {
    if (options.data === "own") return [];
    const view = views["basics-story"];
    const areas = view.areas.map(({ id, coastal, neighbours }) => {
      const [tin, copper] = [facts.file.areas[id].tin, facts.file.areas[id].copper];
      const text = say("guide-area", {
        coast: say(coastal ? "guide-coastal" : "guide-inland"),
        start: say(tin + copper ? "guide-printed" : "guide-unprinted", { tin, copper }),
        place: neighbours.map((other) => nameOf(view, other)),
      });
      return { id, name: nameOf(view, id), text, rule: "TT-10" };
    });
    return [{ title: say("guide-areas"), cards: areas }];
  }
</script>

<script lang="ts">
  import AreaContents from "./board/AreaContents.svelte";
  import AreaMap from "./board/AreaMap.svelte";
  import AreaThumbnail from "./board/AreaThumbnail.svelte";
  import "./colours.css";
  import Investments from "./panels/Investments.svelte";
  import Market from "./panels/Market.svelte";
  import TimeTrack from "./panels/TimeTrack.svelte";
  import Cubes from "./pieces/Cubes.svelte";
  import Dice from "./pieces/Dice.svelte";
  import Icon from "./pieces/Icon.svelte";

  let { id, say, options, facts, views }: GuideProps<Facts, View> = $props();

  const at = (step: string) => views[`basics-${step}`];
  const view = $derived(at("story"));
</script>

{#if id in ICONS}
  <span class="large"><Icon piece={ICONS[id]} /></span>
{:else if id in CUBES}
  <span class="large"><Cubes cubes={CUBES[id]} {say} /></span>
{:else if id in HOLDINGS}
  {const [step, area] = $derived(HOLDINGS[id])}
  <svg viewBox="-36 -34 72 62" width="84">
    <AreaContents area={areaOf(at(step), area)} name="" />
  </svg>
{:else if id === "dice"}
  <Dice dice={[1, 3, 2]} {say} />
{:else if id === "TT-26"}
  <div class="wide"><TimeTrack view={at("tie")} {say} /></div>
{:else if id === "TT-40"}
  <p class="sum">
    <span class="large"><Cubes cubes={[2, 7, 2]} {say} /> → <Cubes cubes={[2, 4, 3]} {say} /></span>
    {say("guide-dig", { cubes: 3, water: 2, cost: 6 })}
  </p>
{:else if !OURS.includes(id)}
  <AreaThumbnail {view} {id} />
{:else if options.data !== "own"}
  {#if id === "TT-7"}
    <div class="faces">
      {#each view.dice[0] as _, face (face)}
        <Dice dice={view.dice.map((die) => die[face])} {say} />
      {/each}
    </div>
  {:else if id === "TT-11"}
    <div class="map">
      <AreaMap {view} {say} />
    </div>
  {:else if id === "TT-19"}
    <div class="wide"><Market view={at("third")} {say} /></div>
  {:else if id === "TT-23"}
    <b><Icon piece="pumps" /> {facts.file.pumps.stacks.join(" · ")}</b>
  {:else}
    <div class="wide"><Investments view={at("keep")} {say} /></div>
  {/if}
{/if}

<style>
  .large {
    font-size: 1.5rem;
    white-space: nowrap;
  }
  .wide {
    width: 23rem;
    max-width: 100%;
  }
  .map {
    width: 44rem;
    max-width: 100%;
  }
  .sum {
    display: grid;
    justify-items: center;
  }
  .faces {
    display: flex;
    gap: 4px;
  }
  .faces :global(.dice) {
    flex-direction: column;
  }
  svg {
    display: block;
  }
</style>
