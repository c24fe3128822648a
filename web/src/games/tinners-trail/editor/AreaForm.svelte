<!-- All that the data file says of one area. -->
<script lang="ts">
  import type { BoardFile } from "../../../api/generated/tinners-trail";
  import Cubes from "../pieces/Cubes.svelte";
  import { renameArea, setBorder } from "./changes";
  import { getForm } from "./form";
  import NumberField from "./NumberField.svelte";
  import OutlineField from "./OutlineField.svelte";
  import { areaName } from "./places";

  interface Props {
    file: BoardFile;
    id: string;
    /** What a tap on the map does. */
    tapping: "area" | "neighbours" | "place" | "new";
    onremove(): void;
  }
  let { file = $bindable(), id = $bindable(), tapping = $bindable(), onremove }: Props = $props();

  const { say, attributes } = getForm();
  const area = $derived(file.areas[id]);
  const others = $derived(Object.keys(file.areas).filter((other) => other !== id));
  /** The area whose new id was refused. */
  let refused = $state<string>();

  function rename(input: HTMLInputElement) {
    const wanted = input.value.normalize("NFKC").trim().toLowerCase();
    // An area is kept under its id, so the form cannot hold two alike, or one with none.
    refused = wanted !== id && (!wanted || wanted in file.areas) ? id : undefined;
    if (refused) return;
    renameArea(file, id, wanted);
    id = wanted;
  }
</script>

{#snippet onMap(mode: typeof tapping)}
  <button
    class="button"
    aria-pressed={tapping === mode}
    onclick={() => (tapping = tapping === mode ? "area" : mode)}
  >
    {say(`form-tap-${mode}`)}
  </button>
{/snippet}

<div class="names">
  <label>
    {say("field-name")}
    <input type="text" {...attributes(`areas.${id}.name`)} bind:value={area.name} />
  </label>
  <label>
    {say("field-name_ja")}
    <input
      type="text"
      lang="ja"
      placeholder={area.name}
      {...attributes(`areas.${id}.name_ja`)}
      bind:value={() => area.name_ja ?? "", (name) => (area.name_ja = (name || undefined)!)}
    />
  </label>
</div>

<fieldset>
  <legend>{say("form-printed")}</legend>
  <div class="row">
    <label class="row">
      <Cubes cubes={[""]} {say} />{say("ore-tin")}
      <NumberField place="areas.{id}.tin" bind:value={area.tin} />
    </label>
    <label class="row">
      <Cubes cubes={[null, ""]} {say} />{say("ore-copper")}
      <NumberField place="areas.{id}.copper" bind:value={area.copper} />
    </label>
    <label class="button">
      <input type="checkbox" bind:checked={area.coastal} />{say("field-coastal")}
    </label>
  </div>
  <p class="soft">{say("form-printed.help")}</p>
</fieldset>

<fieldset>
  <legend>{say("field-neighbours")}</legend>
  <div class="row">
    {#each others.filter((other) => area.neighbours.includes(other)) as other (other)}
      <button
        class="button neighbour"
        aria-label={say("form-remove-border", { place: areaName(other, file) })}
        onclick={({ detail }) => detail > 1 || setBorder(file, id, other, false)}
      >
        {areaName(other, file)} ×
      </button>
    {/each}
  </div>
  <div class="row">
    <select
      aria-label={say("form-add-border")}
      onchange={({ currentTarget: menu }) => {
        setBorder(file, id, menu.value, true);
        menu.value = "";
      }}
    >
      <option value="">{say("form-add-border")}</option>
      {#each others.filter((other) => !area.neighbours.includes(other)) as other (other)}
        <option value={other}>{areaName(other, file)}</option>
      {/each}
    </select>
    {@render onMap("neighbours")}
  </div>
</fieldset>

<fieldset>
  <legend>{say("field-centre")}</legend>
  <div class="row place">
    {#each [0, 1] as axis (axis)}
      <label>
        {say(`field-axis-${axis + 1}`)}
        <NumberField
          coordinate
          place="areas.{id}.centre[{axis + 1}]"
          bind:value={area.centre[axis]}
        />
      </label>
    {/each}
    <button class="button" onclick={() => area.centre.reverse()}>{say("form-swap")}</button>
    {@render onMap("place")}
  </div>
  {#if area.outline}<p class="soft">{say("field-centre.help")}</p>{/if}
</fieldset>

<details>
  <summary>{say("form-more")}</summary>
  <label>
    {say("field-outline")}
    <span class="soft">{say("field-outline.help")}</span>
    <OutlineField
      place="areas.{id}.outline"
      outline={area.outline}
      onoutline={(outline) => (area.outline = outline)}
    />
  </label>
  <label>
    {say("field-id")}
    <input
      type="text"
      autocapitalize="none"
      maxlength="40"
      value={id}
      data-place="areas.{id}"
      onchange={(event) => rename(event.currentTarget)}
    />
  </label>
  {#if refused === id}<p class="trouble" role="alert">{say("field-id.refused")}</p>{/if}
  <p><button class="button" onclick={onremove}>{say("form-remove-area")}</button></p>
</details>

<style>
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  label:not(.row, .button) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.87rem;
  }
  .place {
    align-items: end;
  }
  .neighbour {
    padding: 0 0.6rem;
    font-weight: 400;
  }
  details > :not(summary) {
    margin-top: 0.6rem;
  }
  [aria-pressed="true"] {
    border-color: var(--blue);
    background: var(--blue);
    color: #fff;
  }
</style>
