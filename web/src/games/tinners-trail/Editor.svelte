<!-- The form in which an owner of the box corrects our board, with their map drawn beside it. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { BoardFile, Facts, Point, View } from "../../api/generated/tinners-trail";
  import type { EditorProps } from "../../board-kit/types";
  import AreaMap from "./board/AreaMap.svelte";
  import "./colours.css";
  import AreaForm from "./editor/AreaForm.svelte";
  import { addArea, removeArea, setBorder } from "./editor/changes";
  import FiguresForm from "./editor/FiguresForm.svelte";
  import { setForm } from "./editor/form";
  import OutlineField from "./editor/OutlineField.svelte";
  import { areaAt, areaName, isWithin, placeName, readRemark, type Remark } from "./editor/places";
  import { printedView } from "./pictures/printedView";

  let {
    file = $bindable(),
    facts,
    views,
    own,
    fault,
    warnings,
    remember,
    status,
    say,
  }: EditorProps<BoardFile, Facts, View> = $props();

  let wanted = $state<string>();
  const chosen = $derived(wanted && Object.hasOwn(file.areas, wanted) ? wanted : undefined);
  /** What a tap on the map does. `new` places an area that is yet to be added. */
  let tapping = $state<"area" | "neighbours" | "place" | "new">("area");
  const mode = $derived(chosen || tapping === "new" ? tapping : "area");
  let sheet: HTMLElement;
  let areaPanel: HTMLElement;

  const refusal = $derived(fault ? readRemark(fault) : undefined);
  const doubts = $derived(warnings.map(readRemark));

  /** The map is the last one that the reader accepted, with a ship in each coastal area. */
  const printed = $derived(printedView(facts, views["basics-story"]));
  const drawn = $derived(new Set(printed.areas.map(({ id }) => id)));
  const view = $derived({
    ...printed,
    areas: printed.areas.map((area) => ({ ...area, pieces: area.coastal ? ["port"] : [] })),
    area: chosen && drawn.has(chosen) ? chosen : null,
  });

  setForm({
    say: (key, values) => say(key, values),
    attributes: (place) => ({
      "data-place": place,
      "aria-label": placeName(place, file, say),
      "aria-invalid": !!refusal?.place && overlap(place, refusal.place),
    }),
  });

  const overlap = (field: string, remarked: string) =>
    isWithin(remarked, field) || (isWithin(field, remarked) && !/^areas(\.[^.]*)?$/.test(remarked));

  $effect(() => {
    if (mode !== "area") sheet.scrollIntoView({ block: "nearest" });
  });

  async function choose(id: string) {
    wanted = id;
    tapping = "area";
    await tick();
    areaPanel.querySelector("fieldset")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  function ontap(id: string) {
    if (!Object.hasOwn(file.areas, id)) return;
    if (mode === "area") void choose(id);
    else if (mode === "neighbours" && id !== chosen) {
      setBorder(file, chosen!, id, !file.areas[chosen!].neighbours.includes(id));
    }
  }

  function onspot(spot: Point) {
    const centre = spot.map((degrees) => Number(degrees.toFixed(3))) as Point;
    if (mode === "new") return choose(addArea(file, centre));
    file.areas[chosen!].centre = centre;
  }

  /** Without a pointer, a new area begins beside the first, and is moved by its coordinates. */
  function addBeside() {
    const [longitude, latitude] = printed.areas[0].centre;
    void onspot([longitude, latitude + 0.2]);
  }

  function remove() {
    remember();
    removeArea(file, chosen!);
  }

  async function reveal(place: string) {
    wanted = areaAt(place, file) ?? wanted;
    await tick();
    const fields = [...document.querySelectorAll<HTMLElement>("[data-place]")];
    const field =
      fields.find(({ dataset }) => dataset.place === place) ??
      fields.find(({ dataset }) => isWithin(dataset.place!, place)) ??
      fields.find(({ dataset }) => isWithin(place, dataset.place!));
    field?.closest("details")?.setAttribute("open", "");
    field?.scrollIntoView({ block: "center" });
    field?.focus();
  }
</script>

{#snippet remark({ place, cause }: Remark)}
  {#if place}
    <button class="link" onclick={() => reveal(place)}>{placeName(place, file, say)}</button>{say(
      "form-colon",
    )}
  {/if}{cause}
{/snippet}

<div class="editor">
  <div class="drawing" bind:this={sheet}>
    <AreaMap
      {view}
      noted={chosen ? file.areas[chosen].neighbours.filter((id) => drawn.has(id)) : []}
      ownBoard={own}
      {say}
      {ontap}
      onspot={mode === "place" || mode === "new" ? onspot : undefined}
    />
    <p class="soft">{say("form-map-key")}</p>
  </div>

  <div class="form">
    <section class="panel" bind:this={areaPanel}>
      <h2>{say("form-areas")}</h2>
      <div class="row">
        <select aria-label={say("form-choose-area")} bind:value={() => chosen ?? "", choose}>
          <option value="" disabled>{say("form-choose-area")}</option>
          {#each Object.keys(file.areas) as id (id)}
            <option value={id}>{areaName(id, file)}</option>
          {/each}
        </select>
        <button class="button" onclick={() => (tapping = "new")}>{say("form-add-area")}</button>
      </div>
      {#if chosen}
        <AreaForm
          bind:file
          bind:id={() => chosen, (id) => (wanted = id)}
          bind:tapping
          onremove={remove}
        />
      {:else}
        <p class="soft">{say("form-areas.help")}</p>
      {/if}
    </section>

    <FiguresForm bind:file {remember} />

    <details class="panel">
      <summary>{say("form-beyond")}</summary>
      <p class="soft">{say("form-beyond.help")}</p>
      <OutlineField
        place="beyond.outline"
        outline={file.beyond?.outline}
        onoutline={(outline) => (file.beyond = outline && { outline })}
      />
    </details>
  </div>

  <footer>
    {#if mode !== "area"}
      <p class="row">
        <b>{say(`form-tapping-${mode}`, { place: chosen ? areaName(chosen, file) : "" })}</b>
        {#if mode === "new"}
          <button class="link" onclick={addBeside}>{say("form-add-anywhere")}</button>
        {/if}
        <button class="button" onclick={() => (chosen ? choose(chosen) : (tapping = "area"))}>
          {say(mode === "new" ? "form-cancel" : "form-done")}
        </button>
      </p>
    {/if}
    {#if refusal}<p class="trouble" role="alert">{@render remark(refusal)}</p>{/if}
    {#each doubts as doubt (doubt.place)}
      <p class="doubt" role="alert">{@render remark(doubt)}</p>
    {/each}
    {@render status()}
  </footer>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    align-items: start;
  }
  @media (min-width: 900px) {
    .editor {
      grid-template-columns: minmax(0, 1fr) 26rem;
    }
    .drawing {
      position: sticky;
      top: 3.6rem;
    }
  }
  .form,
  .form :global(:is(section, fieldset)) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  .form :global(fieldset) {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    gap: 0.35rem;
  }
  .form :global(legend) {
    margin-bottom: 0.2rem;
    padding: 0;
    font-weight: 600;
  }
  .form :global(select) {
    max-width: 100%;
  }
  .form :global(:is(fieldset, input, textarea, button, select)) {
    scroll-margin-bottom: 7rem;
  }
  .form :global([aria-invalid="true"]) {
    outline: 3px solid var(--red);
  }
  footer {
    position: sticky;
    z-index: 2;
    bottom: 0;
    display: grid;
    grid-column: 1 / -1;
    gap: 0.3rem;
    max-height: 35dvh;
    margin: 0 -1rem;
    padding: 0.5rem 1rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  footer b {
    flex: 1 1 12rem;
  }
  .link {
    text-align: start;
  }
  .doubt {
    padding: 0.4rem 0.8rem;
    border-left: 4px solid var(--gold);
    border-radius: 6px;
    background: var(--tinners-current-round);
    font-size: 0.9rem;
  }
</style>
