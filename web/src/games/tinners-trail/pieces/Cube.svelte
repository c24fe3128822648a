<!-- For use inside an SVG: a number on a white square (tin), an orange hexagon or a blue drop. -->
<script lang="ts">
  interface Props {
    kind: number;
    count: number | string;
    x?: number;
    changed?: boolean;
    /** Whether a new count swells for a moment. */
    lively?: boolean;
  }
  let { kind, count, x = 0, changed = false, lively = false }: Props = $props();

  const SHAPES = [
    "M-9-9H9V9H-9Z",
    "M0-10.5 9.5-5.5V5.5L0 10.5-9.5 5.5V-5.5Z",
    "M0-12Q9.5-4 9.5 1A9.5 9.5 0 0 1-9.5 1Q-9.5-4 0-12Z",
  ];
</script>

<g
  class={["cube", `kind-${kind}`, { changed, none: count === 0 && !changed }]}
  transform="translate({x})"
>
  <path d={SHAPES[kind]} />
  {#key count}
    {const wide = $derived(`${count}`.length > 1)}
    <text y="5" class={{ lively }} textLength={wide ? 14 : null} lengthAdjust="spacingAndGlyphs">
      {count}
    </text>
  {/key}
</g>

<style>
  path {
    stroke: var(--ink);
    stroke-width: 1.1;
    stroke-linejoin: round;
  }
  text {
    fill: var(--ink);
    font:
      700 14px system-ui,
      sans-serif;
    letter-spacing: -0.06em;
    text-anchor: middle;
  }
  .lively {
    animation: count 0.5s ease-out;
  }
  .kind-0 path {
    fill: var(--tinners-tin);
  }
  .kind-1 path {
    fill: var(--tinners-copper);
  }
  .kind-2 path {
    fill: var(--tinners-water);
  }
  .kind-2 text {
    fill: #fff;
  }
  .none path {
    fill: var(--tinners-no-cubes);
    stroke: var(--tinners-no-cubes-border);
  }
  .none text {
    fill: var(--tinners-no-cubes-text);
    font-weight: 400;
  }
  .changed path {
    stroke: var(--red);
    stroke-width: 3;
  }
  @keyframes count {
    from {
      transform: scale(1.7); /* With `scale`, each frame would paint the map again. */
    }
  }
</style>
