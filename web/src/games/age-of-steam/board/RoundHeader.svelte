<!--
  The map's title, the round's phases, and the round track, which marks the rounds in which the map's
  rules differ.
-->
<script lang="ts">
  import type { View } from "../../../api/generated/age-of-steam";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { localName } from "../describe/places";
  import { ownerColour } from "../pieces/appearance";

  let { view, say }: { view: View; say: Translate } = $props();

  /** Each phase with its steps. */
  const PHASES: Record<string, string[]> = {
    shares: ["shares"],
    auction: ["bid"],
    actions: ["action"],
    building: ["build", "lay", "keep", "nationalise", "deurbanize"],
    moving: ["move", "route"],
    accounts: [],
    growth: ["produce", "draw", "place", "extra-cube", "roll"],
  };
  const closes = $derived(view.port_closes ?? Infinity);
  const { first_players: firsts, war_round: war = 0 } = $derived(view);
  const phases = $derived(Object.keys(PHASES).filter((phase) => phase !== "auction" || !firsts));
</script>

<header>
  <h2>{localName(view.map.name)}</h2>
  <ol data-about="AS-12">
    {#each phases as phase (phase)}
      <li aria-current={PHASES[phase].includes(view.step) ? "step" : undefined}>
        {say(`phase-${phase}`)}
      </li>
    {/each}
  </ol>
  <div
    role="img"
    data-about="round AS-5"
    aria-label={say("round-of", { round: view.round, rounds: view.rounds })}
  >
    {#each { length: view.rounds }, number (number)}
      <span
        class={{
          now: number + 1 === view.round,
          closed: number + 1 >= closes || number + 1 === war,
          led: firsts?.length,
        }}
        style:border-bottom-color={firsts?.length ? ownerColour(firsts[number]) : undefined}
      >
        {number + 1}
      </span>
    {/each}
  </div>
  {#if closes <= view.rounds}
    <p class="soft" data-about="SC-23">
      {view.round < closes ? say("port-closes", { round: closes }) : say("port-is-closed")}
    </p>
  {:else if view.round === war}
    <p class="soft" data-about="SU-10">{say("war-now")}</p>
  {:else if view.round < war}
    <p class="soft" data-about="SU-10">{say("war-comes", { round: war })}</p>
  {:else if firsts && view.round < firsts.length}
    <p class="soft" data-about="NE-3">{say("first-next", { seat: firsts[view.round] })}</p>
  {/if}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8rem;
    align-items: center;
    padding: 0.25rem 0.7rem;
    border-bottom: 3px double var(--steam-outline);
  }
  h2 {
    margin-right: auto;
    font-size: 1rem;
    letter-spacing: 0.06em;
    overflow-wrap: anywhere;
  }
  ol {
    display: none;
    color: var(--soft);
    font-size: 0.74rem;
  }
  li + li::before {
    content: "›" / "";
    display: inline-block;
    margin: 0 0.25rem;
    color: var(--soft);
    font-weight: 400;
  }
  [aria-current] {
    color: var(--ink);
    font-weight: 700;
    text-decoration: underline 2px var(--red);
    text-underline-offset: 3px;
  }
  p {
    font-size: 0.74rem;
  }
  @container (min-width: 58rem) {
    ol {
      display: flex;
    }
  }
  div {
    display: flex;
    gap: 2px;
  }
  span {
    width: 1.25rem;
    border: 1px solid var(--line);
    border-radius: 4px;
    font-size: 0.75rem;
    text-align: center;
  }
  /* On a phone the map needs the room. */
  @container (max-width: 34rem) {
    header {
      justify-content: space-between;
      gap: 0 0.3rem;
      padding: 0.1rem 0.3rem;
    }
    h2:has(~ p) {
      position: absolute;
      clip-path: inset(50%);
      font-size: 0;
    }
    span {
      width: auto;
      min-width: 0.95rem;
    }
    p {
      font-size: 0.7rem;
    }
  }
  .led,
  .closed {
    border-bottom: 3px solid var(--red);
  }
  .now {
    background: var(--ink);
    color: #fff;
    font-weight: 700;
  }
</style>
