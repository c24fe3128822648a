<!-- A build turn's choices: for the hex or stop in focus, or else for the turn as a whole. -->
<script lang="ts">
  import { regainFocus } from "../../../ui/keyboard.svelte";
  import { describe } from "../describe/moves";
  import { lineName, stopName } from "../describe/places";
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import { offerDraft, offersFrom, tapHex, tilesAt } from "../gestures/taps";
  import Cube from "../pieces/Cube.svelte";
  import { stopOf } from "../view";
  import MoveButton from "./MoveButton.svelte";
  import TilePicker from "./TilePicker.svelte";

  let { selection, turn, actor, say }: ChoiceProps = $props();

  const { view, focus } = $derived(selection);
  const tiles = $derived(tilesAt(selection, focus.hex));
  const offers = $derived(
    [...offersFrom(selection, focus.stop)].sort((a, b) => a[1].total - b[1].total),
  );
  const newCities = $derived(selection.listed("urbanize").map((each) => each.split(" ")));

  // A change of focus replaces the buttons, the one just pressed among them.
  $effect(() => {
    if (focus) regainFocus();
  });
</script>

{#if focus.urbanizing && focus.stop}
  {#each newCities.filter(([town]) => town === focus.stop) as [town, letter] (letter)}
    {const move = $derived(`urbanize ${town} ${letter}`)}
    <MoveButton
      {selection}
      {move}
      aria-label={describe(move, {}, view, say)}
      onclick={() => turn.pick(move)}
    >
      <Cube colour={view.display.find(({ id }) => id === letter)!.new_city_colour!} alone />
      {letter.toUpperCase()}
    </MoveButton>
  {/each}
{:else if focus.urbanizing}
  {#each new Set(newCities.map(([town]) => town)) as town (town)}
    <button class="button" onclick={() => tapHex(selection, stopOf(view, town).hex)}>
      {stopName(view, town)}
    </button>
  {/each}
{:else if tiles.length || offers.length}
  {#if tiles.length}<TilePicker {selection} {tiles} {actor} {say} />{/if}
  {#each offers as [stop, offer] (stop)}
    <button
      class="button"
      aria-pressed={focus.draft?.offer === offer}
      onclick={() => selection.offer(offerDraft(offer), { stop: focus.stop })}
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
      onclick={() => selection.setFocus({ urbanizing: true })}
    >
      {say("urbanize")}
    </button>
  {/if}
  {#each selection.among("done", "token build") as move (move)}
    <MoveButton {selection} {move}>{describe(move, {}, view, say)}</MoveButton>
  {/each}
  {#each view.map.special_links as { id, stops, cost } (id)}
    {#each selection.among(`link ${id}`) as move (move)}
      <MoveButton {selection} {move} class="card">
        <small>{say("special-link")} ${cost}</small>
        <b>{lineName(view, stops)}</b>
      </MoveButton>
    {/each}
  {/each}
{/if}
{#if view.step === "build" && (focus.urbanizing || tiles.length || offers.length)}
  <button class="button cancel" aria-label={say("cancel")} onclick={() => selection.setFocus({})}>
    ✕
  </button>
{/if}

<style>
  /* It is seen first, where the row cannot scroll it away, but the choices get the focus first. */
  .cancel {
    order: -1;
  }
  .urge {
    border: 2px solid var(--steam-open-border);
    box-shadow: 0 0 6px var(--steam-glow);
  }
  @media (max-width: 899px) {
    span {
      width: 3.3rem;
      font-size: 0.78rem;
      line-height: 1.2;
    }
  }
</style>
