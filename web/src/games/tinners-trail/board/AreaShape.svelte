<!-- The ground of one area, which takes the taps for all that lies in it. -->
<script lang="ts">
  import type { Area, View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { SEAT_COLOURS } from "../../../ui/seatColours";
  import { svgButton } from "../../../ui/svgButton";
  import { aditsOf, describeArea } from "../describe/moves";

  interface Props {
    view: View;
    area: Area;
    path: string;
    open: boolean;
    shaded: boolean;
    chosen: boolean;
    tabStop: boolean;
    say: Translate;
    ontap?(area: string): void;
    onfocus(event: FocusEvent): void;
    onblur(): void;
  }
  let { view, area, path, open, shaded, chosen, tabStop, say, ontap, onfocus, onblur }: Props =
    $props();

  // These change only with the area itself, so a move elsewhere does not word it again.
  const adits = $derived(aditsOf(area.id, view, say).join(", "));
  const label = $derived(describeArea(area, adits, say));
  const about = $derived(
    [
      area.id,
      ...(area.empty ? ["empty-area"] : ["ore", "water"]),
      ...(area.mine === null ? [] : ["mine"]),
      ...area.pieces,
      ...(adits ? ["adit"] : []),
    ].join(" "),
  );
  const control = $derived(
    ontap && {
      ...svgButton(() => ontap(area.id), tabStop),
      "aria-label": label,
      "aria-pressed": chosen,
      onfocus,
      onblur,
    },
  );
</script>

<path
  class={["area", { open, empty: area.empty, shaded }]}
  d={path}
  style:--owner={area.mine === null ? null : SEAT_COLOURS[area.mine]}
  data-area={area.id}
  data-about={about}
  {...control}
/>

<style>
  .area {
    fill: color-mix(
      in srgb,
      var(--owner, var(--tinners-unowned-area-tint)) 17%,
      var(--tinners-area)
    );
    stroke: var(--tinners-area-border);
    stroke-width: 1.1;
    outline: none;
    scroll-margin-bottom: calc(var(--dock) + 1rem);
    -webkit-tap-highlight-color: transparent;
  }
  .area[role] {
    cursor: pointer;
  }
  .empty {
    fill: var(--tinners-empty-area);
  }
</style>
