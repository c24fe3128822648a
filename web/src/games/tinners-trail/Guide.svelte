<!-- The pictures of the rule reference, the script and the aid, and the reference's list of areas. -->
<script lang="ts" module>
  import type { Facts, View } from "../../api/generated/tinners-trail";
  import type { CardGroup, GuideContext, GuideProps } from "../../board-kit/types";
  import BoardFigures, { FIGURES } from "./pictures/BoardFigures.svelte";
  import { printedView } from "./pictures/printedView";
  import { areaOf, nameOf } from "./view";

  const ACTIONS = "auction dig miner port adit pumps train pasties pass".split(" ");
  const ICONS: Record<string, string> = {
    ...Object.fromEntries([...ACTIONS, "time"].map((id) => [id, id])),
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
  /** The parts of the real board that each plan picks out. */
  const PLANS: Record<string, string[]> = {
    "TT-8": [],
    "plan-map": ["map"],
    "plan-market": ["prices", "display"],
    "plan-turns": ["time", "order", "investments"],
    "plan-money": ["money"],
    "plan-prices": ["prices"],
    "plan-display": ["display"],
    "plan-time": ["time"],
    "plan-order": ["order"],
    "plan-investments": ["investments"],
  };
  /** The icon and the message of each item in a row. */
  const ROWS: Record<string, [string, string, string?][]> = {
    goal: [
      ["auction", "action-auction"],
      ["dig", "action-dig"],
      ["cube", "guide-points"],
    ],
    "TT-4": [
      ["auction", "action-auction", "× 6"],
      ["cube", "term-investment-cube", "× 12"],
      ["disc", "guide-discs", "× 3"],
    ],
    "TT-16": [
      ["die", "term-price"],
      ["miner", "guide-display"],
      ["time", "actions"],
      ["pound", "guide-sale"],
      ["cube", "term-investment"],
      ["dig", "guide-prospecting"],
    ],
    "miner-port": [
      ["miner", "action-miner"],
      ["port", "action-port"],
    ],
  };

  export { boardOf } from "./pictures/printedView";

  export const pictured = [
    ...Object.keys({ ...ICONS, ...CUBES, ...HOLDINGS, ...PLANS, ...ROWS }),
    ...FIGURES,
    ...["TT-26", "TT-28", "TT-40", "dice", "adit-effect", "train-effect"],
  ];

  export function cards({ say, options, facts, views }: GuideContext<Facts, View>): CardGroup[] {
    const view = printedView(facts, views["basics-story"]);
    const areas = view.areas.map(({ id, coastal, neighbours, cubes: [tin, copper] }) => {
      const text = say("guide-area", {
        coast: say(coastal ? "guide-coastal" : "guide-inland"),
        start: say(tin + copper ? "guide-printed" : "guide-unprinted", { tin, copper }),
        place: neighbours.map((other) => areaOf(view, other).names),
      });
      // An owner's area may have any id, so one that is also a picture's is told apart.
      const unique = pictured.includes(id) ? `area-${id}` : id;
      return { id: unique, name: nameOf(view, id), text, rule: "TT-10" };
    });
    return [{ title: say("guide-areas", options), cards: areas }];
  }
</script>

<script lang="ts">
  import AreaContents from "./board/AreaContents.svelte";
  import AreaThumbnail from "./board/AreaThumbnail.svelte";
  import "./colours.css";
  import TimeTrack from "./panels/TimeTrack.svelte";
  import BoardPlan from "./pictures/BoardPlan.svelte";
  import Drainage from "./pictures/Drainage.svelte";
  import IconRow from "./pictures/IconRow.svelte";
  import Cubes from "./pieces/Cubes.svelte";
  import Icon from "./pieces/Icon.svelte";

  let { id, say, options, facts, views }: GuideProps<Facts, View> = $props();

  const at = (step: string) => views[`basics-${step}`];
  const view = $derived(printedView(facts, at("story")));
</script>

{#if Object.hasOwn(ICONS, id)}
  <span class="large"><Icon piece={ICONS[id]} /></span>
{:else if id === "dice"}
  <span class="large"><Icon piece="die" /></span>
{:else if Object.hasOwn(CUBES, id)}
  <span class="large"><Cubes cubes={CUBES[id]} {say} /></span>
{:else if Object.hasOwn(HOLDINGS, id)}
  {const [step, area] = $derived(HOLDINGS[id])}
  <svg viewBox="-36 -40 72 62" width="84">
    <AreaContents area={areaOf(at(step), area)} />
  </svg>
{:else if Object.hasOwn(PLANS, id)}
  <BoardPlan {view} picked={PLANS[id]} {say} />
{:else if Object.hasOwn(ROWS, id)}
  <IconRow
    items={ROWS[id].map(([piece, name, figure]) => ({ piece, name: say(name), figure }))}
    numbered={id === "TT-16" || id === "goal"}
  />
{:else if id === "TT-28"}
  <IconRow
    items={ACTIONS.map((piece) => ({
      piece,
      name: say(`action-${piece}`),
      figure: `${say("time")} ${view.times[piece]}`,
    }))}
  />
{:else if id === "adit-effect" || id === "train-effect"}
  <Drainage piece={id === "adit-effect" ? "adit" : "train"} />
{:else if id === "TT-26"}
  <div class="wide"><TimeTrack view={at("tie")} {say} /></div>
{:else if id === "TT-40"}
  <p class="sum">
    <span class="large"><Cubes cubes={[2, 7, 2]} {say} /> → <Cubes cubes={[2, 4, 3]} {say} /></span>
    {say("guide-dig", { cubes: 3, water: 2, cost: 6 })}
  </p>
{:else if !FIGURES.includes(id)}
  <AreaThumbnail {view} id={id.replace("area-", "")} />
{:else}
  <BoardFigures
    {id}
    {view}
    stacks={facts.file.pumps.stacks}
    supply={facts.supply}
    ownBoard={options.data !== "reconstructed"}
    {say}
  />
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
  .sum {
    display: grid;
    justify-items: center;
  }
  svg {
    display: block;
  }
</style>
