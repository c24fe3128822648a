<!-- The pictures and card lists of the rule reference. -->
<script lang="ts" module>
  import type { Card, Facts, ListedCard, View } from "../../api/generated/viticulture";
  import type { CardGroup, GuideContext, GuideProps } from "../../board-kit/types";
  import type { Translate } from "../../i18n/messages.svelte";
  import { grapeName, valueOf } from "./describe/moves";
  import { ACTION_RULES } from "./describe/referenceTopics";
  import Diagram, { DIAGRAMS } from "./guide/Diagram.svelte";
  import { art, giftArt } from "./pieces/art";

  const STRUCTURES = {
    "VT-61": "trellis",
    "VT-62": "irrigation",
    "VT-63": "yoke",
    "VT-64": "cottage",
    "VT-65": "windmill",
    "VT-66": "tasting_room",
    "VT-67": "medium_cellar",
    "VT-68": "large_cellar",
  };
  const ICONS: Record<string, string> = {
    ...STRUCTURES,
    ...Object.fromEntries(Object.values(STRUCTURES).map((name) => [name, name])),
    ...Object.fromEntries(Object.keys(ACTION_RULES).map((action) => [action, action])),
    "season-summer": "summer",
    "season-winter": "winter",
    vp: "point",
    money: "lira",
    "wake-up": "rooster",
    temporary: "train",
    structure: "build",
  };
  const ACTIONS: Record<string, string> = {
    ...Object.fromEntries(Object.entries(ACTION_RULES).map(([action, [rule]]) => [rule, action])),
    "VT-37": "harvest",
    bonus: "draw_vine",
  };
  const SAMPLES: Record<string, string> = {
    "VT-19": "pinot",
    "VT-20": "r4b4",
    vine: "merlot",
    order: "r2w4",
    summer: "patron",
    winter: "teacher",
  };
  const WINES: Record<string, string[]> = { wine: ["r3", "w2"], blush: ["b5"], sparkling: ["s8"] };
  const RECIPES = ["recipe-red", "recipe-blush", "recipe-sparkling"];
  const OTHERS = "VT-23 VT-45 VT-57 VT-58 VT-306 field grape worker grande automa".split(" ");

  export const pictured = [
    ...[ICONS, ACTIONS, SAMPLES, WINES].flatMap(Object.keys),
    ...RECIPES,
    ...DIAGRAMS,
    ...OTHERS,
  ];

  const grapesOf = ({ red, white }: Card) => [`r${red}`, `w${white}`].filter(valueOf);

  function cardText(card: ListedCard, say: Translate): string {
    const { deck, id, needs, copies: count } = card;
    if (deck === "order") return say("guide-order", { ...card });
    if (deck !== "vine") return say(`text-${id}`);
    const token = grapesOf(card).map((grape) => grapeName(grape, say));
    return say(needs?.length ? "guide-vine" : "guide-plain-vine", {
      token,
      structure: needs,
      count,
    });
  }

  export function cards({ facts, say }: GuideContext<Facts, View>): CardGroup[] {
    const decks = ["vine", "order", "summer", "winter"].map((deck) => ({
      title: say(`deck-${deck}`),
      cards: facts.cards
        .filter((card) => card.deck === deck)
        .map((card) => ({ ...card, name: say(`card-${card.id}`), text: cardText(card, say) })),
    }));
    const parents = facts.parents.map((parent) => ({
      id: parent.id,
      name: say(`parent-${parent.id}`),
      text: say(parent.draws ? "guide-mama" : "guide-papa", { ...parent, deck: parent.draws }),
      rule: parent.draws ? "VT-15" : "VT-16",
    }));
    const automa = facts.automa.map((action, number) => ({
      id: `automa-${number + 1}`,
      name: say("guide-automa-card", { number: number + 1 }),
      text: say("guide-blocks", { action }),
      rule: "VT-313",
    }));
    return [
      ...decks,
      { title: say("term-parents"), cards: parents },
      { title: say("guide-automa"), cards: automa },
    ];
  }
</script>

<script lang="ts">
  import Action from "./board/Action.svelte";
  import WakeUpChart from "./board/WakeUpChart.svelte";
  import "./colours.css";
  import CrushPadAndCellar from "./panels/CrushPadAndCellar.svelte";
  import CardFace from "./pieces/CardFace.svelte";
  import FieldPlot from "./pieces/FieldPlot.svelte";
  import Meeple from "./pieces/Meeple.svelte";
  import "./pieces/shared.css";
  import Token from "./pieces/Token.svelte";
  import VisitorPicture from "./pieces/VisitorPicture.svelte";

  let { id, say, facts, views, options }: GuideProps<Facts, View> = $props();

  const view = $derived(views["basics-grapes"]);
  /** An action as the box prints it, with all three spaces empty. */
  const printed = $derived({ ...view, open_spaces: 3, workers: [] });
  const field = $derived({ ...view.players[0].fields[0], harvested: false });
  const cardNamed = (name: string) => facts.cards.find((each) => each.id === name);
  const card = $derived(cardNamed(id));
  const parent = $derived(facts.parents.find((each) => each.id === id));
  const icons = $derived.by(() => {
    if (parent) return parent.draws?.map(art) ?? [giftArt(parent.gift!)];
    return (id in ICONS ? [ICONS[id]] : facts.automa[+id.replace("automa-", "") - 1]).map(art);
  });
  const recipes = $derived([
    ["r3", "r3"],
    ["r2", "w3", "b5"],
    ["r2", options.sparkling_recipe === "published" ? "r3" : "w3", "w4", "s9"],
  ]);
</script>

{#snippet tokens(names: string[], wine = false)}
  {#each names as token, number (number)}<Token {token} {wine} {say} />{/each}
{/snippet}

<div class="tuscany">
  {#if DIAGRAMS.includes(id)}
    <Diagram {id} {say} {facts} {views} {options} />
  {:else if id in ACTIONS}
    <div class="tile">
      <Action
        action={ACTIONS[id]}
        view={id === "VT-37" ? view : printed}
        turn={null}
        seat={0}
        {say}
      />
    </div>
  {:else if id === "VT-306"}
    <div class="tile">
      <Action action="plant" view={views["solo-blocked"]} turn={null} seat={0} {say} />
    </div>
  {:else if id in SAMPLES}
    <div class="sample"><CardFace card={cardNamed(SAMPLES[id])!} {say} /></div>
  {:else if id === "VT-23"}
    <div class="wide"><WakeUpChart {view} turn={null} {say} /></div>
  {:else if id === "VT-58"}
    <div class="wide"><CrushPadAndCellar player={views["basics-cellar"].players[0]} {say} /></div>
  {:else if id === "VT-45" || id === "field"}
    <div class="tile"><FieldPlot {field} {say} /></div>
  {:else if id === "VT-57"}
    {#each recipes as recipe (recipe)}
      <p>{@render tokens(recipe.slice(0, -1))} → {@render tokens(recipe.slice(-1), true)}</p>
    {/each}
  {:else}
    <p>
      {#if id === "worker" || id === "grande" || id === "automa"}
        <Meeple seat={id === "automa" ? null : 0} grande={id === "grande"} />
      {:else if id === "grape"}
        {@render tokens(["r4", "w2"])}
      {:else if RECIPES.includes(id)}
        {@render tokens(recipes[RECIPES.indexOf(id)].slice(0, -1))}
      {:else if id in WINES || card?.wines}
        {@render tokens(card?.wines ?? WINES[id], true)}
      {:else if card?.deck === "vine"}
        {@render tokens(grapesOf(card))}
      {:else if card}
        <VisitorPicture {id} />
      {:else}
        {#each icons as icon, number (number)}<img src={icon} alt="" />{/each}
      {/if}
    </p>
  {/if}
</div>

<style>
  .tile {
    min-width: 8.2rem;
    width: fit-content;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--viti-card-paper);
  }
  .sample {
    width: 10.5rem;
  }
  .wide {
    display: grid;
    gap: 0.3rem;
    width: 24rem;
    max-width: 100%;
  }
  p {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    --token: 2.1rem;
    --visitor: 4.2rem;
  }
  img {
    width: 2.1rem;
  }
  div :global(*) {
    animation: none !important;
  }
</style>
