<!-- A worker in its seat's colour and number. The grande is larger and wears a hat. -->
<script lang="ts">
  import { NEUTRAL_COLOUR, SEAT_COLOURS } from "../../../ui/seatColours";

  interface Props {
    seat: number | null;
    grande?: boolean;
    /** It is drawn too small for its number, beside something that says whose it is. */
    plain?: boolean;
  }
  let { seat, grande = false, plain = false }: Props = $props();
</script>

<svg viewBox="0 0 32 34" class={{ grande }} aria-hidden="true">
  <g fill={seat === null ? NEUTRAL_COLOUR : SEAT_COLOURS[seat]} stroke="#fff" stroke-width="1.2">
    <path
      d="M16 3a5.5 5.5 0 0 1 4.5 8.6C25 13 30 15 30 18q0 3-6 2.5L28 33h-9l-3-3-3 3H4l4-12.5Q2 21 2 18c0-3 5-5 9.5-6.4A5.5 5.5 0 0 1 16 3z"
    />
    {#if grande}<path
        d="M5 7q3-2 6-2 1-4.5 5-4.5T21 5q3 0 6 2-11 3-22 0z"
        fill="var(--viti-grande-hat)"
      />{/if}
  </g>
  {#if !plain}<text x="16" y="26" text-anchor="middle">{seat === null ? "A" : seat + 1}</text>{/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--meeple, 1.9rem);
  }
  .grande {
    width: calc(1.22 * var(--meeple, 1.9rem));
  }
  text {
    fill: #fff;
    font-size: 13px;
    font-weight: 700;
  }
</style>
