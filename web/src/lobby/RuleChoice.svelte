<!-- The published rules or a preset, with the single options folded away beneath. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameInfo, Options, OptionValue } from "../api/generated/payloads";
  import type { Translate } from "../i18n/messages.svelte";
  import { mattersOn, presetOf, readChoice } from "../storage/gameChoice";
  import OptionField from "../ui/OptionField.svelte";

  let {
    game,
    map,
    say,
    options = $bindable(),
  }: { game: GameInfo; map: unknown; say: Translate; options: Options } = $props();

  const presets = $derived<Record<string, Options>>({ published: {}, ...game.presets });
  let preset = $state("published");
  untrack(() => choose(presetOf(game, readChoice(game.id)) || "published"));

  const usual = (option: GameInfo["options"][number]) =>
    presets[preset][option.name] ?? option.default;
  const value = (option: GameInfo["options"][number]) => options[option.name] ?? option.default;
  const offered = $derived(game.options.filter((option) => mattersOn(option, map)));
  const changed = $derived(offered.filter((option) => value(option) !== usual(option)).length);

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
    {#each offered as option (option.name)}
      <OptionField
        {say}
        {option}
        value={value(option)}
        onchoose={(choice) => set(option.name, choice)}
      />
    {/each}
  </details>
</fieldset>
