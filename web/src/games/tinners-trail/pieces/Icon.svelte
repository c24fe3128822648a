<script lang="ts">
  import { ICON_PATHS } from "./icons";

  let { piece, label }: { piece: string; label?: string } = $props();
</script>

<svg viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
  <path d={ICON_PATHS[piece]} />
</svg>

<style>
  svg {
    width: 1.1em;
    height: 1.1em;
    fill: currentColor;
    vertical-align: -0.17em;
  }
</style>
