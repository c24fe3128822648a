<!-- One of the reference's pictures, scaled down to stand beside a line of the aid. -->
<script lang="ts">
  import type { GuideContext } from "../../board-kit/types";
  import type { Guide } from "../../reference/guide";

  interface Props {
    guide: Guide;
    context: GuideContext;
    id: string;
    /** The room for it, in pixels. */
    height: number;
    widest: number;
  }
  let { guide, context, id, height, widest }: Props = $props();

  const drawn = $state({ width: 0, height: 0 });
  const scale = $derived(Math.min(1, height / drawn.height, widest / drawn.width));
</script>

<span
  class="picture"
  data-picture={id}
  inert
  style:width="{Math.max(Math.min(height, widest), drawn.width * scale)}px"
  style:height="{height}px"
>
  <span class="drawn" style:scale bind:offsetWidth={drawn.width} bind:offsetHeight={drawn.height}>
    {#if guide.drawings}<guide.drawings.default {id} {...context} />{/if}
  </span>
</span>

<style>
  .picture {
    position: relative;
    display: block;
    flex: none;
    contain: strict;
  }
  /* Its size must be the same on screen and on paper, where nothing is measured again. */
  .drawn {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max-content;
    translate: -50% -50%;
    font-size: 1rem;
    font-weight: normal;
    line-height: 1.3;
  }
</style>
