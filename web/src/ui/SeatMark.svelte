<!-- A seat's colour and number. With no seat, the mark of a piece that belongs to nobody. -->
<script lang="ts">
  import { NEUTRAL_COLOUR, SEAT_COLOURS } from "./seatColours";

  let { seat }: { seat: number | null } = $props();
</script>

<span style:background={seat === null ? NEUTRAL_COLOUR : SEAT_COLOURS[seat]}>
  {seat === null ? "–" : seat + 1}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.3rem;
    height: 1.3rem;
    border-radius: 50%;
    color: #fff;
    font:
      700 0.78rem/1 system-ui,
      sans-serif;
  }
</style>
