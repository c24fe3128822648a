<!-- A player's piece on the wake-up chart, in the seat's colour and with its number. -->
<script lang="ts">
  import { SEAT_COLOURS } from "../../../ui/seatColours";

  let { seat }: { seat: number } = $props();
</script>

<svg viewBox="0 0 34 32" aria-hidden="true">
  <path d="M21 6q-1-6 2.5-4.5Q26-1 27 2q4-1 2 5zM29 8l5 2-5 2z" fill="var(--viti-rooster-comb)" />
  <path
    d="M1 5q8-1 11 7h6q1-8 7-8 5 0 5 7 3 15-9 17v1h4v3H10v-3h4v-1Q4 26 5 17 0 14 1 5z"
    fill={SEAT_COLOURS[seat]}
    stroke="#fff"
    stroke-linejoin="round"
  />
  <circle cx="26" cy="9" r="1.1" fill="#fff" />
  <text x="17.5" y="25.5" text-anchor="middle">{seat + 1}</text>
</svg>

<style>
  svg {
    width: 1.9rem;
    height: 1.8rem;
  }
  text {
    fill: #fff;
    font:
      700 14px system-ui,
      sans-serif;
  }
</style>
