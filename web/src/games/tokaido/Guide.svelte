<!-- The pictures and card lists of the rule reference. -->
<script lang="ts" module>
  import type { Facts, View } from "../../api/generated/tokaido";
  import type { CardGroup, GuideContext, GuideProps } from "../../board-kit/types";
  import { CROSSROADS_ROWS, crossroadsGroups, crossroadsPicture } from "./crossroads/guide";
  import { art } from "./pieces/art";

  type List = Exclude<keyof Facts, "crossroads">;

  /** For each list of cards: what one is called in keys and pictures, and its rule. */
  const LISTS: Record<List, [string, string]> = {
    travellers: ["traveller", "TK-13"],
    meals: ["meal", "TK-42"],
    souvenirs: ["souvenir", "TK-35"],
    encounters: ["encounter", "TK-37"],
    springs: ["spring", "TK-31"],
    panoramas: ["panorama", "TK-36"],
    achievements: ["achievement", "TK-62"],
  };
  /** The cards that have a closer rule than their list's. */
  const OWN_RULES: Record<string, string> = {
    hiroshige: "TK-50",
    chuubei: "TK-51",
    kinko: "TK-52",
    yoshiyasu: "TK-53",
    satsuki: "TK-54",
    mitsukuni: "TK-55",
    sasayakko: "TK-56",
    hirotada: "TK-57",
    umegae: "TK-58",
    zenemon: "TK-59",
    guide_paddy: "TK-37a",
    guide_mountain: "TK-37a",
    guide_sea: "TK-37a",
    samurai: "TK-37b",
    artisan: "TK-37c",
    shrine_maiden: "TK-37d",
    noble: "TK-37e",
    first_paddy: "TK-61",
    first_mountain: "TK-61",
    first_sea: "TK-61",
    gourmet: "TK-62a",
    collector: "TK-62b",
    bather: "TK-62c",
    chatterbox: "TK-62d",
  };
  const LIST_NAMES = Object.keys(LISTS) as List[];
  const STOPS: Record<string, string> = {
    "TK-30": "farm",
    "TK-31": "hot_spring",
    "TK-32": "temple",
    "TK-33": "village",
    "TK-37": "encounter",
    "TK-22": "inn",
    "TK-24": "mountain",
    double: "mountain",
  };
  const PLACES = ["inn", "village", "temple", "encounter", "hot_spring", "farm"];
  const TOKENS = ["coin", "point", "achievement"];
  const EMBLEMS = [...PLACES, "paddy", "mountain", "sea"];

  const inFolder = (folder: string, names: string[]) => names.map((name) => `${folder}/${name}`);
  /** Pictures that are one or more pieces of art in a row. */
  const ROWS: Record<string, string[]> = {
    ...Object.fromEntries(EMBLEMS.map((name) => [`stop-${name}`, [`stop/${name}`]])),
    ...CROSSROADS_ROWS,
    neutral: ["traveller/neutral"],
    stops: inFolder("stop", EMBLEMS),
    travellers: inFolder("traveller", ["hiroshige", "kinko", "satsuki", "sasayakko"]),
    "powers-inn": inFolder("traveller", ["hiroshige", "chuubei"]),
    "powers-meals": inFolder("traveller", ["kinko", "satsuki"]),
    "powers-encounters": inFolder("traveller", ["yoshiyasu", "umegae"]),
    "powers-village": inFolder("traveller", ["sasayakko", "zenemon"]),
    "powers-points": inFolder("traveller", ["mitsukuni", "hirotada"]),
    meals: inFolder("meal", ["dango", "soba", "sushi", "fugu"]),
    souvenirs: inFolder("souvenir", ["koma", "manju", "geta", "ukiyoe"]),
    encounters: inFolder("encounter", ["samurai", "noble", "artisan", "shrine_maiden", "guide"]),
    achievements: [
      "achievement",
      ...inFolder("stop", ["inn", "village", "hot_spring", "encounter"]),
    ],
  };

  /** `spaces` has each player's space. They arrived in that order. */
  const diagram = (stops: string[], spaces: number[], moving: number | null) => ({
    stops,
    pawns: spaces.map((space, seat) => ({ seat: seat as number | null, space })),
    moving,
  });
  const neutral = diagram(["temple", "farm", "sea", "village"], [3, 2], null);
  const DIAGRAMS: Record<string, ReturnType<typeof diagram>> = {
    "TK-14": diagram(["inn", "village", "temple"], [0, 0, 0], 2),
    "TK-21": diagram(["village", "temple", "encounter", "paddy"], [0, 3], 0),
    "TK-25": diagram(["hot_spring", "mountain", "farm"], [0, 0, 1, 2], 1),
    "TK-71": { ...neutral, pawns: [...neutral.pawns, { seat: null, space: 0 }] },
  };

  export const pictured = [
    ...Object.keys({ ...STOPS, ...ROWS, ...DIAGRAMS }),
    ...PLACES,
    ...TOKENS,
    ...["TK-20", "TK-35", "TK-36", "TK-64"],
  ];

  export function cards({ facts, options, say }: GuideContext<Facts, View>): CardGroup[] {
    const groups = LIST_NAMES.map((list) => ({
      title: say(`cards-${list}`),
      cards: facts[list].map(({ id, ...item }) => {
        const [kind, rule] = LISTS[list];
        const values = { ...item, power: id, gloss: id, effect: id, goal: id, points: id };
        return {
          id: kind === "spring" ? `spring-${id}` : String(id),
          name: kind === "spring" ? say("spring-card", values) : say(`${kind}-${id}`),
          text: kind === "panorama" ? say(`does-${id}`) : say(`card-${kind}`, values),
          rule: OWN_RULES[id] ?? rule,
        };
      }),
    }));
    return options.crossroads ? [...groups, ...crossroadsGroups(facts.crossroads, say)] : groups;
  }
</script>

<script lang="ts">
  import Emblem from "./board/Emblem.svelte";
  import Road from "./board/Road.svelte";
  import "./colours.css";
  import Amount from "./pieces/Amount.svelte";
  import Panorama from "./pieces/Panorama.svelte";
  import PawnDiagram from "./pieces/PawnDiagram.svelte";
  import "./pieces/souvenirKinds.css";
  import SouvenirSets from "./pieces/SouvenirSets.svelte";

  let { id, say, facts, views }: GuideProps<Facts, View> = $props();

  const view = $derived(views["basics-encounter"]);
  const stop = $derived(STOPS[id] ?? (PLACES.includes(id) ? id : null));
  const panorama = $derived(facts.panoramas.find((each) => each.id === id));
  const picture = $derived.by(() => {
    const list = LIST_NAMES.find((list) => facts[list].some((card) => card.id === id));
    if (TOKENS.includes(id)) return id;
    if (list === "achievements") return "achievement";
    return list
      ? `${LISTS[list][0]}/${id}`
      : (crossroadsPicture(facts.crossroads, id) ?? "stop/hot_spring");
  });
</script>

{#if id === "TK-20"}
  <div class="road"><Road {view} {say} turn={null} oninspect={() => {}} /></div>
{:else if id === "TK-35"}
  <SouvenirSets player={view.players[0]} {say} />
{:else if id === "TK-36"}
  <div class="wide"><Panorama id="sea" cards={3} length={5} {say} /></div>
{:else if id === "TK-64"}
  <div class="ranks">
    {#each [10, 7, 4, 2, 2] as points, rank (rank)}
      <span style:height="{1.6 + points * 0.3}rem"><Amount {points} {say} /></span>
    {/each}
  </div>
{:else if id in DIAGRAMS}
  <PawnDiagram {...DIAGRAMS[id]} />
{:else if id in ROWS}
  <div class="pieces">
    {#each ROWS[id] as name, number (number)}<img
        src={art(name)}
        alt=""
        width="52"
        height="52"
      />{/each}
  </div>
{:else if panorama}
  <div style:width="{2 * panorama.length}rem">
    <Panorama {...panorama} cards={panorama.length} {say} />
  </div>
{:else if stop}
  <svg viewBox="-30 -42 60 74" width="52">
    <Emblem
      spot={{ x: 0, y: 0 }}
      size={stop === "inn" ? 28 : 24}
      {stop}
      room={stop === "mountain" ? 2 : 1}
    />
  </svg>
{:else}
  <img src={art(picture)} alt="" width="52" />
{/if}

<style>
  .road {
    width: 24rem;
    max-width: 100%;
  }
  .wide {
    width: 11rem;
  }
  .pieces {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: center;
    max-width: 18.5rem;
  }
  .ranks {
    display: flex;
    gap: 2px;
    align-items: end;
  }
  .ranks span {
    padding: 0.1rem 0.2rem;
    border: 1px solid var(--tokaido-road-edge);
    border-radius: 4px 4px 0 0;
    background: var(--tokaido-leg-tab);
  }
  svg,
  img {
    display: block;
  }
</style>
