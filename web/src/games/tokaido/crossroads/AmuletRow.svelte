<!-- The amulets of the player who is deciding. Those that can be used now glow. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tokaido";
  import type { Turn } from "../../../board-kit/types";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { art } from "../pieces/art";

  let { view, turn, say }: { view: View; turn: Turn; say: Translate } = $props();

  /** The steps at which some amulet can be used. Vitality has a step of its own. */
  const STEPS = ["go", "choose", "buy", "eat", "amulet", "legend", "calligraphy"];
  const held = $derived(
    STEPS.includes(view.step) ? (view.crossroads?.players[view.pawn].amulets ?? []) : [],
  );
  /** The road needs the room, so only its own amulets are shown there. A walk spends Friendship. */
  function isShown(id: string): boolean {
    if (view.step !== "go") return id !== "friendship";
    return id === "friendship" || turn.moves.includes(`use ${id}`);
  }
  const shown = $derived(held.filter((id) => id !== null).filter(isShown));
</script>

{#if shown.length}
  <div class="row amulets" role="group" aria-label={say("your-amulets")}>
    {#each shown as id (id)}
      {const move = $derived(`use ${id}`)}
      {#if id === "friendship" || id === view.crossroads?.paying_with}
        <span class="amulet" data-about={id}>
          <img src={art(`amulet/${id}`)} alt="" />
          {say(id === "friendship" ? "friendship-ready" : "amulet-shown", { amulet: id })}
        </span>
      {:else}
        <button
          class={["amulet", turn.moves.includes(move) ? "open" : "barred"]}
          data-about={id}
          aria-pressed={turn.selected === move}
          onclick={() => turn.pick(move)}
        >
          <img src={art(`amulet/${id}`)} alt="" />
          {say(`amulet-${id}`)}
          {#if !turn.moves.includes(move)}<span class="unseen">{say("barred")}</span>{/if}
        </button>
      {/if}
    {/each}
  </div>
{/if}

<style>
  .amulets {
    gap: 0.3rem 0.5rem;
    padding: 0.2rem;
  }
  .amulet {
    position: relative;
    display: flex;
    gap: 0.2rem;
    align-items: center;
    font-size: 0.87rem;
  }
  button {
    min-height: var(--tap);
    padding: 0 0.6rem 0 0.3rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: #fff;
    font-weight: 700;
  }
  img {
    width: 1.7rem;
  }
  .open {
    border-color: var(--tokaido-open-card-border);
    box-shadow: 0 0 0 2px var(--glow);
  }
  .barred {
    border-style: dashed;
    background: var(--tokaido-unavailable-card);
    font-weight: 400;
  }
  button[aria-pressed="true"] {
    border-color: var(--red);
    box-shadow: 0 0 0 3px var(--red);
  }
</style>
