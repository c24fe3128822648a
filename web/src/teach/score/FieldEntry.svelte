<!-- The control for one entry of a field. Every entry is text, as the rules read it. -->
<script lang="ts">
  import type { SheetField } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import NumberEntry from "./NumberEntry.svelte";

  const MAX_BUTTONS = 7;
  const MAX_PIECES = 30;

  interface Props {
    field: SheetField;
    label: string;
    fault?: string;
    /** For a `player` field, the seats that it may name. */
    among: number[];
    say: Translate;
    value: string;
  }
  let { field, label, fault, among, say, value = $bindable() }: Props = $props();

  const choices = $derived(
    field.kind === "player"
      ? among.map((seat) => ({ id: String(seat), text: say("name", { seat }) }))
      : field.choices.map(({ id, shows }) => ({
          id,
          text: typeof shows === "number" ? String(shows) : say(shows),
        })),
  );
  const pieces = $derived(value.split(" ").filter(Boolean));
</script>

<div class={field.kind} role="group" aria-label={label} aria-describedby={fault}>
  {#if field.kind === "number"}
    <NumberEntry {field} {label} {fault} bind:value />
  {:else if field.kind === "switch"}
    <label>
      <input
        type="checkbox"
        aria-label={label}
        bind:checked={() => value !== "", (on) => (value = on ? "yes" : "")}
      />
    </label>
  {:else if field.kind === "pieces"}
    {#each choices as { id, text } (id)}
      {const count = $derived(pieces.filter((piece) => piece === id).length)}
      <button
        class={["button", { held: count }]}
        aria-label={say("sheet-piece", { label: text, count })}
        disabled={pieces.length >= MAX_PIECES}
        onclick={() => (value = [...pieces, id].join(" "))}
      >
        {text}
        {#if count}<small>×{count}</small>{/if}
      </button>
    {/each}
    <button
      class="button quiet"
      aria-label={say("sheet-take-back")}
      disabled={!pieces.length}
      onclick={() => (value = pieces.slice(0, -1).join(" "))}
    >
      ⌫
    </button>
  {:else if choices.length > MAX_BUTTONS}
    <select aria-label={label} bind:value={() => value || field.default, (id) => (value = id)}>
      {#if !field.default}<option value="">{say("sheet-none")}</option>{/if}
      {#each choices as { id, text } (id)}<option value={id}>{text}</option>{/each}
    </select>
  {:else}
    {#each choices as { id, text } (id)}
      <button
        class="button"
        aria-pressed={id === (value || field.default)}
        onclick={() => (value = id)}
      >
        {text}
      </button>
    {/each}
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    min-width: 0;
  }
  div:not(.number) {
    flex-wrap: wrap;
  }
  button,
  select {
    flex: 1 1 0;
    min-width: var(--tap);
  }
  button {
    padding: 0 0.1rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .player button {
    flex-basis: 6rem;
  }
  .pieces button {
    flex-direction: column;
    gap: 0;
    font-size: 0.87rem;
    overflow-wrap: normal;
  }
  .pieces button:not(.quiet) {
    flex-basis: var(--tap);
    min-width: min-content;
  }
  .pieces .quiet {
    flex: 0 0 var(--tap);
    padding: 0;
    font-size: 1.1rem;
  }
  small {
    font-size: 0.8rem;
  }
  .held,
  [aria-pressed="true"] {
    border-color: var(--blue);
    background: var(--blue);
    color: #fff;
  }
  label {
    min-width: var(--tap);
    min-height: var(--tap);
  }
  input {
    width: 1.6rem;
    height: 1.6rem;
    margin: 0.65rem 0;
  }
</style>
