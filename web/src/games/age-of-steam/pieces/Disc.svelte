<!-- An ownership disc: a seat's number, or a star for the state. -->
<script lang="ts">
  import type { Owner } from "../../../api/generated/age-of-steam";
  import { translate, type Point } from "../board/geometry";
  import { ownerColour } from "./appearance";

  interface Props {
    owner: NonNullable<Owner>;
    at: Point;
    growth?: number;
    numbered?: boolean;
  }
  let { owner, at, growth = 1, numbered = true }: Props = $props();
</script>

<g transform="{translate(at)} scale({growth})" fill="#fff">
  <circle r="7.5" fill={ownerColour(owner)} stroke="#fff" stroke-width="1.3" />
  {#if owner === "state"}
    <path d="M0-5.2L3 4.2L-4.9-1.6H4.9L-3 4.2z" fill="var(--steam-state-star)" />
  {:else if numbered}
    <text y="4" font-size="11" font-weight="700" text-anchor="middle">{owner + 1}</text>
  {/if}
</g>
