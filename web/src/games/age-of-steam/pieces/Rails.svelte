<!-- Some pieces of track in one colour. Each has a pale verge, so a crossing reads as a bridge. -->
<script lang="ts">
  import type { Owner, Piece } from "../../../api/generated/age-of-steam";
  import type { Grid } from "../board/geometry";
  import { ownerColour } from "./appearance";

  let { pieces, owner, grid }: { pieces: Piece[]; owner: Owner; grid: Grid } = $props();

  const d = $derived(pieces.map((piece) => grid.track(piece)).join(""));
</script>

<g fill="none">
  <path {d} stroke="var(--steam-track-edge)" stroke-width="11" />
  <path {d} stroke="var(--steam-sleepers)" stroke-width="10" stroke-dasharray="1.3 3.2" />
  <path {d} stroke="var(--steam-ink)" stroke-width="6.4" />
  <path {d} stroke={ownerColour(owner)} stroke-width="4.8" />
</g>
