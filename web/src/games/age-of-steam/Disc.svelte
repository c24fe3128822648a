<!-- An ownership disc: a seat's number, or a star for the state. -->
<script lang="ts">
  import { shift, type Point } from "./geometry";
  import { ownerColour } from "./paint";
  import type { Owner } from "./view";

  let { owner, at }: { owner: NonNullable<Owner>; at: Point } = $props();
</script>

<g transform={shift(at)} fill="#fff">
  <circle r="7.5" fill={ownerColour(owner)} stroke="#fff" stroke-width="1.3" />
  {#if owner === "state"}
    <path d="M0-5.2L3 4.2L-4.9-1.6H4.9L-3 4.2z" fill="#ffd966" />
  {:else}
    <text y="3.8" font-size="10.5" font-weight="700" text-anchor="middle">{owner + 1}</text>
  {/if}
</g>
