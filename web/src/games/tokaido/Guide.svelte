<!-- The pictures and card lists of the rule reference. -->
<script lang="ts" module>
  import type { Facts, View } from "../../api/generated/tokaido";
  import type { CardGroup, GuideContext, GuideProps } from "../../board-kit/types";
  import { art } from "./pieces/art";

  /** For each list of cards: what one is called in keys and pictures, and its rule. */
  const LISTS: Record<keyof Facts, [string, string]> = {
    travellers: ["traveller", "TK-13"],
    meals: ["meal", "TK-42"],
    souvenirs: ["souvenir", "TK-35"],
    encounters: ["encounter", "TK-37"],
    springs: ["spring", "TK-31"],
    panoramas: ["panorama", "TK-36"],
    achievements: ["achievement", "TK-62"],
  };
  const LIST_NAMES = Object.keys(LISTS) as (keyof Facts)[];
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

  export const pictured = [...Object.keys(STOPS), ...PLACES, ...TOKENS, "TK-20", "TK-35", "TK-36"];

  export function cards({ facts, say }: GuideContext<Facts, View>): CardGroup[] {
    return LIST_NAMES.map((list) => ({
      title: say(`cards-${list}`),
      cards: facts[list].map(({ id, ...item }) => {
        const [kind, rule] = LISTS[list];
        const values = { ...item, power: id, gloss: id, effect: id, goal: id, points: id };
        return {
          id: kind === "spring" ? `spring-${id}` : String(id),
          name: kind === "spring" ? say("spring-card", values) : say(`${kind}-${id}`),
          text: kind === "panorama" ? say(`does-${id}`) : say(`card-${kind}`, values),
          rule: String(id).startsWith("first_") ? "TK-61" : rule,
        };
      }),
    }));
  }
</script>

<script lang="ts">
  import Road from "./board/Road.svelte";
  import Space from "./board/Space.svelte";
  import "./colours.css";
  import Panorama from "./pieces/Panorama.svelte";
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
    return list ? `${LISTS[list][0]}/${id}` : "stop/hot_spring";
  });
</script>

{#if id === "TK-20"}
  <div class="road"><Road {view} {say} turn={null} oninspect={() => {}} /></div>
{:else if id === "TK-35"}
  <SouvenirSets player={view.players[0]} {say} />
{:else if id === "TK-36"}
  <div class="wide"><Panorama id="sea" cards={3} length={5} {say} /></div>
{:else if panorama}
  <div style:width="{2 * panorama.length}rem">
    <Panorama {...panorama} cards={panorama.length} {say} />
  </div>
{:else if stop}
  <svg viewBox="-30 -42 60 74" width="52">
    <Space
      spot={{ space: 0, x: 0, y: 0, runs: 1 }}
      radius={24}
      {stop}
      room={stop === "mountain" ? 2 : 1}
      label=""
      caption=""
      availability="plain"
      onpick={() => {}}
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
  svg,
  img {
    display: block;
  }
</style>
