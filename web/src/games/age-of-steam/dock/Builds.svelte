<!-- A build turn's choices: for the hex or stop in focus, or else for the turn as a whole. -->
<script lang="ts">
  import { regainFocus } from "../../../ui/keyboard.svelte";
  import { describe } from "../describe/moves";
  import { lineName, stopName } from "../describe/places";
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import { offerDraft, offersFrom, tilesAt } from "../gestures/taps";
  import { linkMessage, stopAt } from "../view";
  import MoveButton from "./MoveButton.svelte";
  import NewCities from "./NewCities.svelte";
  import TilePicker from "./TilePicker.svelte";

  let props: ChoiceProps = $props();
  const { selection, actor, say } = $derived(props);

  const { view, focus } = $derived(selection);
  const tiles = $derived(tilesAt(selection, focus.hex));
  const offers = $derived(
    [...offersFrom(selection, focus.stop)].sort((a, b) => a[1].total - b[1].total),
  );
  const towns = $derived(selection.listed("urbanize").map((each) => each.split(" ")[0]));
  /** A town that was tapped before Urbanize was. */
  const town = $derived.by(() => {
    const tapped = stopAt(view, selection.inspected ?? focus.hex ?? "");
    return towns.find((id) => id === tapped?.id);
  });

  // A change of focus replaces the buttons, the one just pressed among them.
  $effect(() => {
    if (focus) regainFocus(".choices button:enabled");
  });
</script>

{#snippet urbanizing()}
  <button
    class="button urge"
    data-about="new-city"
    onclick={() => selection.setFocus({ urbanizing: true, stop: town })}
  >
    {say("urbanize")}
  </button>
{/snippet}

{#if focus.urbanizing}
  <NewCities {...props} />
{:else if tiles.length || offers.length}
  {#if town}{@render urbanizing()}{/if}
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
  {#if towns.length}{@render urbanizing()}{/if}
  <!-- Where the turn may not end yet, a tap on its button says why. -->
  {#each ["done", ...selection.among("token build")] as move (move)}
    <MoveButton {selection} {move}>{describe(move, {}, view, say)}</MoveButton>
  {/each}
  {#each view.map.special_links as { id, stops, cost } (id)}
    {#each selection.among(`link ${id}`) as move (move)}
      <MoveButton {selection} {move} class="card">
        <small>{say(linkMessage(view, "special-link"))} ${cost}</small>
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
      width: 3rem;
      font-size: 0.78rem;
      line-height: 1.2;
    }
  }
</style>
