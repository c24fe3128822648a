<!-- Parts of the display boards' numbered tracks, with markers on some spaces. -->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";
  import type { NumberTrack } from "./ruleDiagrams";

  let { tracks, say }: { tracks: NumberTrack[]; say: Translate } = $props();
</script>

<div class="tracks">
  {#each tracks as { name, spaces, marked } (name)}
    <b>{say(name)}</b>
    <div class="spaces">
      {#each spaces as space (space)}
        <span class={{ marked: marked.includes(space) }}>{space}</span>
      {/each}
    </div>
  {/each}
</div>

<style>
  .tracks {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.3rem 0.5rem;
    align-items: center;
    justify-content: start;
    font-size: 0.85rem;
  }
  .spaces {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
  }
  span {
    display: grid;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    border: 1px solid var(--steam-outline);
    background: var(--steam-plain);
  }
  .marked {
    border-radius: 50%;
    background: var(--steam-ink);
    color: #fff;
    font-weight: 700;
  }
</style>
