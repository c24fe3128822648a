<!-- A built-in map or data file, or one of the player's own. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, explain } from "./api";
  import type { GameInfo } from "./types";
  import type { Words } from "./words.svelte";

  interface Props {
    game: string;
    option: NonNullable<GameInfo["data"]>;
    say: Words;
    data: object | null;
    counts: number[];
  }
  let { game, option, say, data = $bindable(), counts = $bindable() }: Props = $props();

  /** A built-in name, or null for a file of one's own. */
  let chosen = $state<string | null>(untrack(() => option.default));
  let trouble = $state("");

  function choose(name: string | null) {
    chosen = name;
    trouble = "";
    data = name === null ? null : { [option.name]: name };
    if (name !== null) counts = option.built_in[name];
  }

  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    choose(null);
    if (!file) return;
    try {
      const reply = await api<{ content: object; player_counts: number[] }>(
        `games/${game}/data`,
        null,
        file,
      );
      if (chosen !== null) return;
      data = { [option.name]: reply.content };
      counts = reply.player_counts;
    } catch (error) {
      trouble = `${file.name}: ${explain(error)}`;
      input.value = ""; // So that the same file can be chosen again once it is mended.
    }
  }
</script>

<fieldset>
  <legend>{say(`option-${option.name}`)}</legend>
  {#each Object.keys(option.built_in) as name (name)}
    <label class="panel choice">
      <input type="radio" name="data" checked={chosen === name} onchange={() => choose(name)} />
      <b>{say(`option-${option.name}-${name}`)}</b>
      <span class="soft">
        {say(`option-${option.name}-${name}-help`)}
        <a href="api/games/{game}/data/{name}" download>{say("get-file")}</a>
      </span>
    </label>
  {/each}
  <label class="panel choice">
    <input type="radio" name="data" checked={chosen === null} onchange={() => choose(null)} />
    <b>{say("own-file")}</b>
    <span class="soft">{say(`option-${option.name}-help`)}</span>
  </label>
  {#if chosen === null}
    <input
      type="file"
      aria-label={say("choose-file")}
      onchange={(event) => read(event.currentTarget)}
    />
  {/if}
  {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
</fieldset>
