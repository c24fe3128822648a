<!-- The published rules or a preset, with the single options folded away beneath. -->
<script lang="ts">
  import type { GameInfo, Options, OptionValue } from "../api/generated/payloads";
  import type { Translate } from "../i18n/messages.svelte";

  let {
    game,
    say,
    options = $bindable(),
  }: { game: GameInfo; say: Translate; options: Options } = $props();

  const presets = $derived<Record<string, Options>>({ published: {}, ...game.presets });
  let preset = $state("published");

  const usual = (option: GameInfo["options"][number]) =>
    presets[preset][option.name] ?? option.default;
  const value = (option: GameInfo["options"][number]) => options[option.name] ?? option.default;
  const changed = $derived(game.options.filter((option) => value(option) !== usual(option)).length);

  function set(name: string, choice: OptionValue) {
    options = { ...options, [name]: choice };
  }

  /** Options that no preset speaks of, such as variants, keep their values. */
  function choose(name: string) {
    const governed = Object.values(presets).flatMap(Object.keys);
    const kept = Object.entries(options).filter(([option]) => !governed.includes(option));
    preset = name;
    options = { ...Object.fromEntries(kept), ...presets[name] };
  }
</script>

<fieldset>
  <legend>{say("which-rules")}</legend>
  {#each Object.keys(presets) as name (name)}
    <label class="panel choice">
      <input type="radio" name="preset" checked={preset === name} onchange={() => choose(name)} />
      <b>{say(`preset-${name}`)}</b>
      <span class="soft">{say(`preset-${name}-help`)}</span>
    </label>
  {/each}

  <details class="panel">
    <summary>{say("single-options", { changed })}</summary>
    {#each game.options as option (option.name)}
      {const { name, choices } = $derived(option)}
      {#if typeof option.default === "boolean"}
        <label class="choice">
          <input
            type="checkbox"
            checked={value(option) === true}
            onchange={(event) => set(name, event.currentTarget.checked)}
          />
          <b>{say(`option-${name}`)}</b>
          <span class="soft">{say(`option-${name}-help`)}</span>
        </label>
      {:else}
        <label class="menu">
          <b>{say(`option-${name}`)}</b>
          <span class="soft">{say(`option-${name}-help`)}</span>
          <select bind:value={() => value(option), (choice) => set(name, choice)}>
            {#each choices as choice (choice)}
              <option value={choice}>{say(`option-${name}-${choice}`)}</option>
            {/each}
          </select>
        </label>
      {/if}
    {/each}
  </details>
</fieldset>

<style>
  .menu {
    display: grid;
    gap: 0.2rem;
  }
  details label {
    margin-top: 0.7rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
  }
</style>
