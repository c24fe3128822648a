<!-- A picture that fills in card by card. A missing card shows the points that it will bring. -->
<script lang="ts">
  import type { PanoramaCards } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { art } from "./art";

  let { id, cards, length, say }: PanoramaCards & { say: Translate } = $props();
</script>

<span
  class={["panorama", { whole: cards === length }]}
  style:aspect-ratio="{2 * length} / 3"
  data-about={id}
  role="img"
  aria-label={say("panorama-progress", { panorama: id, cards, length })}
>
  <img src={art(`panorama/${id}`)} alt="" />
  {#each { length }, card}
    <span class={{ missing: card >= cards }}>{card + 1}</span>
  {/each}
</span>

<style>
  .panorama {
    position: relative;
    display: flex;
    width: 100%;
    min-width: 0;
    overflow: hidden;
    border-radius: 4px;
    outline: 1px solid var(--line);
  }
  .whole {
    outline: 2px solid var(--gold);
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  span span {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    background: var(--tokaido-missing-panorama-card);
    color: var(--soft);
    font-size: 0.85rem;
    opacity: 0;
    transition: opacity 0.9s;
  }
  span .missing {
    border-left: 1px dashed var(--tokaido-panorama-divider);
    opacity: 1;
  }
  span .missing:first-of-type {
    border: 0;
  }
</style>
