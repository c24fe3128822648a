<!-- The pictures that explain a rule by example, for the script and the player aid. -->
<script lang="ts" module>
  export const DIAGRAMS = [
    ..."chain year decks visitors estate tracks score-track residual-track parents".split(" "),
    ..."wake-up-chart spaces structures harvesting dropping ageing first-player".split(" "),
  ];
</script>

<script lang="ts">
  import type { Facts, View } from "../../../api/generated/viticulture";
  import type { GuideProps } from "../../../board-kit/types";
  import SeatMark from "../../../ui/SeatMark.svelte";
  import Space from "../board/Space.svelte";
  import CrushPadAndCellar from "../panels/CrushPadAndCellar.svelte";
  import { art, WAKE_UP_PICTURES } from "../pieces/art";
  import FieldPlot from "../pieces/FieldPlot.svelte";
  import Meeple from "../pieces/Meeple.svelte";
  import Rooster from "../pieces/Rooster.svelte";
  import Token from "../pieces/Token.svelte";

  let { id, say, facts, views }: GuideProps<Facts, View> = $props();

  const CHAIN = ["plant", "harvest", "make_wine", "fill_order"];
  const SEASONS = { spring: "rooster", summer: "summer", fall: "summer_visitor", winter: "winter" };
  const SPACES = { left: 1, middle: 3, right: 5 };

  const view = $derived(views["basics-cellar"]);
  const player = $derived(view.players[0]);
  const vines = $derived(
    ["merlot", "pinot"].map((name) => facts.cards.find((card) => card.id === name)!),
  );
  const field = $derived({ ...player.fields[1], vines, red: 4, white: 1, harvested: false });
</script>

{#snippet labelled(picture: string, label: string)}
  <span class="labelled"><img src={art(picture)} alt="" />{label}</span>
{/snippet}

{#snippet track(picture: string, steps: (number | string)[], marked: number)}
  <div class="line">
    <img src={art(picture)} alt="" />
    {#each steps as step, number (number)}
      <b class={["step", { marked: step === marked }]}>{step}</b>
    {/each}
  </div>
{/snippet}

{#snippet scores(marked: number)}
  {@render track("point", ["−5", 0, 5, 10, 15, view.goal, 25], marked)}
{/snippet}

{#snippet residuals(marked: number)}
  {@render track("lira", [0, 1, 2, 3, 4, 5], marked)}
{/snippet}

<div class={["diagram", `of-${id}`]}>
  {#if id === "chain"}
    <div class="line">
      {#each CHAIN as action, number (action)}
        {#if number}→{/if}{@render labelled(action, say(`action-${action}`))}
      {/each}
    </div>
  {:else if id === "year"}
    <div class="line">
      {#each Object.entries(SEASONS) as [season, picture], number (season)}
        {#if number}→{/if}
        <span class="labelled">
          <img src={art(picture)} alt="" />{say(`season-${season}`)}
          {#if picture === season}<Meeple seat={0} />{/if}
        </span>
      {/each}
    </div>
  {:else if id === "decks" || id === "visitors"}
    <div class="line">
      {#each id === "decks" ? ["vine", "summer", "order", "winter"] : ["summer", "winter"] as deck (deck)}
        <span class={["back", deck]}>{@render labelled(deck, say(`deck-${deck}`))}</span>
      {/each}
    </div>
  {:else if id === "estate"}
    <div class="fields">
      {#each player.fields as plot (plot.capacity)}
        <FieldPlot field={{ ...plot, sold: false, harvested: false }} {say} />
      {/each}
    </div>
    <CrushPadAndCellar player={{ ...player, cap: 3, grapes: ["r4", "w2"], wines: ["r2"] }} {say} />
  {:else if id === "tracks"}
    {@render scores(0)}{@render residuals(0)}
  {:else if id === "score-track"}
    {@render scores(view.goal)}
  {:else if id === "residual-track"}
    {@render residuals(2)}
  {:else if id === "parents"}
    <div class="line">
      <b>{say("guide-mama-name")}</b><Meeple seat={0} /><Meeple seat={0} />
      {#each ["vine", "summer", "order"] as deck (deck)}<img src={art(deck)} alt="" />{/each}
    </div>
    <div class="line">
      <b>{say("guide-papa-name")}</b><Meeple seat={0} grande /><img src={art("lira")} alt="" />
      + <img src={art("trellis")} alt="" /> / <img src={art("lira")} alt="" />
    </div>
  {:else if id === "wake-up-chart"}
    {#each WAKE_UP_PICTURES as picture, number (number)}
      <div class="row-of-chart">
        <b>{number + 1}</b>
        <span>
          {#if picture}<img src={art(picture)} alt="" />{/if}
        </span>
        {say(`perk-${number + 1}`)}
        {#if number === 3}<Rooster seat={0} />{/if}
      </div>
    {/each}
  {:else if id === "spaces"}
    <div class="line">
      {#each Object.entries(SPACES) as [space, count] (space)}
        <span class="labelled">
          <span class="line">
            <Space
              action="tour"
              {space}
              workers={[]}
              open={false}
              selected={false}
              stop={false}
              {say}
            />
          </span>
          {say("guide-from-players", { count })}
        </span>
      {/each}
    </div>
  {:else if id === "structures"}
    {#each Object.entries(view.prices) as [structure, count] (structure)}
      <span class="labelled">
        <img src={art(structure)} alt="" />{say(`structure-${structure}`)}
        <b>{say("lira", { count })}</b>
      </span>
    {/each}
  {:else if id === "harvesting"}
    <div class="line">
      <span class="plot"><FieldPlot {field} {say} /></span>
      → <Token token="r4" {say} /><Token token="w1" {say} />
    </div>
  {:else if id === "dropping"}
    <div class="line">
      <span class="labelled"><Token token="r2" {say} />{say("guide-new-grape")}</span>
      ←
      {#each ["r3", "r4"] as token (token)}
        <span class="labelled taken"><Token {token} {say} />{say("guide-slot-taken")}</span>
      {/each}
    </div>
  {:else if id === "ageing"}
    <div class="line"><Token token="r3" {say} /> → <Token token="r4" {say} /></div>
    <div class="line"><Token token="w2" wine {say} /> → <Token token="w3" wine {say} /></div>
  {:else if id === "first-player"}
    <div class="line">
      <span class="labelled"><SeatMark seat={0} />{say("first-player")}</span>
      →
      <span class="labelled"><SeatMark seat={2} />{say("guide-on-the-right")}</span>
    </div>
  {/if}
</div>

<style>
  .diagram {
    display: grid;
    gap: 0.4rem;
    width: fit-content;
    max-width: 100%;
    --token: 2.4rem;
  }
  img {
    width: 2.4rem;
  }
  .line {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }
  .labelled {
    display: grid;
    align-content: start;
    align-self: stretch;
    justify-items: center;
    min-width: 3.2rem;
    font-size: 0.78rem;
    line-height: 1.2;
    text-align: center;
  }
  .back {
    display: grid;
    place-content: center;
    width: 4.4rem;
    height: 5.8rem;
    border: 3px solid var(--deck);
    border-radius: 8px;
    background: var(--tint);
  }
  .step {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    background: var(--viti-wood);
    color: var(--viti-score-track-text);
  }
  .marked {
    background: var(--viti-accent);
    color: #fff;
  }
  .of-estate {
    width: 24rem;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .of-spaces .labelled {
    width: 4.6rem;
  }
  .of-parents b {
    min-width: 3rem;
  }
  .of-wake-up-chart {
    gap: 2px;
  }
  .row-of-chart {
    display: grid;
    grid-template: 1.9rem / 1rem 1.8rem 1fr 1.9rem;
    gap: 0 0.4rem;
    align-items: center;
    padding: 0 0.5rem;
    border-radius: 6px;
    background: var(--viti-spring-left);
    font-size: 0.85rem;
  }
  .row-of-chart img {
    display: block;
    width: 1.7rem;
  }
  .of-structures {
    grid-template-columns: repeat(4, minmax(0, 5.2rem));
  }
  .plot {
    width: 8.2rem;
  }
  .taken {
    color: var(--soft);
  }
</style>
