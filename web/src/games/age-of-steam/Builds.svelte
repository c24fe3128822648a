<!-- A build turn's choices: for the hex or stop in focus, or else for the turn as a whole. -->
<script lang="ts">
  import { regainFocus } from "../../shell/keyboard.svelte";
  import Chip from "./Chip.svelte";
  import Cube from "./Cube.svelte";
  import type { ChoiceProps } from "./hand.svelte";
  import { lineName, stopName } from "./places";
  import { offerDraft, offersFrom, tapHex, tilesAt } from "./taps";
  import Tiles from "./Tiles.svelte";
  import { stopOf } from "./view";
  import { describe } from "./wording";

  let { hand, turn, actor, say }: ChoiceProps = $props();

  const { view, focus } = $derived(hand);
  const tiles = $derived(tilesAt(hand, focus.hex));
  const offers = $derived(
    [...offersFrom(hand, focus.stop)].sort((a, b) => a[1].total - b[1].total),
  );
  const newCities = $derived(hand.listed("urbanize").map((each) => each.split(" ")));

  // A change of focus replaces the buttons, the one just pressed among them.
  $effect(() => {
    if (focus) regainFocus();
  });
</script>

{#if focus.urbanizing && focus.stop}
  {#each newCities.filter(([town]) => town === focus.stop) as [town, letter] (letter)}
    {const move = $derived(`urbanize ${town} ${letter}`)}
    <Chip {hand} {move} aria-label={describe(move, {}, view, say)} onclick={() => turn.pick(move)}>
      <Cube colour={view.display.find(({ id }) => id === letter)!.new_city_colour!} alone />
      {letter.toUpperCase()}
    </Chip>
  {/each}
{:else if focus.urbanizing}
  {#each new Set(newCities.map(([town]) => town)) as town (town)}
    <button class="button" onclick={() => tapHex(hand, stopOf(view, town).hex)}>
      {stopName(view, town)}
    </button>
  {/each}
{:else if tiles.length || offers.length}
  {#if tiles.length}<Tiles {hand} {tiles} {actor} {say} />{/if}
  {#each offers as [stop, offer] (stop)}
    <button
      class="button"
      aria-pressed={focus.draft?.offer === offer}
      onclick={() => hand.offer(offerDraft(offer), { stop: focus.stop })}
    >
      → {stopName(view, stop)} ${offer.total}
    </button>
  {/each}
{:else}
  <span class="soft">{say("builds-left", { count: view.builds_left })}</span>
  {#if newCities.length}
    <button
      class="button urge"
      data-about="new-city"
      onclick={() => hand.point({ urbanizing: true })}
    >
      {say("urbanize")}
    </button>
  {/if}
  {#each hand.among("done", "token build") as move (move)}
    <Chip {hand} {move}>{describe(move, {}, view, say)}</Chip>
  {/each}
  {#each view.map.special_links as { id, stops, cost } (id)}
    {#each hand.among(`link ${id}`) as move (move)}
      <Chip {hand} {move} class="card">
        <small>{say("special-link")} ${cost}</small>
        <b>{lineName(view, stops)}</b>
      </Chip>
    {/each}
  {/each}
{/if}
{#if view.step === "build" && (focus.urbanizing || tiles.length || offers.length)}
  <button class="button cancel" aria-label={say("cancel")} onclick={() => hand.point({})}>✕</button>
{/if}

<style>
  /* It is seen first, where the row cannot scroll it away, but the choices get the focus first. */
  .cancel {
    order: -1;
  }
  .urge {
    border: 2px solid #a86f00;
    box-shadow: 0 0 6px #ffc400;
  }
  @media (max-width: 899px) {
    span {
      width: 3.3rem;
      font-size: 0.78rem;
      line-height: 1.2;
    }
  }
</style>
