<!-- Some pieces of track in one colour. Each has a pale verge, so a crossing reads as a bridge. -->
<script lang="ts">
  import type { Grid } from "./geometry";
  import { ownerColour } from "./paint";
  import type { Owner, Piece } from "./view";

  let { pieces, owner, grid }: { pieces: Piece[]; owner: Owner; grid: Grid } = $props();

  const d = $derived(pieces.map((piece) => grid.track(piece)).join(""));
</script>

<g fill="none">
  <path {d} stroke="#fbf6e6" stroke-width="11" />
  <path {d} stroke="#3a3226" stroke-width="10" stroke-dasharray="1.3 3.2" />
  <path {d} stroke="#2b2a28" stroke-width="6.4" />
  <path {d} stroke={ownerColour(owner)} stroke-width="4.8" />
</g>
