<!-- The pictures and the lists of actions and tiles in the rule reference. -->
<script lang="ts" module>
  import type { Facts, View } from "../../api/generated/age-of-steam";
  import type { CardGroup, GuideContext, GuideProps } from "../../board-kit/types";
  import { GOODS } from "./pieces/appearance";
  import { RULE_DIAGRAMS, type Cell } from "./pieces/ruleDiagrams";

  /** Each action's rule, and a sign for it. */
  const ACTIONS: Record<string, [string, string]> = {
    "first-move": ["AS-21", "①→"],
    "first-build": ["AS-22", "①"],
    engineer: ["AS-23", "×4"],
    locomotive: ["AS-24", "+1"],
    urbanization: ["AS-25", ""],
    production: ["AS-26", ""],
    "turn-order": ["AS-27", "↻"],
    support: ["SC-7", "★"],
  };
  const ABSENT: Record<string, string[]> = {
    "rust-belt": ["support"],
    "southern-china": ["engineer", "locomotive"],
  };

  export const pictured = [...Object.keys(RULE_DIAGRAMS), "AS-6", "cube", "AS-8"];

  export function cards({ facts, say, options }: GuideContext<Facts, View>): CardGroup[] {
    const actions = Object.entries(ACTIONS)
      .filter(([id]) => !ABSENT[String(options.map)]?.includes(id))
      .map(([id, [rule]]) => ({ id, name: say(`action-${id}`), text: say(`does-${id}`), rule }));
    const tiles = facts.tiles.map(({ id, kind, copies, pieces }) => ({
      id,
      name: say(`tile-${id}`),
      text: say(`card-${kind}`, { copies, cost: 1 + pieces.length }),
      rule: "AS-35",
    }));
    const text = say("card-town-disc", { copies: facts.town_discs });
    const disc = { id: "town-disc", name: say("town-discs"), text, rule: "AS-7" };
    const cities = facts.new_cities.map(({ letter, ...city }) => ({
      id: `new-city-${letter}`,
      name: say("name-new-city", { letter: letter.toUpperCase() }),
      text: say("card-new-city", city),
      rule: "AS-42",
    }));
    return [
      { title: say("cards-actions"), cards: actions },
      { title: say("cards-tiles"), cards: [...tiles, disc] },
      { title: say("cards-new-cities"), cards: cities },
    ];
  }
</script>

<script lang="ts">
  import "./colours.css";
  import GoodsDisplay from "./panels/GoodsDisplay.svelte";
  import Cube from "./pieces/Cube.svelte";
  import HexDiagram from "./pieces/HexDiagram.svelte";

  let { id, facts, views, options, say }: GuideProps<Facts, View> = $props();

  const cells = $derived.by((): Cell[] | undefined => {
    const tile = facts.tiles.find((each) => each.id === id);
    const city = facts.new_cities.find(({ letter }) => id === `new-city-${letter}`);
    const track = (tile?.pieces ?? [[0], [3]]).map((edges) => ({ edges, owner: null }));
    if (city) return [{ stop: city }];
    if (tile && tile.kind !== "town") return [{ track }];
    if (tile || id === "town-disc") return [{ track, stop: {} }];
    return RULE_DIAGRAMS[id === "urbanization" ? "new-city" : id];
  });
  const example = $derived(
    options.map === "southern-china" ? "southern-china-story" : "basics-story",
  );
</script>

{#if cells}
  <HexDiagram {cells} />
{:else if id === "AS-8"}
  <div class="display"><GoodsDisplay view={views[example]} {say} /></div>
{:else if ACTIONS[id]?.[1]}
  <b>{ACTIONS[id][1]}</b>
{:else}
  <span>
    {#each Object.keys(GOODS).slice(0, id === "production" ? 2 : undefined) as colour (colour)}
      <Cube {colour} alone />
    {/each}
  </span>
{/if}

<style>
  .display {
    width: 24rem;
    max-width: 100%;
  }
  b {
    display: grid;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border: 3px double var(--steam-outline);
    border-radius: 50%;
    background: var(--steam-plain);
    font-size: 1.15rem;
  }
  span {
    --cube: 1.45rem;
    display: flex;
    gap: 2px;
  }
</style>
