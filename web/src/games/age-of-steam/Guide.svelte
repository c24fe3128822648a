<!-- The pictures and the lists of actions and tiles in the reference, the script and the aid. -->
<script lang="ts" module>
  import type { Facts, View } from "../../api/generated/age-of-steam";
  import type { CardGroup, GuideContext, GuideProps } from "../../board-kit/types";
  import { GOODS } from "./pieces/appearance";
  import {
    NUMBER_TRACKS,
    roundTrack,
    RULE_DIAGRAMS,
    SEPARATE,
    type Cell,
  } from "./pieces/ruleDiagrams";
  import { effectOf, stopOf } from "./view";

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
    deurbanization: ["IE-10", "−1"],
  };

  export const pictured = [
    ...Object.keys(RULE_DIAGRAMS),
    ...Object.keys(NUMBER_TRACKS),
    ...["AS-6", "cube", "AS-8", "SC-14", "map", "round-track", "actions", "token", "four-discs"],
    ...["IE-6", "IE-8"],
  ];

  type Context = Pick<GuideContext<Facts, View>, "views" | "options">;

  /** The start of the map's own lesson, or of the first lesson. */
  const exampleOf = ({ views, options }: Context) =>
    views[`${options.map}-story`] ?? views["basics-story"];

  /** Someone's own map may have the rules of any built-in one. */
  function actionsOn(context: Context): string[] {
    const { actions } = exampleOf(context);
    return Object.keys(ACTIONS).filter(
      (id) => context.options.map === "own" || actions.includes(id),
    );
  }

  /** The example is played under the published rules, so it does not show this option. */
  function effectOn(context: Context, action: string): string {
    const effect = effectOf(exampleOf(context), action);
    return effect === "does-locomotive-twice"
      ? `does-locomotive-${context.options.locomotive}`
      : effect;
  }

  export function cards(context: GuideContext<Facts, View>): CardGroup[] {
    const { facts, say } = context;
    const actions = actionsOn(context).map((id) => ({
      id,
      name: say(`action-${id}`),
      text: say(effectOn(context, id)),
      rule: ACTIONS[id][0],
    }));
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
    const urbanizing = actions.some(({ id }) => id === "urbanization");
    return [
      { title: say("cards-actions"), cards: actions },
      { title: say("cards-tiles"), cards: [...tiles, disc] },
      { title: say("cards-new-cities"), cards: urbanizing ? cities : [] },
    ];
  }
</script>

<script lang="ts">
  import MapPicture from "./board/MapPicture.svelte";
  import "./colours.css";
  import GoodsDisplay from "./panels/GoodsDisplay.svelte";
  import Cube from "./pieces/Cube.svelte";
  import Disc from "./pieces/Disc.svelte";
  import HexDiagram from "./pieces/HexDiagram.svelte";
  import NumberTracks from "./pieces/NumberTracks.svelte";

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
  const example = $derived(exampleOf({ views, options }));
</script>

{#if cells && SEPARATE.includes(id)}
  <span>
    {#each cells as cell, number (number)}<HexDiagram cells={[cell]} />{/each}
  </span>
{:else if cells}
  <HexDiagram {cells} />
{:else if id === "AS-8"}
  <div class="display"><GoodsDisplay view={example} {say} /></div>
{:else if id === "map"}
  <MapPicture view={example} />
{:else if id === "SC-14"}
  {const view = $derived(views["southern-china-story"])}
  {const ends = $derived(view.map.special_links.flatMap((link) => link.stops))}
  <MapPicture {view} around={ends.map((stop) => stopOf(view, stop).hex)} />
{:else if id === "IE-6" || id === "IE-8"}
  {const view = $derived(views["ireland-story"])}
  {const near = $derived(
    id === "IE-6" ? ["dundalk", "dublin", "wales"] : ["westport", "clifden", "galway"],
  )}
  <MapPicture {view} around={near.map((stop) => stopOf(view, stop).hex)} />
{:else if NUMBER_TRACKS[id]}
  <NumberTracks tracks={NUMBER_TRACKS[id]} {say} />
{:else if id === "round-track"}
  <NumberTracks tracks={[roundTrack(Number(say("script-rounds", options)))]} {say} />
{:else if id === "actions"}
  <!-- Only a map's lesson tells its actions, and those of the base game could mislead. -->
  {const known = $derived(
    `${options.map}-story` in views || ["rust-belt", "own"].includes(`${options.map}`),
  )}
  <ul>
    {#each known ? actionsOn({ views, options }) : [] as action (action)}<li>
        {say(`action-${action}`)}
      </li>{/each}
  </ul>
{:else if id === "four-discs"}
  <svg viewBox="0 0 80 20" width="160" aria-hidden="true">
    {#each [10, 30, 50, 70] as x (x)}<Disc owner={0} at={[x, 10]} />{/each}
  </svg>
{:else if id === "token"}
  <b>{ACTIONS.support[1]}</b>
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
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 3px;
  }
  li {
    padding: 0.25rem 0.6rem;
    border: 1px solid var(--steam-outline);
    background: var(--steam-plain);
    font-size: 0.85rem;
    text-align: center;
  }
  span {
    --cube: 1.45rem;
    display: flex;
    gap: 2px;
  }
</style>
