<!-- A traveller in a straw hat, who walks from space to space. -->
<script lang="ts">
  import { sineInOut } from "svelte/easing";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import { settings } from "../../../storage/settings.svelte";
  import { NEUTRAL_COLOUR, SEAT_COLOURS } from "../../../ui/seatColours";
  import { along, type RoadLayout } from "../board/roadLayout";

  interface Props {
    layout: RoadLayout;
    seat: number | null;
    space: number;
    aside: number;
    active?: boolean;
    /** Where the pawn would stand after the selected move. */
    ghost?: boolean;
  }
  let { layout, seat, space, aside, active = false, ghost = false }: Props = $props();

  const place = Tween.of(() => ({ space, aside }), {
    easing: sineInOut,
    duration: (from, to) => {
      if (prefersReducedMotion.current || ghost) return 0;
      return settings.brisk ? 120 : Math.min(850, 260 + 110 * Math.abs(to.space - from.space));
    },
  });
  const at = $derived(along(layout, place.current.space));
  const hop = $derived(7 * Math.abs(Math.sin(Math.PI * place.current.space)));
</script>

<g
  class={["pawn", { ghost }]}
  aria-hidden="true"
  data-about={seat === null ? "neutral" : "traveller TK-20"}
  style:transform="translate({at.x + place.current.aside}px, {at.y - layout.radius - 11 - hop}px)"
>
  <path
    d="M-11 1Q-10-14-5-21H5Q10-14 11 1Q0 5-11 1Z"
    fill={seat === null ? NEUTRAL_COLOUR : SEAT_COLOURS[seat]}
  />
  <circle cy="-24" r="5.5" fill="var(--tokaido-pawn-face)" />
  <path d="M-13-25 0-35 13-25Q0-22-13-25Z" fill="var(--tokaido-pawn-hat)" />
  <text y="-3">{seat === null ? "–" : seat + 1}</text>
  {#if active}<path class="arrow" d="M-6-47H6L0-39Z" />{/if}
</g>

<style>
  .pawn {
    stroke: var(--ink);
    stroke-width: 1.3;
    stroke-linejoin: round;
    pointer-events: none;
    will-change: transform; /* A layer of its own, so that a walk redraws nothing. */
  }
  .ghost {
    opacity: 0.5;
  }
  text {
    fill: #fff;
    stroke: none;
    font:
      700 14px system-ui,
      sans-serif;
    text-anchor: middle;
  }
  .arrow {
    fill: var(--glow);
  }
</style>
