<!--
  The table of a game that has no board of its own: its view as a list, and its moves as buttons.
-->
<script lang="ts">
  import { loadMessages } from "../api/gameMessages";
  import type { GameEvent } from "../api/generated/payloads";
  import SeatMark from "../ui/SeatMark.svelte";
  import BoardLayout from "./BoardLayout.svelte";
  import ConfirmBar from "./ConfirmBar.svelte";
  import EventLog from "./log/EventLog.svelte";
  import Recap from "./log/Recap.svelte";
  import type { BoardProps } from "./types";

  let { frame, seating, say, turn, controls, showRule }: BoardProps = $props();

  let has = $state<(key: string) => boolean>(() => false);
  $effect(() => {
    loadMessages(seating.game).then((text) => (has = (key) => text.has(key)));
  });

  const shown = $derived(Object.entries(frame.view as object).filter(([name]) => name !== "step"));
  const named = (kind: string, id: string) =>
    has(`${kind}-${id}`) ? say(`${kind}-${id}`) : id.replaceAll("_", " ");
  const describe = (move: string) => named("move", move);
</script>

{#snippet fields(entries: [string, unknown][])}
  <dl>
    {#each entries as [name, part] (name)}
      <div>
        <dt class="soft">{named("field", name)}</dt>
        <dd>{@render value(name, part)}</dd>
      </div>
    {/each}
  </dl>
{/snippet}

{#snippet value(name: string, part: unknown)}
  {#if Array.isArray(part) && part.length}
    <ul class="row">
      {#each part as item, number (number)}<li>{@render value(name, item)}</li>{/each}
    </ul>
  {:else if part === null || part === false || Array.isArray(part)}
    –
  {:else if typeof part === "object"}
    {@render fields(Object.entries(part))}
  {:else}
    {part === true ? "✓" : named(name, String(part))}
  {/if}
{/snippet}

{#snippet line({ key, values }: GameEvent)}
  <p>
    {#if has(`event-${key}`)}
      {say(`event-${key}`, values)}
    {:else}
      {key}
      {Object.entries(values)
        .map(([name, part]) => `${name}: ${JSON.stringify(part)}`)
        .join(", ")}
    {/if}
  </p>
{/snippet}

{#snippet preview(move: string)}<b>{describe(move)}</b>{/snippet}

<BoardLayout>
  {#snippet board()}
    <section class="panel">
      <table>
        {#if frame.over}<caption>{say("final-score")}</caption>{/if}
        <tbody>
          {#each frame.scores as score, seat (seat)}
            <tr class={{ lit: frame.over ? frame.places[seat] === 1 : frame.actor === seat }}>
              <th scope="row"><SeatMark {seat} /> {say("name", { seat })}</th>
              <td>{frame.over ? say("place", { place: frame.places[seat] }) : ""}</td>
              <td class="score">{score}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
    {#if shown.length}<section class="panel view">{@render fields(shown)}</section>{/if}
  {/snippet}

  {#snippet dock()}
    <Recap {line} />
    {#if controls}
      {@render controls()}
    {:else if turn}
      <div class="row">
        {#each turn.moves as move (move)}
          <button
            class={["button", { lit: turn.selected === move }]}
            data-move={move}
            aria-pressed={turn.selected === move}
            onclick={() => turn.pick(move)}
          >
            {describe(move)}
          </button>
        {/each}
      </div>
      <ConfirmBar {turn} hint={say("pick-a-move")} {preview} {showRule} />
    {/if}
  {/snippet}

  {#snippet side()}<EventLog {line} />{/snippet}
  {#snippet below()}{/snippet}
</BoardLayout>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  caption,
  .score {
    font: 700 1.4rem var(--serif);
  }
  th,
  td {
    padding: 0.3rem 0.6rem;
    text-align: end;
  }
  th {
    text-align: start;
    overflow-wrap: anywhere;
  }
  .lit {
    background: var(--glow);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 2rem;
    margin: 0;
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .view > dl > div > dd {
    font-size: 1.3rem;
  }
  li {
    padding: 0.1rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 6px;
    font-size: 1rem;
  }
</style>
