<!-- One of a game's options, as a tick box or a menu, with what it means. -->
<script lang="ts">
  import type { OptionInfo, OptionValue } from "../api/generated/payloads";
  import type { Translate } from "../i18n/messages.svelte";

  interface Props {
    say: Translate;
    option: OptionInfo;
    value: OptionValue;
    onchoose(value: OptionValue): void;
  }
  let { say, option, value, onchoose }: Props = $props();

  const { name, choices } = $derived(option);
</script>

{#if typeof option.default === "boolean"}
  <label class="choice">
    <input
      type="checkbox"
      checked={value === true}
      onchange={(event) => onchoose(event.currentTarget.checked)}
    />
    <b>{say(`option-${name}`)}</b>
    <span class="soft">{say(`option-${name}-help`)}</span>
  </label>
{:else}
  <label class="menu">
    <b>{say(`option-${name}`)}</b>
    <span class="soft">{say(`option-${name}-help`)}</span>
    <select bind:value={() => value, onchoose}>
      {#each choices as choice (choice)}
        <option value={choice}>{say(`option-${name}-${choice}`)}</option>
      {/each}
    </select>
  </label>
{/if}

<style>
  .menu {
    display: grid;
    gap: 0.2rem;
  }
  label {
    margin-top: 0.7rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
  }
</style>
