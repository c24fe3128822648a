<!--
  Every cube that can be delivered, the best paid first, and then the rest of the chosen city's.
-->
<script lang="ts">
  import { rovingTabStop } from "../../../ui/keyboard.svelte";
  import { stopName } from "../describe/places";
  import type { ChoiceProps } from "../gestures/selection.svelte";
  import { tapCube } from "../gestures/taps";
  import Cube from "../pieces/Cube.svelte";
  import { stopAt, stopOf } from "../view";
  import IncomeGains from "./IncomeGains.svelte";
  import MoveButton from "./MoveButton.svelte";

  let { selection, turn, actor, say }: ChoiceProps = $props();

  const { view, focus } = $derived(selection);
  const best = (move: string) => turn.previews[move]?.routes?.[0];
  const pay = (move: string) => best(move)?.gains[actor] ?? -1;
  const moves = $derived.by(() => {
    const listed = turn.moves.filter((move) => move.startsWith("ship "));
    const city = focus.stop ? stopOf(view, focus.stop) : stopAt(view, selection.inspected ?? "");
    const cubes = city?.cubes ?? [];
    const all = new Set([...listed, ...cubes.map((cube) => `ship ${city!.id} ${cube}`)]);
    return [...all].sort((a, b) => pay(b) - pay(a));
  });
</script>

{#if moves.length}
  <div role="toolbar" aria-label={say("deliveries")} {@attach rovingTabStop}>
    {#each moves as move (move)}
      {const [, start, colour] = $derived(move.split(" "))}
      {const route = $derived((turn.selected === move && focus.draft?.route) || best(move))}
      <MoveButton {selection} {move} class="way" onclick={() => tapCube(selection, start, colour)}>
        <Cube {colour} alone />
        <span class="unseen">{say(`colour-${colour}`)}</span>
        <span class="ends">
          <small>{stopName(view, start)}</small>
          {#if route}→ {stopName(view, route.stops.at(-1)!)}{/if}
        </span>
        {#if route}<IncomeGains gains={route.gains} {say} />{/if}
      </MoveButton>
    {/each}
  </div>
{/if}

<style>
  div {
    --cube: 1.5rem;
    display: flex;
    flex: 0 1 auto !important;
    gap: 0.35rem;
    margin: -3px 0 -3px -3px;
    padding: 3px 0.35rem 3px 3px;
    border-right: 2px solid var(--soft);
    overflow-x: auto;
    scrollbar-width: thin;
  }
  div > :global(*) {
    position: relative;
    flex: none;
  }
  .ends {
    line-height: 1.2;
    text-align: start;
  }
  small {
    display: block;
  }
  @media (max-width: 899px) {
    div {
      flex: 1 0 100% !important;
      border: 0;
    }
  }
</style>
