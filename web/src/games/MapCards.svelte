<!-- A game's maps to choose from, each with its picture, player counts and what it changes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { recoverWhenReconnected } from "../api/reconnection.svelte";
  import type { Translate } from "../i18n/messages.svelte";
  import { loadThumbnails } from "./registry";

  interface Props {
    game: string;
    /** The name of the option that takes a map. */
    option: string;
    /** Each map's player counts. */
    maps: Record<string, number[]>;
    chosen: string | null | undefined;
    onchoose(map: string): void;
    /** Those that have only a script and an aid. */
    unplayable?: string[];
    /** Whether what a map changes is said only of the chosen one, to save room. */
    brief?: boolean;
    say: Translate;
  }
  let {
    game,
    option,
    maps,
    chosen,
    onchoose,
    unplayable = [],
    brief = false,
    say,
  }: Props = $props();

  let pictures = $state.raw<Awaited<ReturnType<typeof loadThumbnails>>>();
  let failure = $state("");

  /** A map can be chosen without its picture, so a failure is not shown. */
  function load() {
    failure = "";
    loadThumbnails(game).then(
      (loaded) => (pictures = loaded),
      (error) => (failure = String(error)),
    );
  }
  untrack(load);
  recoverWhenReconnected(() => failure, load);

  function players(counts: number[]): string {
    const [least, most] = [counts[0], counts.at(-1)!];
    if (least === most) return say("for-players", { count: least });
    if (counts.length <= most - least) return say("map-players-listed", { counts });
    return say("map-players", { least, most });
  }
</script>

<div class={["maps", { brief }]}>
  {#each Object.entries(maps) as [map, counts] (map)}
    <label class="panel" data-map={map}>
      <input type="radio" name="data" checked={chosen === map} onchange={() => onchoose(map)} />
      <span class="name">
        <b>{say(`option-${option}-${map}`)}</b>
        <span class="players">{players(counts)}</span>
      </span>
      {#if !brief}<span class="soft about">{say(`option-${option}-${map}-help`)}</span>{/if}
      <span class="picture">
        {#if unplayable.includes(map)}
          <span class="soft">{say("map-unplayable")}</span>
        {:else if pictures?.views[map]}
          <pictures.Thumbnail view={pictures.views[map]} />
        {/if}
      </span>
    </label>
  {/each}
  {#if brief && chosen}<p class="soft">{say(`option-${option}-${chosen}-help`)}</p>{/if}
</div>

<style>
  .maps {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: 0.5rem;
  }
  label {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template: auto 1fr / 8rem minmax(0, 1fr);
    gap: 0.1rem 0.7rem;
    padding: 0.5rem;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--blue);
    box-shadow: 0 0 0 2px var(--blue);
  }
  input {
    position: absolute;
    z-index: 1;
    top: 0.75rem;
    left: 0.75rem;
    width: 1.15rem;
    height: 1.15rem;
    margin: 0;
  }
  .picture {
    display: grid;
    grid-area: 1 / 1 / 3;
    grid-template: 100% / 100%;
    place-items: center;
    height: 6rem;
    overflow: hidden;
    border-radius: 8px;
    background: var(--paper);
    text-align: center;
  }
  .picture span {
    padding: 1.2rem 0.3rem 0;
    line-height: 1.25;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: baseline;
  }
  .players {
    color: var(--blue);
    font-size: 0.87rem;
    font-weight: 600;
  }
  .about {
    line-height: 1.35;
  }
  .brief {
    grid-template-columns: repeat(auto-fill, minmax(6.9rem, 1fr));
    gap: 0.4rem;
  }
  .brief label {
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 0.25rem;
  }
  .brief input {
    top: 0.4rem;
    left: 0.4rem;
  }
  .brief .picture {
    grid-area: 1 / 1;
    height: 4.6rem;
  }
  .brief .name {
    flex-direction: column;
    font-size: 0.87rem;
    line-height: 1.25;
  }
  .brief b:lang(ja) {
    font-size: 0.76rem;
    letter-spacing: -0.04em;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
