<!-- Where things are on the real board, with some of them picked out. It is a plan, not to scale. -->
<script lang="ts">
  import type { View } from "../../../api/generated/tinners-trail";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { projectMap, WIDE } from "../board/projection";

  let { view, picked, say }: { view: View; picked: string[]; say: Translate } = $props();

  /** Each part's message, and its left, top, width and height. */
  const PARTS: Record<string, [string, number, number, number, number]> = {
    prices: ["prices", 22, 22, 96, 36],
    time: ["time-track", 124, 22, 112, 36],
    display: ["guide-display", 22, 64, 96, 50],
    order: ["turn-order", 124, 64, 76, 26],
    investments: ["investments", 246, 156, 92, 60],
  };
  const map = $derived(projectMap(view, { ...WIDE, width: 280, tilt: 0 }));
</script>

<svg viewBox="0 0 360 240" role="img" aria-label={say("guide-plan")}>
  <rect class={{ picked: picked.includes("money") }} x="1" y="1" width="358" height="238" rx="6" />
  <rect class="sea" x="17" y="17" width="326" height="204" />
  <text x="180" y="234">{say("guide-money")}</text>
  <svg x="50" y="24" width="290" height="194" viewBox="0 0 {map.width} {map.height}">
    {#each Object.entries(map.shapes) as [id, { path }] (id)}
      <path class={{ picked: picked.includes("map") }} d={path} />
    {/each}
  </svg>
  {#each Object.entries(PARTS) as [part, [name, x, y, width, height]] (part)}
    <rect class={{ picked: picked.includes(part) }} {x} {y} {width} {height} rx="3" />
    <text x={x + width / 2} y={y + height / 2 + 4}>{say(name)}</text>
  {/each}
</svg>

<style>
  svg[role] {
    display: block;
    width: 20rem;
    max-width: 100%;
  }
  rect,
  path {
    fill: var(--tinners-legend);
    stroke: var(--tinners-area-border);
  }
  .sea {
    fill: var(--tinners-ripple-4);
  }
  .picked {
    fill: var(--glow);
    stroke: var(--red);
    stroke-width: 2;
  }
  text {
    fill: var(--ink);
    font-size: 12px;
    font-weight: 600;
    text-anchor: middle;
  }
</style>
