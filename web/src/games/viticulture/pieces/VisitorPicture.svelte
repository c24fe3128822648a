<!-- A visitor's drawing. It is only decoration, since the card's name is always beside it. -->
<script lang="ts">
  import drawings from "../art/visitors.svg?url&no-inline";

  let { id }: { id: string } = $props();
</script>

<svg viewBox="0 0 64 56" aria-hidden="true"><use href="{drawings}#{id}" /></svg>

<style>
  svg {
    display: block;
    width: var(--visitor, 3.3rem);
    fill: none;
    stroke: var(--viti-piece-outline);
    stroke-width: 1.1;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
